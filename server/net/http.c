/* Reads a request's headers and body, and hands it to its route. */
#include "net/http.h"

#include "net/allowance.h"
#include "net/arrival.h"
#include "net/held_bodies.h"
#include "net/refusal.h"
#include "net/routes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* A body that is too long is still read up to this much past its limit, or closing would lose
     * the answer. */
    DRAINED_BYTES = 1024 * 1024
};

static void on_whole_request(Request *request) {
    if (!request->is_routed) {
        request->is_routed = true;
        lws_set_timeout(request->link, PENDING_TIMEOUT_USER_OK, REQUEST_SECONDS);
        route(request);
    }
}

/* A page of another site may link to anything, but may change nothing. */
static Limit find_refusal(const Request *request, bool is_harmless) {
    Limit limit = arrival_identify(request->server, arrival_of(request->link), &request->sender.ip);
    bool is_foreign = request->sender.page_kind == PAGE_FOREIGN;
    return limit == LIMIT_NONE && is_foreign && !is_harmless ? LIMIT_ORIGIN : limit;
}

static void begin_request(Request *request, struct lws *link) {
    Server *server = lws_context_user(lws_get_context(link));
    *request = (Request){.caller.socket = request,
                         .server = server,
                         .link = link,
                         .sender = sender_read(server, link),
                         .is_get = lws_hdr_total_length(link, WSI_TOKEN_GET_URI) > 0,
                         .is_head = lws_hdr_total_length(link, WSI_TOKEN_HEAD_URI) > 0,
                         .is_post = lws_hdr_total_length(link, WSI_TOKEN_POST_URI) > 0,
                         .is_options = lws_hdr_total_length(link, WSI_TOKEN_OPTIONS_URI) > 0};
}

static void on_headers(Request *request, struct lws *link, const char *path) {
    begin_request(request, link);
    request->server->request_count++;
    request->refusal = find_refusal(request, request->is_get || request->is_head);
    size_t length = strlen(path);
    length -= length > 1 && path[length - 1] == '/';
    snprintf(request->path, PATH_SIZE, "%.*s", (int)length, path);

    char declared[32] = "";
    lws_hdr_copy(link, declared, sizeof declared, WSI_TOKEN_HTTP_CONTENT_LENGTH);
    request->body_length = strtoull(declared, NULL, 10);
    request->body_limit = route_body_limit(request);
    if (request->is_post && declared[0] == '\0') {
        respond_with_refusal(request, 411, "BAD_REQUEST", "The request needs a Content-Length.");
    } else if (request->body_length > request->body_limit + DRAINED_BYTES) {
        route_long_body(request);
    } else if (!request->is_post || request->body_length == 0) {
        on_whole_request(request);
    }
}

static bool is_websocket_route(struct lws *link, const char *upgrade) {
    char path[PATH_SIZE] = "";
    lws_hdr_copy(link, path, sizeof path, WSI_TOKEN_GET_URI);
    return strcasecmp(upgrade, "websocket") == 0 && strcmp(path, "/ws") == 0;
}

/* A token comes later, so this is the last chance to stop an address that has sent too many wrong
 * ones. */
bool http_confirm_upgrade(struct lws *link, const char *upgrade) {
    Request request;
    begin_request(&request, link);
    Limit refusal = find_refusal(&request, false);
    if (refusal != LIMIT_NONE) {
        respond_past_limit(&request, refusal);
    } else if (!is_websocket_route(link, upgrade)) {
        respond_with_refusal(&request, 400, "BAD_REQUEST",
                             "This server speaks HTTP/1.1, and takes WebSockets at /ws alone.");
    } else if (request.server->is_stopping) {
        respond_while_stopping(&request);
    } else if (allowance_check(&request, LIMIT_WRONG_TOKENS) &&
               allowance_spend(&request, LIMIT_ADDRESS_SOCKETS)) {
        return true;
    }
    response_send_more(&request);
    buffer_clear(&request.response);
    return false;
}

/* False when memory has run out. */
static bool on_body(Request *request, const void *bytes, size_t length) {
    if (request->is_routed || request->refusal != LIMIT_NONE ||
        request->body_length > request->body_limit) {
        return true;
    }
    if (!held_bodies_take_in(request, length)) {
        request->refusal = LIMIT_UPLOADS;
        held_bodies_release(request);
        return true;
    }
    return buffer_append(&request->body, bytes, length);
}

static void on_closed(Request *request) {
    hub_caller_left(&request->caller);
    if (request->server != NULL) {
        request->server->request_count--;
        held_bodies_release(request);
    }
    buffer_clear(&request->response);
    *request = (Request){0};
}

/* A result other than 0 closes the connection, after what has been written. */
static int on_event(struct lws *link, enum lws_callback_reasons reason, void *session, void *bytes,
                    size_t length) {
    Request *request = session;
    switch (reason) {
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return http_confirm_upgrade(link, bytes) ? 0 : -1;
    case LWS_CALLBACK_ESTABLISHED: /* a WebSocket that named this as its subprotocol */
        return -1;
    case LWS_CALLBACK_HTTP:
        if (request->server == NULL) {
            on_headers(request, link, bytes);
        }
        return 0;
    case LWS_CALLBACK_HTTP_BODY:
        return on_body(request, bytes, length) ? 0 : -1;
    case LWS_CALLBACK_HTTP_BODY_COMPLETION:
        on_whole_request(request);
        return 0;
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return request == NULL || response_send_more(request) ? 0 : -1;
    case LWS_CALLBACK_HTTP_DROP_PROTOCOL:
    case LWS_CALLBACK_CLOSED_HTTP:
        if (request != NULL) {
            on_closed(request);
        }
        return 0;
    case LWS_CALLBACK_WSI_DESTROY:
        arrival_end(link);
        return 0;
    default:
        return 0;
    }
}

struct lws_protocols http_protocol(void) {
    return (struct lws_protocols){.name = "http",
                                  .callback = on_event,
                                  .per_session_data_size = sizeof(Request),
                                  .tx_packet_size = PART_BYTES};
}
