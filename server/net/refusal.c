/* From a limit to a response. */
#include "net/refusal.h"

#include "net/held_bodies.h"
#include "rooms/outbox.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>

enum {
    FULL_RETRY_SECONDS = 600 /* by when some rooms may have expired */
};

static void print_limit(Limit limit, int64_t seconds, char body[REFUSAL_SIZE]) {
    const LimitWords *words = &LIMIT_WORDS[limit];
    char advice[64] = "";
    char message[REFUSAL_SIZE];
    if (seconds >= 100) {
        snprintf(advice, sizeof advice, " Try again in %" PRId64 " minutes.", (seconds + 59) / 60);
    } else if (seconds > USUAL_RETRY_SECONDS) {
        snprintf(advice, sizeof advice, " Try again in %" PRId64 " seconds.", seconds);
    } else if (limit != LIMIT_ORIGIN) {
        snprintf(advice, sizeof advice, " Try again in a moment.");
    }
    snprintf(message, sizeof message, "%s%s", words->message, advice);
    print_error_body(words->code, message, body, REFUSAL_SIZE);
}

void respond_past_limit(Request *request, Limit limit) {
    char body[REFUSAL_SIZE];
    gate_note_refusal(&request->server->gate, limit);
    print_limit(limit, request->retry_seconds, body);
    respond(request, LIMIT_WORDS[limit].status, TYPE_JSON, body, strlen(body));
}

void respond_unheard(Server *server, int descriptor, Limit limit) {
    gate_note_refusal(&server->gate, limit);
    if (server->local_address.is_secure) {
        return;
    }
    char body[REFUSAL_SIZE];
    char text[2 * REFUSAL_SIZE];
    int status = LIMIT_WORDS[limit].status;
    print_limit(limit, USUAL_RETRY_SECONDS, body);
    int length = snprintf(text, sizeof text,
                          "HTTP/1.1 %d %s\r\nContent-Type: " TYPE_JSON "\r\nContent-Length: %zu\r\n"
                          "Retry-After: %d\r\nConnection: close\r\n\r\n%s",
                          status, response_reason(status), strlen(body), USUAL_RETRY_SECONDS, body);
    send(descriptor, text, length, 0);
}

void respond_while_stopping(Request *request) {
    respond_with_refusal(request, 503, "UNAVAILABLE",
                         "The server is stopping. Try again in a moment.");
}

void refusal_note_full(void *handle, Shortage shortage) {
    Request *request = handle;
    gate_note_refusal(&request->server->gate,
                      shortage == SHORT_OF_ROOMS ? LIMIT_ROOMS : LIMIT_MEDIA);
    request->retry_seconds = FULL_RETRY_SECONDS;
}

void respond_for_hub(void *handle, int status, const char *type, const char *body, size_t length) {
    Request *request = handle;
    if (held_bodies_send_out(request, length)) {
        respond(request, status, type, body, length);
    } else {
        respond_past_limit(request, LIMIT_DOWNLOADS);
    }
}
