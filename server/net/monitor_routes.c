/* The page holds nothing of any room, so it is open to all on a server that has a monitor. */
#include "net/monitor_routes.h"

#include "net/allowance.h"
#include "net/response.h"
#include "rooms/monitor.h"
#include "rooms/secrets.h"

#include <stdlib.h>
#include <string.h>

/* The files of server/monitor/. */
extern const char MONITOR_PAGE[];
extern const char MONITOR_STYLE[];
extern const char MONITOR_SCRIPT[];
extern const char MONITOR_DRAWING[];

static const struct {
    const char *rest;
    const char *type;
    const char *text;
} FILES[] = {{"", TYPE_HTML, MONITOR_PAGE},
             {"/monitor.css", TYPE_CSS, MONITOR_STYLE},
             {"/monitor.js", TYPE_SCRIPT, MONITOR_SCRIPT},
             {"/drawing.js", TYPE_SCRIPT, MONITOR_DRAWING}};

static bool is_on(Request *request) {
    if (request->server->options->model.admin_token[0] == '\0') {
        respond_with_refusal(request, 404, "NOT_FOUND",
                             "The monitor is off. Start the server with ESCAPE_ADMIN_TOKEN set.");
        return false;
    }
    return true;
}

/* Hashes are compared, and in constant time, so not even the token's length is told. */
static bool is_admitted(Request *request, char code[ROOM_CODE_SIZE]) {
    char token[SECRET_SIZE] = "";
    bool has_token = request_token(request, token, sizeof token);
    if (has_token && !allowance_spend(request, LIMIT_WRONG_TOKENS)) {
        return false;
    }
    TokenHash shown = token_hash(token);
    TokenHash wanted = token_hash(request->server->options->model.admin_token);
    if (!has_token || !token_hashes_equal(&shown, &wanted)) {
        respond_with_refusal(request, 401, "UNAUTHORIZED", "That is not the admin token.");
        return false;
    }
    char typed[PATH_SIZE];
    request_argument(request, "room", typed, sizeof typed);
    if (!room_code_read(typed, strlen(typed), code)) {
        code[0] = '\0';
    }
    return true;
}

void route_monitor_get(Request *request, const char *rest) {
    if (!is_on(request)) {
        return;
    }
    for (size_t index = 0; index < sizeof FILES / sizeof *FILES; index++) {
        if (strcmp(rest, FILES[index].rest) == 0) {
            respond(request, 200, FILES[index].type, FILES[index].text, strlen(FILES[index].text));
            return;
        }
    }
    char code[ROOM_CODE_SIZE];
    if (strcmp(rest, "/state") != 0) {
        respond_to_wrong_path(request);
    } else if (is_admitted(request, code)) {
        char typed[sizeof "999999999"];
        request_argument(request, "after", typed, sizeof typed);
        int64_t after = strtoll(typed, NULL, 10);
        monitor_show(server_hub(request->server), &request->caller, code, after > 0 ? after : 0);
    }
}

void route_monitor_post(Request *request, const char *rest) {
    char code[ROOM_CODE_SIZE];
    if (!is_on(request) || !is_admitted(request, code)) {
        return;
    }
    Hub *hub = server_hub(request->server);
    bool is_preview = strcmp(rest, "/preview") == 0;
    if (is_preview || strcmp(rest, "/override") == 0) {
        monitor_override(hub, &request->caller, code, (const char *)request->body.bytes,
                         request->body.length, is_preview);
    } else if (strcmp(rest, "/ask") == 0) {
        monitor_ask(hub, &request->caller, code);
    } else {
        respond_to_wrong_path(request);
    }
}
