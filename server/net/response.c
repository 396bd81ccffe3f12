/* A response's headers, and writing it out in parts. */
#include "net/response.h"

#include "net/allowance.h"
#include "rooms/outbox.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define NO_STORE "Cache-Control: no-store\r\n"
#define NO_FRAMES_OR_FORMS "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

enum {
    PARTS_AT_ONCE = 8,    /* so that a large file does not hold up the games */
    STALLED_SECONDS = 60, /* for a reader to make room for more */
    POLICY_SIZE = 1024,
    HEAD_SIZE = 4096,
    LIST_SIZE = 512
};

const char *response_reason(int status) {
    static const struct {
        int status;
        const char *reason;
    } REASONS[] = {{200, "OK"},
                   {202, "Accepted"},
                   {304, "Not Modified"},
                   {400, "Bad Request"},
                   {401, "Unauthorized"},
                   {403, "Forbidden"},
                   {404, "Not Found"},
                   {405, "Method Not Allowed"},
                   {409, "Conflict"},
                   {411, "Length Required"},
                   {413, "Content Too Large"},
                   {415, "Unsupported Media Type"},
                   {429, "Too Many Requests"}};
    for (size_t index = 0; index < sizeof REASONS / sizeof *REASONS; index++) {
        if (REASONS[index].status == status) {
            return REASONS[index].reason;
        }
    }
    return "Service Unavailable";
}

static void write_policy(const Request *request, const char *type, char policy[POLICY_SIZE]) {
    /* A picture's own styles fall under its own policy, even inside an <img>. */
    if (strcmp(type, TYPE_SVG) == 0) {
        snprintf(policy, POLICY_SIZE,
                 "default-src 'none'; style-src 'unsafe-inline'; " NO_FRAMES_OR_FORMS);
        return;
    }
    /* Older Safari does not count a WebSocket as 'self'. Both schemes are named, as a proxy may
     * not say which is in use. A policy has no way to spell an IPv6 address. */
    char url[SERVER_URL_SIZE];
    char sockets[3 * SERVER_URL_SIZE] = "";
    address_write(&request->sender.site, url);
    const char *host = strstr(url, "://");
    if (strpbrk(host, "[_") == NULL) {
        snprintf(sockets, sizeof sockets, " ws%s wss%s", host, host);
    }
    snprintf(policy, POLICY_SIZE,
             "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
             "img-src 'self' blob:; media-src 'self' blob:; font-src 'self'; connect-src 'self'%s; "
             "manifest-src 'self'; " NO_FRAMES_OR_FORMS,
             sockets);
}

/* Lets a page of an allowed site read the answer. */
static void write_sharing(const Request *request, char headers[LIST_SIZE]) {
    const char *vary = request->server->options->origins.count > 0 ? "Vary: Origin\r\n" : "";
    if (request->sender.page_kind != PAGE_ALLOWED) {
        snprintf(headers, LIST_SIZE, "%s", vary);
        return;
    }
    char url[SERVER_URL_SIZE];
    address_write(&request->sender.page, url);
    snprintf(headers, LIST_SIZE,
             "Access-Control-Allow-Origin: %s\r\nAccess-Control-Expose-Headers: Retry-After\r\n"
             "Vary: Origin\r\n",
             url);
}

static void note_answer(Request *request, int status) {
    allowance_settle(request, status);
    log_write(&(LogLine){LOG_LEVEL_DEBUG, "request",
                         .fields = {{"route", .text = request->route != NULL ? request->route : ""},
                                    {"status", .number = status}}});
}

/* `headers` are further lines. A null `body` is left for the caller to supply. Under a stricter
 * Referrer-Policy, a page's own beacon would have an Origin of "null". */
