/* As much of WebSocket's framing as a client of these four servers needs. A library's client would
 * cost as much as the servers do, and so could not outrun them on one core. */
#ifndef LOAD_FRAMES_H
#define LOAD_FRAMES_H

#include "seat.h"

typedef enum Opcode {
    OPCODE_TEXT = 1,
    OPCODE_BINARY = 2,
    OPCODE_CLOSE = 8,
    OPCODE_PING = 9,
    OPCODE_PONG = 10
} Opcode;

typedef struct Frame {
    Opcode opcode;
    const char *payload;
    size_t length;
} Frame;

/* The size of the frame that the bytes begin with, or 0 if it is not all there. */
size_t frame_read(const char *bytes, size_t length, Frame *frame);

void frame_send(const Seat *seat, Frame frame);
void frame_send_text(const Seat *seat, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* With no frame around them. */
void send_bytes(const Seat *seat, const void *bytes, size_t length);

#endif
