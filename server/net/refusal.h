/* The answers to those who have met a limit. Each is counted, and says when to try again. */
#ifndef SERVER_NET_REFUSAL_H
#define SERVER_NET_REFUSAL_H

#include "net/response.h"

void respond_past_limit(Request *request, Limit limit);
void respond_while_stopping(Request *request);

/* To a connection for which there is no room at all, without waiting for its request. It may not
 * arrive, and with TLS it cannot be sent. */
void respond_unheard(Server *server, int descriptor, Limit limit);

/* For the hub's Edge. An answer is refused if there is no memory to hold it for a slow reader. */
void refusal_note_full(void *handle, Shortage shortage);
void respond_for_hub(void *handle, int status, const char *type, const char *body, size_t length);

#endif
