/* Which path does what. docs/protocol.md lists them. */
#ifndef SERVER_NET_ROUTES_H
#define SERVER_NET_ROUTES_H

#include "net/request.h"

/* Answers a request that has been read whole, or hands it to the hub. */
void route(Request *request);

/* The longest body that its path takes. */
size_t route_body_limit(const Request *request);
void route_long_body(Request *request);

#endif
