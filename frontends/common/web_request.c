/* Each request runs on libuv's pool, and is woken if it is cancelled. */
#include "common/web_request.h"

#include <curl/curl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    REPLY_BYTES = 4096,
    HEADER_SIZE = 128,
    CONNECT_WITHIN_MS = 8000,
    ANSWER_WITHIN_MS = 20000
};

typedef struct Body {
    char *bytes;
    size_t length;
    size_t limit;
} Body;

struct WebRequest {
    uv_work_t work;
    CURLM *transfers;
    CURL *transfer;
    struct curl_slist *headers;
    atomic_bool is_cancelled;
    CURLcode result;
    Body body;
    WebRequestDone *done;
    void *context;
};

static const char *forwarded_address;
static bool checks_certificates = true;

void web_forward_for(const char *address) {
    forwarded_address = address;
}

const char *web_forwarded_address(void) {
    return forwarded_address;
}

void web_waive_certificates(void) {
    checks_certificates = false;
}

bool web_checks_certificates(void) {
    return checks_certificates;
}

static void start_curl(void) {
    curl_global_init(CURL_GLOBAL_DEFAULT);
}

/* Stops at a body that is too long to be a game server's. */
static size_t keep_bytes(char *bytes, size_t size, size_t count, void *context) {
    Body *body = context;
    size_t length = body->length + size * count;
    char *grown = length <= body->limit ? realloc(body->bytes, length + 1) : NULL;
    if (grown == NULL) {
        return 0;
    }
    body->bytes = grown;
    memcpy(body->bytes + body->length, bytes, size * count);
    body->length = length;
    return count;
}

static CURL *make_transfer(const char *url, long timeout_ms, Body *body) {
    static uv_once_t once = UV_ONCE_INIT;
    uv_once(&once, start_curl);
    CURL *transfer = curl_easy_init();
    if (transfer != NULL) {
        curl_easy_setopt(transfer, CURLOPT_URL, url);
        curl_easy_setopt(transfer, CURLOPT_PROXY, "");
        curl_easy_setopt(transfer, CURLOPT_NOSIGNAL, 1L);
        curl_easy_setopt(transfer, CURLOPT_CONNECTTIMEOUT_MS, (long)CONNECT_WITHIN_MS);
        curl_easy_setopt(transfer, CURLOPT_TIMEOUT_MS, timeout_ms);
        curl_easy_setopt(transfer, CURLOPT_WRITEFUNCTION, keep_bytes);
        curl_easy_setopt(transfer, CURLOPT_WRITEDATA, body);
        if (!checks_certificates) {
            curl_easy_setopt(transfer, CURLOPT_SSL_VERIFYPEER, 0L);
            curl_easy_setopt(transfer, CURLOPT_SSL_VERIFYHOST, 0L);
        }
        /* OpenSSL heeds this for the WebSocket, but libcurl does not by itself. */
        const char *authorities = getenv("SSL_CERT_FILE");
        if (authorities != NULL && authorities[0] != '\0') {
            curl_easy_setopt(transfer, CURLOPT_CAINFO, authorities);
        }
    }
    return transfer;
}

static void free_request(WebRequest *request) {
    curl_easy_cleanup(request->transfer);
    curl_multi_cleanup(request->transfers);
    curl_slist_free_all(request->headers);
    free(request->body.bytes);
    free(request);
}

static void perform(uv_work_t *work) {
    WebRequest *request = work->data;
    CURLM *transfers = request->transfers;
    int running = 0;
    curl_multi_add_handle(transfers, request->transfer);
    while (!request->is_cancelled && curl_multi_perform(transfers, &running) == CURLM_OK &&
           running > 0) {
        curl_multi_poll(transfers, NULL, 0, ANSWER_WITHIN_MS, NULL);
    }
    int unread = 0;
    const CURLMsg *ending = curl_multi_info_read(transfers, &unread);
    request->result = ending != NULL ? ending->data.result : CURLE_ABORTED_BY_CALLBACK;
    curl_multi_remove_handle(transfers, request->transfer);
}