static void begin(Request *request, int status, const char *type, const char *headers,
                  const char *body, size_t length) {
    char policy[POLICY_SIZE];
    char sharing[LIST_SIZE];
    char head[HEAD_SIZE];
    note_answer(request, status);
    write_policy(request, type, policy);
    write_sharing(request, sharing);
    int head_length = snprintf(head, sizeof head,
                               "HTTP/1.1 %d %s\r\n"
                               "Content-Type: %s\r\n"
                               "Content-Length: %zu\r\n"
                               "%s%s"
                               "Content-Security-Policy: %s\r\n"
                               "X-Content-Type-Options: nosniff\r\n"
                               "Referrer-Policy: same-origin\r\n"
                               "%s\r\n",
                               status, response_reason(status), type, length, headers, sharing,
                               policy, request->keeps_connection ? "" : "Connection: close\r\n");
    if (!buffer_append(&request->response, head, head_length) ||
        !buffer_append(&request->response, body, request->is_head || body == NULL ? 0 : length)) {
        lws_set_timeout(request->link, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
        buffer_clear(&request->response);
    }
    request->is_routed = true;
    lws_callback_on_writable(request->link);
}

void respond(Request *request, int status, const char *type, const char *body, size_t length) {
    char headers[LIST_SIZE] = NO_STORE;
    if (status == 401) {
        snprintf(headers, sizeof headers, "WWW-Authenticate: Bearer\r\n" NO_STORE);
    } else if (status == 429 || status == 503) {
        snprintf(headers, sizeof headers, "Retry-After: %" PRId64 "\r\n" NO_STORE,
                 request->retry_seconds > 0 ? request->retry_seconds : USUAL_RETRY_SECONDS);
    }
    begin(request, status, type, headers, body, length);
}

void respond_with_refusal(Request *request, int status, const char *code, const char *message) {
    char body[REFUSAL_SIZE];
    print_error_body(code, message, body, sizeof body);
    respond(request, status, TYPE_JSON, body, strlen(body));
}

void respond_to_preflight(Request *request) {
    begin(request, 200, "text/plain",
          "Access-Control-Allow-Methods: GET, POST\r\n"
          "Access-Control-Allow-Headers: Authorization, Content-Type\r\n"
          "Access-Control-Max-Age: 600\r\n",
          "", 0);
}

void respond_to_wrong_path(Request *request) {
    respond_with_refusal(request, 404, "NOT_FOUND", "There is nothing at that path.");
}

void respond_to_wrong_method(Request *request, const char *allowed) {
    char headers[LIST_SIZE];
    char message[REFUSAL_SIZE / 2];
    char body[REFUSAL_SIZE];
    snprintf(headers, sizeof headers, "Allow: %s\r\n" NO_STORE, allowed);
    snprintf(message, sizeof message, "That path takes %s.", allowed);
    print_error_body("WRONG_METHOD", message, body, sizeof body);
    begin(request, 405, TYPE_JSON, headers, body, strlen(body));
}

/* ---- Files ------------------------------------------------------------------------------ */

/* Whether a header lists this word, and does not weigh it at nothing, as "gzip;q=0" does. */
static bool header_lists(const Request *request, enum lws_token_indexes header, const char *word) {
    char list[LIST_SIZE] = "";
    if (lws_hdr_copy(request->link, list, sizeof list, header) <= 0) {
        return false;
    }
    char *rest = NULL;
    for (char *item = strtok_r(list, ",", &rest); item != NULL; item = strtok_r(NULL, ",", &rest)) {
        item += strspn(item, " \t");
        size_t length = strcspn(item, "; \t");
        if (length == strlen(word) && strncasecmp(item, word, length) == 0) {
            const char *weight = strchr(item, '=');
            return weight == NULL || strtod(weight + 1, NULL) > 0;
        }
    }
    return false;
}

static bool is_old_http(const Request *request) {
    char version[sizeof "HTTP/1.1"] = "";
    lws_hdr_copy(request->link, version, sizeof version, WSI_TOKEN_HTTP);
    return strcmp(version, "HTTP/1.1") != 0;
}

/* Only a request with no body leaves the connection at a known place. */
static bool may_keep_connection(const Request *request) {
    return request->body_length == 0 && !is_old_http(request) &&
           lws_hdr_total_length(request->link, WSI_TOKEN_HTTP_TRANSFER_ENCODING) == 0 &&
           !header_lists(request, WSI_TOKEN_CONNECTION, "close");
}

void respond_with_file(Request *request, WebFile *file) {
    if (!web_file_examine(file)) {
        respond_with_refusal(request, 503, "UNAVAILABLE", "The server cannot read that file.");
        return;
    }
    WebReading body =
        web_file_begin(file, header_lists(request, WSI_TOKEN_HTTP_ACCEPT_ENCODING, "gzip"));
    /* The tag is weak, because it is the same in either encoding. */
    char tag[WEB_FILE_TAG_SIZE + 2];
    snprintf(tag, sizeof tag, "W/%s", file->tag);
    bool is_current = header_lists(request, WSI_TOKEN_HTTP_IF_NONE_MATCH, tag) ||
                      header_lists(request, WSI_TOKEN_HTTP_IF_NONE_MATCH, file->tag) ||
                      header_lists(request, WSI_TOKEN_HTTP_IF_NONE_MATCH, "*");
    char headers[256];
    snprintf(headers, sizeof headers,
             "Cache-Control: no-cache\r\nETag: %s\r\nVary: Accept-Encoding\r\n%s", tag,
             body.is_packed && !is_current ? "Content-Encoding: gzip\r\n" : "");
    if (!is_current && !request->is_head) {
        request->file = body;
    }
    request->keeps_connection = may_keep_connection(request);
    begin(request, is_current ? 304 : 200, file->type, headers, NULL, body.length);
}

/* ---- Sending ---------------------------------------------------------------------------- */

static size_t unsent_length(const Request *request) {
    return request->response.length + request->file.length - request->sent_length;
}

/* 0 if the file has changed under it, so that the rest would not match what has been sent. */
static size_t take_part(Request *request, uint8_t part[PART_BYTES]) {
    size_t length = 0;
    while (length < PART_BYTES && unsent_length(request) > 0) {
        size_t sent = request->sent_length;
        size_t made = request->response.length;
        size_t count = sent < made ? made - sent : unsent_length(request);
        count = count < PART_BYTES - length ? count : PART_BYTES - length;
        if (sent < made) {
            memcpy(part + length, request->response.bytes + sent, count);
        } else if (!web_file_read(&request->file, sent - made, part + length, count)) {
            return 0;
        }
        length += count;
        request->sent_length += count;
    }
    return length;
}

/* libwebsockets 4.1 loops for ever on a request with a body that was sent before the last answer.
 * So a connection is not kept while any input is held back, and its sender asks again. */
static bool await_next_request(struct lws *link) {
    bool holds_input = lws_service_adjust_timeout(lws_get_context(link), 1, 0) == 0;
    /* Completing it frees the request. */
    return !holds_input && lws_http_transaction_completed(link) == 0;
}

bool response_send_more(Request *request) {
    struct lws *link = request->link;
    if (request->response.length == 0) {
        return true;
    }
    for (int count = 0; count < PARTS_AT_ONCE && unsent_length(request) > 0; count++) {
        uint8_t part[LWS_PRE + PART_BYTES];
        size_t length = take_part(request, part + LWS_PRE);
        if (length == 0 || lws_write(link, part + LWS_PRE, length, LWS_WRITE_HTTP) < 0) {
            return false;
        }
        /* libwebsockets keeps what the socket would not take, and sends that first. */
        if (lws_send_pipe_choked(link)) {
            break;
        }
    }
    if (unsent_length(request) > 0 || lws_partial_buffered(link)) {
        lws_set_timeout(link, PENDING_TIMEOUT_USER_OK, STALLED_SECONDS);
        lws_callback_on_writable(link);
        return true;
    }
    return request->keeps_connection && await_next_request(link);
}
