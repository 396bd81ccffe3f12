/* Reads a request, routes it, and writes its response. */
#include "net/http.h"

#include "net/pages.h"
#include "rooms/outbox.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PATH_SIZE = 128,
    HOST_SIZE = 256,
    /* A body that is too long is still read up to this, or closing would lose the answer. */
    DRAINED_BYTES = 1024 * 1024
};

typedef struct Request {
    Caller caller;
    Server *server;
    struct lws *link;
    char path[PATH_SIZE];
    char host[HOST_SIZE];
    bool is_secure;
    bool is_post;
    bool is_head;
    bool is_routed;
    size_t body_length; /* as the header gives it */
    Buffer body;
    Buffer response; /* LWS_PRE of space, and then the bytes */
} Request;

static const char *reason_for(int status) {
    static const struct {
        int status;
        const char *reason;
    } REASONS[] = {{200, "OK"},
                   {202, "Accepted"},
                   {400, "Bad Request"},
                   {404, "Not Found"},
                   {405, "Method Not Allowed"},
                   {409, "Conflict"},
                   {411, "Length Required"},
                   {413, "Content Too Large"}};
    for (size_t index = 0; index < sizeof REASONS / sizeof *REASONS; index++) {
        if (REASONS[index].status == status) {
            return REASONS[index].reason;
        }
    }
    return "Service Unavailable";
}

static bool is_api(const Request *request) {
    return strncmp(request->path, "/api/", strlen("/api/")) == 0;
}

