/* Faults, clean text, scripts and captured output. */
#include "harness.h"

#include <unistd.h>

void report_fault(const char *property, const char *file, int line) {
    dprintf(STDERR_FILENO, "%s:%d: this does not hold: %s\n", file, line, property);
    abort();
}

bool is_showable(const char *text) {
    if (!g_utf8_validate(text, -1, NULL)) {
        return false;
    }
    while (*text == '\n' || !g_unichar_iscntrl(g_utf8_get_char(text))) {
        text = g_utf8_next_char(text);
    }
    return *text == '\0';
}

bool is_message(const char *text, size_t size) {
    return text[0] != '\0' && strnlen(text, size) < size && is_showable(text);
}

void play_script(const uint8_t *data, size_t size, LinePlayer *play, void *context) {
    for (size_t start = 0; start < size;) {
        const uint8_t *end = memchr(data + start, '\n', size - start);
        size_t length = end != NULL ? (size_t)(end - data) - start : size - start;
        if (length > 0) {
            char *copy = g_memdup2(data + start, length);
            play(context, &(ScriptLine){copy[0], copy + 1, length - 1});
            g_free(copy);
        }
        start += length + 1;
    }
}

void capture_begin(Capture *capture, FILE **stream) {
    *capture = (Capture){.stream = stream, .real = *stream};
    *stream = open_memstream(&capture->text, &capture->length);
    REQUIRE(*stream != NULL);
}

char *capture_end(Capture *capture) {
    fclose(*capture->stream);
    *capture->stream = capture->real;
    return capture->text;
}
