/* HTTP: reading requests. */
#ifndef SERVER_NET_HTTP_H
#define SERVER_NET_HTTP_H

#include "net/request.h"

struct lws_protocols http_protocol(void);

#endif
