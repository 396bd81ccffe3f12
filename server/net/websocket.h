/* WebSockets: whole messages in, a queue out, and heartbeats. */
#ifndef SERVER_NET_WEBSOCKET_H
#define SERVER_NET_WEBSOCKET_H

#include "net/server.h"

#include <libwebsockets.h>

#define WEBSOCKET_PROTOCOL_NAME "escape-together"

struct lws_protocols websocket_protocol(void);

/* For the hub's Edge. */
void websocket_send(void *handle, const char *text, size_t length);
void websocket_send_later(void *handle, const char *text, size_t length);
void websocket_hang_up(void *handle);
void websocket_note_wrong_token(void *handle);

/* Call it each second. It pings the quiet, and drops the silent. */
void websocket_check_all(Server *server);

/* Once the hub has stopped: hangs up on those that had no seat, too. */
void websocket_stop_all(Server *server);
bool websocket_have_all_said_goodbye(const Server *server);

#endif
