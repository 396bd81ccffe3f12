/* Telling whoever started the server where it can be reached, and opening its page for them. */
#ifndef SERVER_NET_ANNOUNCE_H
#define SERVER_NET_ANNOUNCE_H

#include "net/server.h"

void announce_listening(Server *server);

/* For the Tunnel's `changed`. */
void announce_tunnel(void *context);

#endif
