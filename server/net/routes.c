/* From a path to its answer. */
#include "net/routes.h"

#include "net/pages.h"
#include "net/partner_address.h"
#include "net/response.h"
#include "json/writer.h"

#include <stdio.h>
#include <string.h>

static void refuse_path(Request *request) {
    respond_with_refusal(request, 404, "NOT_FOUND", "There is nothing at that path.");
}

static void respond_with_text(Request *request, const char *type, const char *text) {
    respond(request, 200, type, text, strlen(text));
}

void route_long_body(Request *request) {
    respond_with_refusal(request, 413, "TOO_LARGE", "A body may have at most 65536 bytes.");
}

/* ---- Each of these is given what stood for the star in its path ------------------------- */

static bool admits(Request *request) {
    if (request->body_length > BODY_LIMIT) {
        route_long_body(request);
        return false;
    }
    if (request->server->is_stopping) {
        respond_with_refusal(request, 503, "UNAVAILABLE",
                             "The server is stopping. Try again in a moment.");
        return false;
    }
    const Address *public_address = partner_address_public(request->server);
    char url[SERVER_URL_SIZE];
    address_write(public_address != NULL ? public_address : &request->origin, url);
    snprintf(request->caller.origin, ORIGIN_SIZE, "ws%s", url + strlen("http"));
    return true;
}

static void create_room(Request *request, const char *unused) {
    (void)unused;
    if (admits(request)) {
        hub_create_room(server_hub(request->server), &request->caller,
                        (const char *)request->body.bytes, request->body.length);
    }
}

static void join_room(Request *request, const char *code) {
    if (admits(request)) {
        hub_join_room(server_hub(request->server), &request->caller, code,
                      (const char *)request->body.bytes, request->body.length);
    }
}

static Address address_for_partner(const Request *request) {
    return partner_address(request->server, &request->origin, request->is_from_here);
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
    if (request->is_from_here && tunnel->state != TUNNEL_UNWANTED) {
        json_string_field(&writer, "tunnel", TUNNEL_STATES[tunnel->state]);
        if (tunnel->problem[0] != '\0') {
            json_string_field(&writer, "problem", tunnel->problem);
        }
    }
    json_end_object(&writer);
    respond(request, 200, "application/json", body, json_finish(&writer));
}

static bool asks_for_near(const Request *request) {
    char field[PATH_SIZE];
    for (int index = 0; lws_hdr_copy_fragment(request->link, field, sizeof field,
                                              WSI_TOKEN_HTTP_URI_ARGS, index) >= 0;
         index++) {
        field[strcspn(field, "=")] = '\0';
        if (strcmp(field, "near") == 0) {
            return true;
        }
    }
    return false;
}

static void show_qr_code(Request *request, const char *typed) {
    char code[ROOM_CODE_SIZE];
    if (!room_code_read(typed, strlen(typed), code)) {
        refuse_path(request);
        return;
    }
    Address address = address_for_partner(request);
    char url[SERVER_URL_SIZE];
    char link[2 * SERVER_URL_SIZE];
    address_write(&address, url);
    snprintf(link, sizeof link, "%s/join/%s%s", url, code, asks_for_near(request) ? "?near" : "");
    Buffer picture = {0};
    if (page_write_qr_code(link, &picture)) {
        respond(request, 200, TYPE_SVG, (const char *)picture.bytes, picture.length);
    } else {
        respond_with_refusal(request, 503, "UNAVAILABLE", "The server is short of memory.");
    }
    buffer_clear(&picture);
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
    address_write(&request->origin, url);
    page_write_welcome(url, room_code_read(typed, strlen(typed), code) ? code : "", page);
    respond_with_text(request, TYPE_HTML, page);
}

static void show_file(Request *request, const char *name) {
    WebFile *file = web_files_find(&request->server->files, name);
    if (file != NULL) {
        respond_with_file(request, file);
    } else {
        refuse_path(request);
    }
}

static void show_welcome_style(Request *request, const char *unused) {
    (void)unused;
    respond_with_text(request, TYPE_CSS, WELCOME_STYLE);
}

static void show_health(Request *request, const char *unused) {
    (void)unused;
    respond_with_text(request, "application/json", "{\"status\":\"ok\"}");
}

static void show_metrics(Request *request, const char *unused) {
    (void)unused;
    char page[PAGE_SIZE];
    page_write_metrics(request->server, page);
    respond_with_text(request, "text/plain; version=0.0.4", page);
}

static void ask_for_websocket(Request *request, const char *unused) {
    (void)unused;
    respond_with_refusal(request, 400, "BAD_REQUEST", "That path takes a WebSocket.");
}

/* ---- Choosing --------------------------------------------------------------------------- */

static const struct {
    const char *pattern;
    bool takes_post;
    void (*answer)(Request *request, const char *starred);
} ROUTES[] = {
    {"/static/*", false, show_file},
    {"/api/rooms", true, create_room},
    {"/api/rooms/*/join", true, join_room},
    {"/api/address", false, show_address},
    {"/", false, show_page},
    {"/join", false, show_page},
    {"/join/*/qr.svg", false, show_qr_code},
    {"/join/*", false, show_page},
    {WELCOME_STYLE_PATH, false, show_welcome_style},
    {"/healthz", false, show_health},
    {"/metrics", false, show_metrics},
    {"/ws", false, ask_for_websocket},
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

void route(Request *request) {
    char starred[PATH_SIZE];
    for (size_t index = 0; index < sizeof ROUTES / sizeof *ROUTES; index++) {
        if (!matches(request->path, ROUTES[index].pattern, starred)) {
            continue;
        }
        if (ROUTES[index].takes_post ? request->is_post : request->is_get || request->is_head) {
            ROUTES[index].answer(request, starred);
        } else {
            respond_to_wrong_method(request, ROUTES[index].takes_post);
        }
        return;
    }
    refuse_path(request);
}