static const char *explain(CURLcode result) {
    switch (result) {
    case CURLE_COULDNT_RESOLVE_HOST:
        return "no computer has that name";
    case CURLE_COULDNT_CONNECT:
        return "nothing is listening there";
    case CURLE_OPERATION_TIMEDOUT:
        return "it did not answer in time";
    case CURLE_PEER_FAILED_VERIFICATION:
        return "its certificate is not trusted";
    default:
        return curl_easy_strerror(result);
    }
}

static void finish(uv_work_t *work, int status) {
    (void)status;
    WebRequest *request = work->data;
    if (!request->is_cancelled) {
        WebReply reply = {.problem = explain(request->result),
                          .body = request->body.bytes != NULL ? request->body.bytes : "",
                          .length = request->body.length,
                          .is_whole = request->result == CURLE_OK};
        if (request->result == CURLE_OK || request->result == CURLE_WRITE_ERROR) {
            curl_easy_getinfo(request->transfer, CURLINFO_RESPONSE_CODE, &reply.status);
        }
        request->done(request->context, &reply);
    }
    free_request(request);
}

static bool add_header(WebRequest *request, const char *beginning, const char *value) {
    char line[HEADER_SIZE];
    snprintf(line, sizeof line, "%s%s", beginning, value);
    struct curl_slist *headers = curl_slist_append(request->headers, line);
    request->headers = headers != NULL ? headers : request->headers;
    return headers != NULL;
}

/* libcurl would otherwise wait to be told to send a large body. */
static bool attach_body(WebRequest *request, const WebOrder *order) {
    return add_header(request, "Content-Type: ", order->type) &&
           add_header(request, "Expect:", "") &&
           curl_easy_setopt(request->transfer, CURLOPT_POSTFIELDSIZE, (long)order->length) ==
               CURLE_OK &&
           curl_easy_setopt(request->transfer, CURLOPT_COPYPOSTFIELDS, order->body) == CURLE_OK;
}

static bool prepare(WebRequest *request, const WebOrder *order) {
    return (order->token == NULL || add_header(request, "Authorization: Bearer ", order->token)) &&
           (forwarded_address == NULL ||
            add_header(request, "X-Forwarded-For: ", forwarded_address)) &&
           (order->body == NULL || attach_body(request, order)) &&
           curl_easy_setopt(request->transfer, CURLOPT_HTTPHEADER, request->headers) == CURLE_OK;
}

WebRequest *web_request_start(uv_loop_t *loop, const WebOrder *order, WebRequestDone *done,
                              void *context) {
    WebRequest *request = calloc(1, sizeof *request);
    if (request == NULL) {
        return NULL;
    }
    request->work.data = request;
    request->done = done;
    request->context = context;
    request->body.limit = order->reply_limit;
    request->transfer = make_transfer(order->url, order->timeout_ms, &request->body);
    request->transfers = curl_multi_init();
    if (request->transfer == NULL || request->transfers == NULL || !prepare(request, order) ||
        uv_queue_work(loop, &request->work, perform, finish) != 0) {
        free_request(request);
        return NULL;
    }
    return request;
}

WebRequest *web_request_post(uv_loop_t *loop, const char *url, const char *body,
                             WebRequestDone *done, void *context) {
    WebOrder order = {.url = url,
                      .type = "application/json",
                      .body = body,
                      .length = strlen(body),
                      .reply_limit = REPLY_BYTES,
                      .timeout_ms = ANSWER_WITHIN_MS};
    return web_request_start(loop, &order, done, context);
}

WebRequest *web_request_get(uv_loop_t *loop, const char *url, long timeout_ms, WebRequestDone *done,
                            void *context) {
    WebOrder order = {.url = url, .reply_limit = REPLY_BYTES, .timeout_ms = timeout_ms};
    return web_request_start(loop, &order, done, context);
}

void web_request_cancel(WebRequest *request) {
    request->is_cancelled = true;
    curl_multi_wakeup(request->transfers);
}

bool web_request_is_answered(const char *url, long timeout_ms) {
    Body body = {.limit = REPLY_BYTES};
    CURL *transfer = make_transfer(url, timeout_ms, &body);
    long status = 0;
    if (transfer != NULL && curl_easy_perform(transfer) == CURLE_OK) {
        curl_easy_getinfo(transfer, CURLINFO_RESPONSE_CODE, &status);
    }
    curl_easy_cleanup(transfer);
    free(body.bytes);
    return status == 200;
}
