/* HTTP: one request and one response on each connection. */
#ifndef SERVER_NET_HTTP_H
#define SERVER_NET_HTTP_H

#include "net/server.h"

#include <libwebsockets.h>

enum {
    REQUEST_SECONDS = 15, /* for the headers, and again for the rest */
    HEADER_BYTES = 16384
};

struct lws_protocols http_protocol(void);

/* For the hub's Edge. The body is JSON. */
void http_respond(void *handle, int status, const char *body, size_t length);

#endif
