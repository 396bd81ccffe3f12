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
} WebReply;

typedef struct WebRequest WebRequest;
typedef void WebRequestDone(void *context, const WebReply *reply);

/* These post JSON, or get, off the loop, and call `done` on it. Null when memory runs out. */
WebRequest *web_request_post(uv_loop_t *loop, const char *url, const char *body,
                             WebRequestDone *done, void *context);
WebRequest *web_request_get(uv_loop_t *loop, const char *url, long timeout_ms, WebRequestDone *done,
                            void *context);

/* Only before `done`, which is then never called. */
void web_request_cancel(WebRequest *request);

/* Whether a GET is answered with 200 in time. This one blocks. */
bool web_request_is_answered(const char *url, long timeout_ms);

#endif
