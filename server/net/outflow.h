/* The messages that wait for one WebSocket to be writable. */
#ifndef SERVER_NET_OUTFLOW_H
#define SERVER_NET_OUTFLOW_H

#include "buffer.h"

#include <libwebsockets.h>

/* All zero is empty, and holds no memory. */
typedef struct Outflow {
    Buffer text; /* space for a frame's header, and then the messages, a line each */
    size_t count;
} Outflow;

/* A message has no line break in it. False when memory runs out. */
bool outflow_add(Outflow *outflow, const char *message, size_t length);

size_t outflow_length(const Outflow *outflow);

/* These are for the writable callback, and are false if the socket has failed. The first writes a
 * frame for each message, until one does not go out whole. The second writes one frame for all. */
bool outflow_write_singly(Outflow *outflow, struct lws *link);
bool outflow_write_batch(Outflow *outflow, struct lws *link);

void outflow_clear(Outflow *outflow);

#endif
