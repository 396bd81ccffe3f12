/* From a path to its answer. */
#include "net/routes.h"

#include "media/media.h"
#include "net/allowance.h"
#include "net/monitor_routes.h"
#include "net/pages.h"
#include "net/partner_address.h"
#include "net/refusal.h"
#include "net/room_routes.h"
#include "json/writer.h"

#include <stdio.h>
#include <string.h>

static const char ALL_IS_WELL[] = "{\"status\":\"ok\"}";

static void respond_with_text(Request *request, const char *type, const char *text) {
    respond(request, 200, type, text, strlen(text));
}

/* It frees the body. */
static void respond_with_made(Request *request, const char *type, Buffer *body, bool is_whole) {
    if (is_whole) {
        respond(request, 200, type, (const char *)body->bytes, body->length);
    } else {
        respond_with_refusal(request, 503, "UNAVAILABLE", "The server is short of memory.");
    }
    buffer_clear(body);
}

size_t route_body_limit(const Request *request) {
    return strcmp(request->path, MEDIA_PATH) == 0 ? MP3_MOST_BYTES : BODY_LIMIT;
}

void route_long_body(Request *request) {
    gate_note_refusal(&request->server->gate, LIMIT_BODY_SIZE);
    respond_with_refusal(request, 413, "TOO_LARGE",
                         request->body_limit == BODY_LIMIT
                             ? "A body may have at most 65536 bytes."
                             : "A song may have at most 8 MB, and a picture 512 KB.");
}

/* ---- Each of these is given what stood for the star in its path ------------------------- */

static void name_origin(Request *request) {
    const Address *public_address = partner_address_public(request->server);
    char url[SERVER_URL_SIZE];
    address_write(public_address != NULL ? public_address : &request->sender.site, url);
    snprintf(request->caller.origin, ORIGIN_SIZE, "ws%s", url + strlen("http"));
}

static void create_room(Request *request, const char *unused) {
    (void)unused;
    if (allowance_spend(request, LIMIT_ADDRESS_ROOMS)) {
        name_origin(request);
        hub_create_room(server_hub(request->server), &request->caller,
                        (const char *)request->body.bytes, request->body.length);
    }
}

static void join_room(Request *request, const char *code) {
    if (allowance_spend(request, LIMIT_WRONG_CODES)) {
        name_origin(request);
        hub_join_room(server_hub(request->server), &request->caller, code,
                      (const char *)request->body.bytes, request->body.length);
    }
}

static void count_report(Request *request, const char *unused) {
    (void)unused;
    char problem[ANALYTICS_PROBLEM_SIZE];
    if (analytics_add((const char *)request->body.bytes, request->body.length,
                      request->server->analytics, problem)) {
        respond_with_text(request, TYPE_JSON, ALL_IS_WELL);
    } else {
        respond_with_refusal(request, 400, "BAD_REQUEST", problem);
    }
}

static Address address_for_partner(const Request *request) {
    return partner_address(request->server, &request->sender.site, request->sender.is_here);
}

static void show_address(Request *request, const char *unused) {
    static const char *const TUNNEL_STATES[] = {
        [TUNNEL_OPENING] = "opening", [TUNNEL_OPEN] = "open", [TUNNEL_FAILED] = "failed"};
    (void)unused;
    const Tunnel *tunnel = &request->server->tunnel;
    Address address = address_for_partner(request);
    char url[SERVER_URL_SIZE];
    char body[PAGE_SIZE];
    address_write(&address, url);
    JsonWriter writer = json_writer(body, sizeof body);
    json_begin_object(&writer);
    json_string_field(&writer, "url", url);
    json_string_field(&writer, "reach", address_scope_name(address_scope(&address)));
    if (request->sender.is_here && tunnel->state != TUNNEL_UNWANTED) {
        json_string_field(&writer, "tunnel", TUNNEL_STATES[tunnel->state]);
        if (tunnel->problem[0] != '\0') {
            json_string_field(&writer, "problem", tunnel->problem);
        }
    }
    json_end_object(&writer);
    respond(request, 200, TYPE_JSON, body, json_finish(&writer));
}

static void show_qr_code(Request *request, const char *typed) {
    char code[ROOM_CODE_SIZE];
    if (!room_code_read(typed, strlen(typed), code)) {
        respond_to_wrong_path(request);
        return;
    }
    Address address = address_for_partner(request);
    char url[SERVER_URL_SIZE];
    char link[2 * SERVER_URL_SIZE];
    address_write(&address, url);
    bool is_near = request_argument(request, "near", link, sizeof link);
    snprintf(link, sizeof link, "%s/join/%s%s", url, code, is_near ? "?near" : "");
    Buffer picture = {0};
    bool is_whole = page_write_qr_code(link, &picture);
    respond_with_made(request, TYPE_SVG, &picture, is_whole);
}

/* A link whose code is malformed gets the page too, where the client can explain. */
static void show_page(Request *request, const char *typed) {
    WebFile *index = web_files_find(&request->server->files, WEB_INDEX);
    if (index != NULL) {
        respond_with_file(request, index);
        return;
    }
    char code[ROOM_CODE_SIZE];
    char url[SERVER_URL_SIZE];
    char page[PAGE_SIZE];
    address_write(&request->sender.site, url);
    page_write_welcome(url, room_code_read(typed, strlen(typed), code) ? code : "", page);
    respond_with_text(request, TYPE_HTML, page);
}

