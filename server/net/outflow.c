/* Queues messages in one buffer, and frames them where they lie. */
#include "net/outflow.h"

#include <string.h>

enum {
    START = LWS_PRE + 1 /* libwebsockets writes its header before the text, and a batch a "[" */
};

bool outflow_add(Outflow *outflow, const char *message, size_t length) {
    Buffer *text = &outflow->text;
    size_t place = outflow->count > 0 ? text->length : START;
    if (!buffer_reserve(text, place + length + 1)) {
        return false;
    }
    memcpy(text->bytes + place, message, length);
    text->bytes[place + length] = '\n';
    text->length = place + length + 1;
    outflow->count++;
    return true;
}

size_t outflow_length(const Outflow *outflow) {
    return outflow->text.length;
}

static uint8_t *end_of_line(const Buffer *text, uint8_t *line) {
    return memchr(line, '\n', text->bytes + text->length - line);
}

bool outflow_write_singly(Outflow *outflow, struct lws *link) {
    Buffer *text = &outflow->text;
    size_t place = START;
    while (outflow->count > 0 && !lws_partial_buffered(link)) {
        uint8_t *message = text->bytes + place;
        size_t length = end_of_line(text, message) - message;
        if (lws_write(link, message, length, LWS_WRITE_TEXT) < 0) {
            return false;
        }
        place += length + 1;
        outflow->count--;
    }
    if (outflow->count == 0) {
        outflow_clear(outflow);
    } else {
        memmove(text->bytes + START, text->bytes + place, text->length - place);
        text->length -= place - START;
    }
    return true;
}

bool outflow_write_batch(Outflow *outflow, struct lws *link) {
    if (outflow->count < 2 || lws_partial_buffered(link)) {
        return outflow_write_singly(outflow, link);
    }
    Buffer *text = &outflow->text;
    uint8_t *batch = text->bytes + LWS_PRE;
    uint8_t *mark = batch;
    *mark = '[';
    for (size_t left = outflow->count; left > 0; left--) {
        mark = end_of_line(text, mark);
        *mark = left > 1 ? ',' : ']';
    }
    int written = lws_write(link, batch, text->length - LWS_PRE, LWS_WRITE_TEXT);
    outflow_clear(outflow);
    return written >= 0;
}

void outflow_clear(Outflow *outflow) {
    buffer_clear(&outflow->text);
    outflow->count = 0;
}