static void respond(Request *request, int status, const char *type, const char *body,
                    size_t length) {
    const char *allowed = is_api(request) ? "Allow: POST\r\n" : "Allow: GET, HEAD\r\n";
    char head[LWS_PRE + 512] = "";
    int head_length =
        snprintf(head + LWS_PRE, sizeof head - LWS_PRE,
                 "HTTP/1.1 %d %s\r\n"
                 "Content-Type: %s\r\n"
                 "Content-Length: %zu\r\n"
                 "%s"
                 "Cache-Control: no-store\r\n"
                 "Content-Security-Policy: default-src 'none'; style-src "
                 "'unsafe-inline'\r\n"
                 "X-Content-Type-Options: nosniff\r\n"
                 "Connection: close\r\n\r\n",
                 status, reason_for(status), type, length, status == 405 ? allowed : "");
    if (!buffer_append(&request->response, head, LWS_PRE + head_length) ||
        !buffer_append(&request->response, body, request->is_head ? 0 : length)) {
        lws_set_timeout(request->link, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
        buffer_clear(&request->response);
    }
    request->is_routed = true;
    lws_callback_on_writable(request->link);
}

void http_respond(void *handle, int status, const char *body, size_t length) {
    respond(handle, status, "application/json", body, length);
}

static void refuse(Request *request, int status, const char *code, const char *message) {
    char body[256];
    print_error_body(code, message, body, sizeof body);
    http_respond(request, status, body, strlen(body));
}

static void refuse_long_body(Request *request) {
    refuse(request, 413, "TOO_LARGE", "A body may have at most 65536 bytes.");
}

static const char *after_prefix(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

/* Reads the code in /api/rooms/CODE/join, as it was typed. */
static bool is_join(const char *path, char code[PATH_SIZE]) {
    const char *rest = after_prefix(path, "/api/rooms/");
    const char *slash = rest != NULL ? strchr(rest, '/') : NULL;
    if (slash == NULL || strcmp(slash, "/join") != 0) {
        return false;
    }
    snprintf(code, PATH_SIZE, "%.*s", (int)(slash - rest), rest);
    return true;
}

static void route_api(Request *request) {
    const char *body = (const char *)request->body.bytes;
    char code[PATH_SIZE];
    bool joins = is_join(request->path, code);
    if (!joins && strcmp(request->path, "/api/rooms") != 0) {
        refuse(request, 404, "NOT_FOUND", "There is nothing at that path.");
    } else if (!request->is_post) {
        refuse(request, 405, "WRONG_METHOD", "That path takes POST.");
    } else if (request->body_length > BODY_LIMIT) {
        refuse_long_body(request);
    } else if (request->server->is_stopping) {
        refuse(request, 503, "UNAVAILABLE", "The server is stopping. Try again in a moment.");
    } else if (joins) {
        hub_join_room(server_hub(request->server), &request->caller, code, body,
                      request->body.length);
    } else {
        hub_create_room(server_hub(request->server), &request->caller, body, request->body.length);
    }
}

static void route_page(Request *request, bool is_get) {
    static const char HEALTHY[] = "{\"status\":\"ok\"}";
    const char *path = request->path;
    const char *invited = after_prefix(path, "/join/");
    char code[ROOM_CODE_SIZE] = "";
    char page[PAGE_SIZE];
    bool is_health = strcmp(path, "/healthz") == 0;
    bool is_metrics = strcmp(path, "/metrics") == 0;
    bool is_welcome = strcmp(path, "/") == 0 ||
                      (invited != NULL && room_code_read(invited, strlen(invited), code));
    if (strcmp(path, "/ws") == 0) {
        refuse(request, 400, "BAD_REQUEST", "That path takes a WebSocket.");
    } else if (!is_health && !is_metrics && !is_welcome) {
        refuse(request, 404, "NOT_FOUND", "There is nothing at that path.");
    } else if (!is_get) {
        refuse(request, 405, "WRONG_METHOD", "That path takes GET.");
    } else if (is_health) {
        http_respond(request, 200, HEALTHY, strlen(HEALTHY));
    } else if (is_metrics) {
        page_write_metrics(request->server, page);
        respond(request, 200, "text/plain; version=0.0.4", page, strlen(page));
    } else {
        page_write_welcome(request->is_secure ? "https" : "http", request->host, code, page);
        respond(request, 200, "text/html; charset=utf-8", page, strlen(page));
    }
}

static void route(Request *request) {
    if (request->is_routed) {
        return;
    }
    request->is_routed = true;
    lws_set_timeout(request->link, PENDING_TIMEOUT_USER_OK, REQUEST_SECONDS);
    if (is_api(request)) {
        route_api(request);
    } else {
        route_page(request, !request->is_post &&
                                (request->is_head ||
                                 lws_hdr_total_length(request->link, WSI_TOKEN_GET_URI) > 0));
    }
}

/* The host is put in pages and addresses, so one that is not plainly a host is not used. */
static void read_origin(Request *request) {
    static const char HOST_LETTERS[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:[]";
    static const char FORWARDED[] = "x-forwarded-proto:";
    char *host = request->host;
    if (lws_hdr_copy(request->link, host, HOST_SIZE, WSI_TOKEN_HOST) <= 0 ||
        host[strspn(host, HOST_LETTERS)] != '\0') {
        snprintf(host, HOST_SIZE, "%s", request->server->address);
    }
    char scheme[16] = "";
    lws_hdr_custom_copy(request->link, scheme, sizeof scheme, FORWARDED, sizeof FORWARDED - 1);
    request->is_secure = strcmp(scheme, "https") == 0;
    snprintf(request->caller.origin, ORIGIN_SIZE, "%s://%s", request->is_secure ? "wss" : "ws",
             host);
}

static void on_headers(Request *request, struct lws *link, const char *path) {
    *request = (Request){.caller.socket = request,
                         .server = lws_context_user(lws_get_context(link)),
                         .link = link,
                         .is_post = lws_hdr_total_length(link, WSI_TOKEN_POST_URI) > 0,
                         .is_head = lws_hdr_total_length(link, WSI_TOKEN_HEAD_URI) > 0};
    size_t length = strlen(path);
    length -= length > 1 && path[length - 1] == '/';
    snprintf(request->path, PATH_SIZE, "%.*s", length < PATH_SIZE ? (int)length : 0, path);
    read_origin(request);

    char declared[32] = "";
    lws_hdr_copy(link, declared, sizeof declared, WSI_TOKEN_HTTP_CONTENT_LENGTH);
    request->body_length = strtoull(declared, NULL, 10);
    if (request->is_post && declared[0] == '\0') {
        refuse(request, 411, "BAD_REQUEST", "The request needs a Content-Length.");
    } else if (request->body_length > DRAINED_BYTES) {
        refuse_long_body(request);
    } else if (!request->is_post || request->body_length == 0) {
        route(request);
    }
}

static bool is_websocket_route(struct lws *link, const char *upgrade) {
    char path[PATH_SIZE] = "";
    lws_hdr_copy(link, path, sizeof path, WSI_TOKEN_GET_URI);
    return strcasecmp(upgrade, "websocket") == 0 && strcmp(path, "/ws") == 0;
}

static void on_closed(Request *request) {
    hub_caller_left(&request->caller);
    buffer_clear(&request->body);
    buffer_clear(&request->response);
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
        if (request->is_routed || request->body_length > BODY_LIMIT) {
            return 0;
        }
        return buffer_append(&request->body, bytes, length) ? 0 : -1;
    case LWS_CALLBACK_HTTP_BODY_COMPLETION:
        route(request);
        return 0;
    case LWS_CALLBACK_HTTP_WRITEABLE:
        if (request == NULL || request->response.length == 0) {
            return 0;
        }
        lws_write(link, request->response.bytes + LWS_PRE, request->response.length - LWS_PRE,
                  LWS_WRITE_HTTP_FINAL);
        return -1;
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
    return (struct lws_protocols){
        .name = "http", .callback = on_event, .per_session_data_size = sizeof(Request)};
}
