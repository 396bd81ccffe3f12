/* It runs on the server's own loop, and is handed sockets that are already accepted. */
#include "net/protocols.h"

#include "net/http.h"
#include "net/websocket.h"

#include <stdio.h>

bool protocols_start(Server *server) {
    /* A WebSocket that names no subprotocol is given the second of these. */
    static const struct lws_protocol_vhost_options IS_DEFAULT = {.name = "default", .value = "1"};
    static const struct lws_protocol_vhost_options WEBSOCKET = {
        .options = &IS_DEFAULT, .name = WEBSOCKET_PROTOCOL_NAME, .value = ""};
    static struct lws_protocols protocols[3];
    protocols[0] = http_protocol();
    protocols[1] = websocket_protocol();

    void *loops[] = {&server->loop};
    struct lws_context_creation_info info = {
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = protocols,
        .pvo = &WEBSOCKET,
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_VALIDATE_UTF8 |
                   LWS_SERVER_OPTION_EXPLICIT_VHOSTS,
        .foreign_loops = loops,
        .pcontext = &server->web,
        .user = server,
        .gid = -1,
        .uid = -1,
        .timeout_secs = REQUEST_SECONDS,
        .max_http_header_data = HEADER_BYTES,
    };
    if (server->local_address.is_secure) {
        info.options |= LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT;
        info.ssl_cert_filepath = server->options->certificate;
        info.ssl_private_key_filepath = server->options->key;
        info.alpn = "http/1.1"; /* responses are written by hand, in that version */
    }
    lws_set_log_level(0, NULL);
    server->web = lws_create_context(&info);
    server->site = server->web != NULL ? lws_create_vhost(server->web, &info) : NULL;
    if (server->site == NULL) {
        fputs("escape-server: libwebsockets did not start. It needs its libuv plugin, which is in "
              "the package libwebsockets-evlib-uv.\n",
              stderr);
    }
    return server->site != NULL;
}
