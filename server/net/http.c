/* Reads a request's headers and body, and hands it to its route. */
#include "net/http.h"

#include "net/partner_address.h"
#include "net/response.h"
#include "net/routes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* A body that is too long is still read up to this much past its limit, or closing would lose
     * the answer. */
    DRAINED_BYTES = 1024 * 1024,
    /* Of all the bodies in memory at once. Only an upload is turned away for it. */
    HELD_BYTES = 64 * 1024 * 1024
};

static void on_whole_request(Request *request) {
    if (!request->is_routed) {
        request->is_routed = true;
        lws_set_timeout(request->link, PENDING_TIMEOUT_USER_OK, REQUEST_SECONDS);
        route(request);
    }
}

static bool has_header(struct lws *link, const char *name) {
    return lws_hdr_custom_length(link, name, (int)strlen(name)) >= 0;
}

static bool is_proxied(struct lws *link) {
    return lws_hdr_total_length(link, WSI_TOKEN_X_FORWARDED_FOR) > 0 ||
           lws_hdr_total_length(link, WSI_TOKEN_HTTP_X_REAL_IP) > 0 ||
           has_header(link, "x-forwarded-proto:") || has_header(link, "x-forwarded-host:") ||
           has_header(link, "forwarded:") || lws_hdr_total_length(link, WSI_TOKEN_HTTP_VIA) > 0;
}

static bool has_local_peer(struct lws *link) {
    char peer[INET6_ADDRSTRLEN] = "";
    lws_get_peer_simple(link, peer, sizeof peer);
    Address address = {0};
    snprintf(address.host, sizeof address.host, strchr(peer, ':') != NULL ? "[%s]" : "%s", peer);
    return address_scope(&address) == SCOPE_THIS_COMPUTER;
}

/* Of a chain of proxies, the first is the one that the visitor spoke to. */
static bool came_by_https(const Request *request) {
    static const char FORWARDED[] = "x-forwarded-proto:";
    char scheme[64] = "";
    lws_hdr_custom_copy(request->link, scheme, sizeof scheme, FORWARDED, sizeof FORWARDED - 1);
    scheme[strcspn(scheme, ", ")] = '\0';
    return scheme[0] != '\0' ? strcasecmp(scheme, "https") == 0
                             : request->server->local_address.is_secure;
}

/* The host is put in pages and addresses, so one that is not plainly a host is not used. */
static void read_origin(Request *request) {
    char host[HOST_NAME_SIZE] = "";
    char url[SERVER_URL_SIZE];
    lws_hdr_copy(request->link, host, sizeof host, WSI_TOKEN_HOST);
    snprintf(url, sizeof url, "%s://%s", came_by_https(request) ? "https" : "http", host);
    bool is_direct = !is_proxied(request->link);
    const char *rest = address_read(url, &request->origin);
    if (rest == NULL || rest[0] != '\0') {
        request->origin = partner_address_direct(request->server);
        if (!is_direct) {
            snprintf(request->origin.host, sizeof request->origin.host, "127.0.0.1");
        }
    }
    request->is_from_here = is_direct && address_scope(&request->origin) == SCOPE_THIS_COMPUTER &&
                            has_local_peer(request->link);
}

static void on_headers(Request *request, struct lws *link, const char *path) {
    *request = (Request){.caller.socket = request,
                         .server = lws_context_user(lws_get_context(link)),
                         .link = link,
                         .is_get = lws_hdr_total_length(link, WSI_TOKEN_GET_URI) > 0,
                         .is_head = lws_hdr_total_length(link, WSI_TOKEN_HEAD_URI) > 0,
                         .is_post = lws_hdr_total_length(link, WSI_TOKEN_POST_URI) > 0};
    size_t length = strlen(path);
    length -= length > 1 && path[length - 1] == '/';
    snprintf(request->path, PATH_SIZE, "%.*s", (int)length, path);
    read_origin(request);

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

static void drop_body(Request *request) {
    if (request->body.length > 0) {
        request->server->held_body_bytes -= request->body.length;
    }
    buffer_clear(&request->body);
}

/* False when memory has run out. */
static bool on_body(Request *request, const void *bytes, size_t length) {
    if (request->is_routed || request->was_crowded_out ||
        request->body_length > request->body_limit) {
        return true;
    }
    if (request->body_length > BODY_LIMIT &&
        request->server->held_body_bytes + length > HELD_BYTES) {
        request->was_crowded_out = true;
        drop_body(request);
        return true;
    }
    if (!buffer_append(&request->body, bytes, length)) {
        return false;
    }
    request->server->held_body_bytes += length;
    return true;
}

static void on_closed(Request *request) {
    hub_caller_left(&request->caller);
    drop_body(request);
    buffer_clear(&request->response);
    *request = (Request){0};
}

/* A result other than 0 closes the connection, after what has been written. */
static int on_event(struct lws *link, enum lws_callback_reasons reason, void *session, void *bytes,
                    size_t length) {
    Request *request = session;
    switch (reason) {
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return is_websocket_route(link, bytes) ? 0 : -1;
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
