/* HTTP requests, on libcurl. They go straight to the server, as its WebSocket does: no proxy. */
#ifndef COMMON_WEB_REQUEST_H
#define COMMON_WEB_REQUEST_H

#include <stdbool.h>
#include <uv.h>

typedef struct WebReply {
    long status;         /* 0 if there was no answer */
    const char *problem; /* and then, why not */
    const char *body;
    size_t length;
    bool is_whole; /* it was not cut off at the limit */
} WebReply;

static inline bool web_reply_is_success(const WebReply *reply) {
    return reply->status / 100 == 2 && reply->is_whole;
}

typedef struct WebOrder {
    const char *url;
    const char *token; /* a seat's, or null */
    const char *type;  /* of the body */
    const void *body;  /* it is copied; with none, the request is a GET */
    size_t length;
    size_t reply_limit;
    long timeout_ms;
} WebOrder;

/* Every later request and WebSocket of this process names this lasting address in X-Forwarded-For.
 * Call it before any is begun. */
void web_forward_for(const char *address);
/* That address, or null. */
const char *web_forwarded_address(void);

/* Every later request and WebSocket of this process takes any certificate. Call it before any is
 * begun, and only if they cannot leave this computer. */
void web_waive_certificates(void);
bool web_checks_certificates(void);

typedef struct WebRequest WebRequest;
typedef void WebRequestDone(void *context, const WebReply *reply);

/* These run off the loop, and call `done` on it. Null when memory runs out. */
WebRequest *web_request_start(uv_loop_t *loop, const WebOrder *order, WebRequestDone *done,
                              void *context);
/* The same, to post JSON or to get, where the answer is short. */
WebRequest *web_request_post(uv_loop_t *loop, const char *url, const char *body,
                             WebRequestDone *done, void *context);
WebRequest *web_request_get(uv_loop_t *loop, const char *url, long timeout_ms, WebRequestDone *done,
                            void *context);

/* Only before `done`, which is then never called. */
void web_request_cancel(WebRequest *request);

/* Whether a GET is answered with 200 in time. This one blocks. */
bool web_request_is_answered(const char *url, long timeout_ms);

#endif
