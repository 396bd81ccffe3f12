/* Whatever a server says, a client may call only its own server, and must speak JSON to it. */
#include "client/network.h"
#include "harness.h"

#include "common/own_server.h"
#include "common/web_request.h"
#include "common/web_socket.h"
#include "json/reader.h"

struct WebRequest {
    WebRequestDone *done;
    void *context;
};

struct WebSocket {
    WebSocketListener listener;
};

static GQueue requests = G_QUEUE_INIT;
static WebSocket *open_socket;

static void require_json(const char *text, size_t length) {
    cJSON *object = json_parse_object(text, length);
    REQUIRE(object != NULL && g_utf8_validate(text, (gssize)length, NULL));
    cJSON_Delete(object);
}

static bool fits_in_header(const char *text) {
    return is_showable(text) && strpbrk(text, " \n") == NULL;
}

/* ---- What the client calls -------------------------------------------------------------- */

WebRequest *web_request_start(uv_loop_t *loop, const WebOrder *order, WebRequestDone *done,
                              void *context) {
    (void)loop;
    REQUIRE(g_str_has_prefix(order->url, "http://" SERVER_HOST "/api/"));
    REQUIRE(fits_in_header(order->url) && (order->token == NULL || fits_in_header(order->token)));
    WebRequest *request = g_new(WebRequest, 1);
    *request = (WebRequest){done, context};
    g_queue_push_tail(&requests, request);
    return request;
}

WebRequest *web_request_post(uv_loop_t *loop, const char *url, const char *body,
                             WebRequestDone *done, void *context) {
    require_json(body, strlen(body));
    return web_request_start(loop, &(WebOrder){.url = url}, done, context);
}

WebRequest *web_request_get(uv_loop_t *loop, const char *url, long timeout_ms, WebRequestDone *done,
                            void *context) {
    return web_request_start(loop, &(WebOrder){url, .timeout_ms = timeout_ms}, done, context);
}

void web_request_cancel(WebRequest *request) {
    REQUIRE(g_queue_remove(&requests, request));
    g_free(request);
}

void web_forward_for(const char *address) {
    (void)address;
}

void web_waive_certificates(void) {
}

WebSocket *web_socket_open(uv_loop_t *loop, const Address *address, const char *path,
                           const WebSocketListener *listener) {
    (void)loop;
    REQUIRE(open_socket == NULL && is_same_text(address->host, SERVER_HOST) &&
            fits_in_header(path));
    open_socket = g_new(WebSocket, 1);
    open_socket->listener = *listener;
    return open_socket;
}

void web_socket_send(WebSocket *socket, const char *text, size_t length) {
    REQUIRE(socket == open_socket);
    require_json(text, length);
}

void web_socket_close(WebSocket *socket) {
    REQUIRE(socket == open_socket);
    g_clear_pointer(&open_socket, g_free);
}

bool own_server_ensure(const char *data_folder, Reach reach, OwnServer *server) {
    (void)data_folder;
    (void)reach;
    (void)server;
    report_fault("a guest starts no server", __FILE__, __LINE__);
}

/* ---- What the fuzzer calls -------------------------------------------------------------- */

void network_answer(long status, const char *body, size_t length) {
    WebRequest *request = g_queue_pop_head(&requests);
    if (request != NULL) {
        request->done(request->context, &(WebReply){status, "no answer", body, length, true});
        g_free(request);
    }
}

void network_send_frame(const char *text, size_t length) {
    if (open_socket != NULL) {
        open_socket->listener.received(open_socket->listener.context, text, length);
    }
}

void network_cut(void) {
    if (open_socket != NULL) {
        open_socket->listener.lost(open_socket->listener.context);
    }
}

void network_require_idle(void) {
    REQUIRE(g_queue_is_empty(&requests) && open_socket == NULL);
}
