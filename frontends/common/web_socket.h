/* One attempt at a WebSocket, on libwebsockets.
 *
 * It runs on a thread of its own, because libwebsockets blocks while it looks up a name. The
 * listener is called on the loop.
 */
#ifndef COMMON_WEB_SOCKET_H
#define COMMON_WEB_SOCKET_H

#include "addresses/address.h"

#include <uv.h>

typedef struct WebSocketListener {
    void *context;
    void (*received)(void *context, const char *text, size_t length);
    /* It could not connect, or has been cut. It must still be closed. */
    void (*lost)(void *context);
} WebSocketListener;

typedef struct WebSocket WebSocket;

/* Null when memory or threads run out. */
WebSocket *web_socket_open(uv_loop_t *loop, const Address *address, const char *path,
                           const WebSocketListener *listener);

/* Queues a message, even before the socket has connected. One that cannot be queued cuts it. */
void web_socket_send(WebSocket *socket, const char *text, size_t length);

/* No listener is called after this. What is queued is sent if that can be done at once. */
void web_socket_close(WebSocket *socket);

#endif
