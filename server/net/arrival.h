/* Each accepted connection, from the listener until libwebsockets has done with it. */
#ifndef SERVER_NET_ARRIVAL_H
#define SERVER_NET_ARRIVAL_H

#include "net/server.h"

#include <libwebsockets.h>

typedef struct Arrival {
    Ip peer;
    Pass pass;
    Limit refusal; /* if there is one, it is kept only to be told so */
} Arrival;

/* Takes the descriptor: it is handed to libwebsockets, or closed. */
void arrival_admit(Server *server, int descriptor, const Ip *peer);

Arrival *arrival_of(struct lws *link);

/* Counts it against the address that its request is from. The limit in its way, or LIMIT_NONE. */
Limit arrival_identify(Server *server, Arrival *arrival, const Ip *sender);

void arrival_end(struct lws *link);

#endif
