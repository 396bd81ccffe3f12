#include "frames.h"

#include "basics.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>

enum {
    IS_FINAL = 0x80,
    IS_MASKED = 0x80,
    OPCODE_BITS = 0x0f,
    LENGTH_IN_TWO_BYTES = 126,
    LENGTH_IN_EIGHT_BYTES = 127,
    MASK_SIZE = 4,
    LONGEST_HEADER = 4 + MASK_SIZE
};

size_t frame_read(const char *bytes, size_t length, Frame *frame) {
    const uint8_t *header = (const uint8_t *)bytes;
    if (length < 2) {
        return 0;
    }
    if ((header[0] & IS_FINAL) == 0 || header[1] >= LENGTH_IN_EIGHT_BYTES) {
        fail("the server sent a frame that is a fragment, masked, or over 64 KB");
    }
    size_t header_size = header[1] == LENGTH_IN_TWO_BYTES ? 4 : 2;
    if (length < header_size) {
        return 0;
    }
    frame->opcode = (Opcode)(header[0] & OPCODE_BITS);
    frame->payload = bytes + header_size;
    frame->length = header_size == 2 ? header[1] : (size_t)header[2] << 8 | header[3];
    return length >= header_size + frame->length ? header_size + frame->length : 0;
}

void send_bytes(const Seat *seat, const void *bytes, size_t length) {
    ssize_t sent = send(seat->socket, bytes, length, MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent != (ssize_t)length) {
        fail("seat %d cannot send: %s", seat->number,
             sent < 0 ? strerror(errno) : "the server has stopped reading");
    }
}

void frame_send(const Seat *seat, Frame frame) {
    /* Not zero, which would let a server skip the unmasking. */
    static const uint8_t MASK[MASK_SIZE] = {0x5a, 0xc3, 0x17, 0x8e};
    uint8_t bytes[LONGEST_HEADER + LINE_SIZE];
    if (frame.length >= LINE_SIZE) {
        fail("a message of %zu bytes is too long to send", frame.length);
    }
    size_t size = 0;
    bytes[size++] = (uint8_t)(IS_FINAL | frame.opcode);
    if (frame.length >= LENGTH_IN_TWO_BYTES) {
        bytes[size++] = IS_MASKED | LENGTH_IN_TWO_BYTES;
        bytes[size++] = (uint8_t)(frame.length >> 8);
        bytes[size++] = (uint8_t)frame.length;
    } else {
        bytes[size++] = (uint8_t)(IS_MASKED | frame.length);
    }
    memcpy(bytes + size, MASK, MASK_SIZE);
    size += MASK_SIZE;
    for (size_t index = 0; index < frame.length; index++) {
        bytes[size++] = (uint8_t)frame.payload[index] ^ MASK[index % MASK_SIZE];
    }
    send_bytes(seat, bytes, size);
}

void frame_send_text(const Seat *seat, const char *format, ...) {
    char text[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    frame_send(seat, (Frame){OPCODE_TEXT, text, (size_t)length});
}
