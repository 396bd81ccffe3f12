/* The memory that bodies take on their way in and out, however slow their senders and readers. */
#ifndef SERVER_NET_HELD_BODIES_H
#define SERVER_NET_HELD_BODIES_H

#include "net/request.h"

/* Each counts that many more bytes, and is false if there is no room. Only a body past BODY_LIMIT
 * is turned away: the limit on connections bounds the rest. */
bool held_bodies_take_in(Request *request, size_t length);
bool held_bodies_send_out(Request *request, size_t length);

/* Frees the request's body, and stops counting it and its answer's. */
void held_bodies_release(Request *request);

#endif
