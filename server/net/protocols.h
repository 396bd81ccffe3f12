/* Starting libwebsockets, with HTTP and the WebSocket as its two protocols. */
#ifndef SERVER_NET_PROTOCOLS_H
#define SERVER_NET_PROTOCOLS_H

#include "net/server.h"

/* Fills in `web` and `site`. False, with the reason on stderr. */
bool protocols_start(Server *server);

#endif
