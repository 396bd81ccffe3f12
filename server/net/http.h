/* HTTP: reading requests. */
#ifndef SERVER_NET_HTTP_H
#define SERVER_NET_HTTP_H

#include "net/request.h"

struct lws_protocols http_protocol(void);

/* Whether a request may become a WebSocket. If not, it has been told why. libwebsockets asks the
 * WebSocket protocol on a new connection, and this one on a connection that has been kept. */
bool http_confirm_upgrade(struct lws *link, const char *upgrade);

#endif
