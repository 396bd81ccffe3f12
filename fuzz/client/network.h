/* Stands in for a client's requests, its WebSocket and its own server. No socket is opened. */
#ifndef FUZZ_CLIENT_NETWORK_H
#define FUZZ_CLIENT_NETWORK_H

#include <stddef.h>

#define SERVER_HOST "game.invalid"

/* Each does nothing if no request is waiting, or no socket is open. The oldest is answered. */
void network_answer(long status, const char *body, size_t length);
void network_send_frame(const char *text, size_t length);
void network_cut(void);

/* The client must have given up every request, and its socket. */
void network_require_idle(void);

#endif
