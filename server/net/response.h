/* Answering a request, at the pace at which its sender reads. */
#ifndef SERVER_NET_RESPONSE_H
#define SERVER_NET_RESPONSE_H

#include "net/request.h"

#define TYPE_HTML "text/html; charset=utf-8"
#define TYPE_CSS "text/css; charset=utf-8"
#define TYPE_SCRIPT "text/javascript; charset=utf-8"
#define TYPE_SVG "image/svg+xml"

enum {
    REFUSAL_SIZE = 256,
    USUAL_RETRY_SECONDS = 5
};

/* Such as "Not Found". */
const char *response_reason(int status);

/* These copy the body, and close the connection after it. */
void respond(Request *request, int status, const char *type, const char *body, size_t length);
void respond_with_refusal(Request *request, int status, const char *code, const char *message);
void respond_to_wrong_path(Request *request);
void respond_to_wrong_method(Request *request, const char *allowed);
void respond_to_preflight(Request *request);

/* Compressed if the sender accepts that, and with no body if the sender's copy is current. */
void respond_with_file(Request *request, WebFile *file);

/* Call it when the connection can be written to. False if that should now be closed. */
bool response_send_more(Request *request);

#endif
