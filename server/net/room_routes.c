/* From a request to an errand for the hub. */
#include "net/room_routes.h"

#include "net/allowance.h"
#include "net/response.h"

#include <string.h>

/* False if the request has been refused. With no "room", the token alone finds it. */
static bool read_errand(Request *request, ErrandKind kind) {
    Caller *caller = &request->caller;
    char typed[PATH_SIZE];
    caller->errand =
        (Errand){.kind = kind, .body = request->body.bytes, .length = request->body.length};
    if (!request_token(request, caller->token, sizeof caller->token)) {
        respond_with_refusal(request, 401, "UNAUTHORIZED",
                             "Send your seat's token, as \"Authorization: Bearer TOKEN\".");
        return false;
    }
    if (request_argument(request, "room", typed, sizeof typed) &&
        !room_code_read(typed, strlen(typed), caller->errand.code)) {
        respond_with_refusal(request, 400, "BAD_REQUEST", "The \"room\" must be a room's code.");
        return false;
    }
    return allowance_spend(request, LIMIT_WRONG_TOKENS);
}

static bool read_media_name(Request *request) {
    char name[MEDIA_NAME_SIZE + 1];
    request_argument(request, "name", name, sizeof name);
    if (strlen(name) != MEDIA_NAME_SIZE - 1 || name[strspn(name, "0123456789abcdef")] != '\0') {
        respond_with_refusal(request, 400, "BAD_REQUEST",
                             "A file's \"name\" is 16 lower-case hexadecimal digits.");
        return false;
    }
    memcpy(request->caller.errand.media_name, name, MEDIA_NAME_SIZE);
    return true;
}

void route_upload(Request *request, const char *unused) {
    (void)unused;
    Errand *errand = &request->caller.errand;
    if (read_errand(request, ERRAND_UPLOAD) && read_media_name(request)) {
        request_argument(request, "caption", errand->caption, sizeof errand->caption);
        hub_run_errand(server_hub(request->server), &request->caller);
    }
}

void route_fetch(Request *request, const char *unused) {
    (void)unused;
    if (read_errand(request, ERRAND_FETCH) && read_media_name(request)) {
        hub_run_errand(server_hub(request->server), &request->caller);
    }
}

void route_service(Request *request, const char *path) {
    int service = hub_find_service(path);
    if (service < 0) {
        respond_to_wrong_path(request);
    } else if (read_errand(request, ERRAND_SERVICE)) {
        request->caller.errand.service = service;
        hub_run_errand(server_hub(request->server), &request->caller);
    }
}