static void show_file(Request *request, const char *name) {
    WebFile *file = web_files_find(&request->server->files, name);
    if (file != NULL) {
        respond_with_file(request, file);
    } else {
        respond_to_wrong_path(request);
    }
}

static void show_welcome_style(Request *request, const char *unused) {
    (void)unused;
    respond_with_text(request, TYPE_CSS, WELCOME_STYLE);
}

static void show_health(Request *request, const char *unused) {
    (void)unused;
    respond_with_text(request, TYPE_JSON, ALL_IS_WELL);
}

/* To HAProxy, a 404 means that it should send nobody new, but cut nobody off. */
static void show_readiness(Request *request, const char *unused) {
    (void)unused;
    switch (hub_readiness(server_hub(request->server))) {
    case HUB_READY:
        respond_with_text(request, TYPE_JSON, ALL_IS_WELL);
        break;
    case HUB_WAITING:
        respond_with_refusal(request, 503, "UNAVAILABLE", "The server cannot reach its database.");
        break;
    case HUB_DRAINING:
        respond_with_refusal(request, 404, "UNAVAILABLE", "The server is handing its rooms over.");
        break;
    }
}

static void show_metrics(Request *request, const char *unused) {
    (void)unused;
    Buffer page = {0};
    bool is_whole = metrics_write(request->server, &page);
    respond_with_made(request, "text/plain; version=0.0.4", &page, is_whole);
}

static void ask_for_websocket(Request *request, const char *unused) {
    (void)unused;
    respond_with_refusal(request, 400, "BAD_REQUEST", "That path takes a WebSocket.");
}

/* ---- Choosing --------------------------------------------------------------------------- */

typedef void Answer(Request *request, const char *starred);

static const struct {
    const char *pattern;
    Answer *get;
    Answer *post;
} ROUTES[] = {
    {"/static/*", show_file, NULL},
    {"/api/rooms", NULL, create_room},
    {"/api/rooms/*/join", NULL, join_room},
    {"/api/address", show_address, NULL},
    {"/api/analytics", NULL, count_report},
    {MEDIA_PATH, route_fetch, route_upload},
    {"/api/ai/*", NULL, route_service},
    {MONITOR_PATH "*", route_monitor_get, route_monitor_post},
    {"/", show_page, NULL},
    {"/join", show_page, NULL},
    {"/join/*/qr.svg", show_qr_code, NULL},
    {"/join/*", show_page, NULL},
    {WELCOME_STYLE_PATH, show_welcome_style, NULL},
    {"/healthz", show_health, NULL},
    {"/readyz", show_readiness, NULL},
    {"/metrics", show_metrics, NULL},
    {"/ws", ask_for_websocket, NULL},
};

static bool matches(const char *path, const char *pattern, char starred[PATH_SIZE]) {
    const char *star = strchr(pattern, '*');
    starred[0] = '\0';
    if (star == NULL) {
        return strcmp(path, pattern) == 0;
    }
    size_t length = strlen(path);
    size_t before = star - pattern;
    size_t after = strlen(star + 1);
    if (length < before + after || strncmp(path, pattern, before) != 0 ||
        strcmp(path + length - after, star + 1) != 0) {
        return false;
    }
    snprintf(starred, PATH_SIZE, "%.*s", (int)(length - before - after), path + before);
    return true;
}

static void answer_post(Request *request, Answer *answer, const char *starred) {
    if (request->body_length > request->body_limit) {
        route_long_body(request);
    } else {
        answer(request, starred);
    }
}

/* Whoever watches a server must be able to see it when it is full. */
static bool is_for_watching(const Request *request) {
    return request->is_get &&
           (strcmp(request->path, "/healthz") == 0 || strcmp(request->path, "/readyz") == 0 ||
            strcmp(request->path, "/metrics") == 0);
}

static void find_route(Request *request) {
    char starred[PATH_SIZE];
    for (size_t index = 0; index < sizeof ROUTES / sizeof *ROUTES; index++) {
        if (!matches(request->path, ROUTES[index].pattern, starred)) {
            continue;
        }
        request->route = ROUTES[index].pattern;
        Answer *get = ROUTES[index].get;
        Answer *post = ROUTES[index].post;
        if (post != NULL && request->is_post) {
            answer_post(request, post, starred);
        } else if (get != NULL && (request->is_get || request->is_head)) {
            get(request, starred);
        } else if (get == NULL) {
            respond_to_wrong_method(request, "POST");
        } else {
            respond_to_wrong_method(request, post != NULL ? "GET, HEAD, POST" : "GET, HEAD");
        }
        return;
    }
    respond_to_wrong_path(request);
}

void route(Request *request) {
    if (request->refusal != LIMIT_NONE && !is_for_watching(request)) {
        respond_past_limit(request, request->refusal);
    } else if (request->server->is_stopping) {
        respond_while_stopping(request);
    } else if (request->is_options && request->sender.page_kind == PAGE_ALLOWED) {
        respond_to_preflight(request);
    } else {
        find_route(request);
    }
}
