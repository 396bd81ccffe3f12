/* Sends the input to the server's HTTP and WebSocket code, through a pair of sockets that has no
 * address. A line of "====" begins a new connection. A room has been made, and "@@@@" stands for
 * its code and 32 dollar signs for its host's token. The first byte says who is sending. */
#include "harness.h"
#include "scratch.h"

#include "net/arrival.h"
#include "net/http.h"
#include "net/protocols.h"
#include "net/refusal.h"
#include "net/websocket.h"
#include "store/sqlite/sqlite.h"
#include "json/reader.h"

#include <unistd.h>

#define ADMIN_TOKEN "the-admin's-token"
#define HIDDEN_TEXT "This file is not for the web."

enum {
    CONNECTION_LIMIT = 4,
    QUIET_TURNS = 4,
    TURN_LIMIT = 10000
};

static const char NEXT_CONNECTION[] = "\n====\n";
static const char ORDER[] =
    "{\"player_name\":\"Ada\",\"profile\":{\"song\":\"5555555555555555\",\"coach\":true}}";

static Options options = {
    .limits = {.connections = CONNECTION_LIMIT},
    .origins = {.sites = {{.is_secure = true, .host = "friend.example", .port = 443}}, .count = 1},
    .model.admin_token = ADMIN_TOKEN};

static Server server = {.options = &options,
                        .descriptor_limit = INT16_MAX,
                        .local_address = {.host = "127.0.0.1", .port = DEFAULT_PORT}};

static uint8_t drawn_count;

/* ---- The server, as server.c sets it up, but with no listener and no threads ------------- */

static void draw(void *context, void *bytes, size_t count) {
    (void)context;
    memset(bytes, ++drawn_count, count);
}

static void warn(void *context, const char *room, const char *problem) {
    (void)context;
    report_fault(problem, room, 0);
}

static void read_web_files(void) {
    static const char PAGE[] = "<!doctype html><p>A page. A page. A page. A page. A page. A page.";
    scratch_write("web/index.html", PAGE, strlen(PAGE));
    scratch_write("web/.hidden.html", HIDDEN_TEXT, strlen(HIDDEN_TEXT));
    scratch_write("outside.html", HIDDEN_TEXT, strlen(HIDDEN_TEXT));
    Path folder = scratch_path("web");
    REQUIRE(web_files_read(&server.files, folder.text));
}

static void start_web(void) {
    signal(SIGPIPE, SIG_IGN);
    log_set_level(LOG_LEVEL_ERROR);
    REQUIRE(uv_loop_init(&server.loop) == 0 && ip_ranges_add(&options.proxies, "10.0.0.0/8"));
    REQUIRE(protocols_start(&server));
}

static void start_server(void) {
    start_web();
    read_web_files();
    server.store = store_open(":memory:", server.store_problem);
    REQUIRE(server.store != NULL);
    REQUIRE(gate_begin(&server.gate, &options.limits, (uint8_t[TALLY_SECRET_BYTES]){0}));
}

static void open_hub(void) {
    Edge edge = {.send = websocket_send,
                 .send_later = websocket_send_later,
                 .hang_up = websocket_hang_up,
                 .note_wrong_token = websocket_note_wrong_token,
                 .note_full = refusal_note_full,
                 .respond = respond_for_hub,
                 .draw = draw,
                 .warn = warn};
    HubSettings settings = {.room_limit = 9, .media_limit = 4096, .keeps_timelines = true};
    drawn_count = 0;
    server.hub = hub_create(&edge, &settings, (Instant){server_now_ms(&server), 0});
    REQUIRE(server.hub != NULL);
}

static void take_turn(void) {
    uv_run(&server.loop, UV_RUN_NOWAIT);
    for (Job *jobs = NULL; (jobs = hub_take_jobs(server.hub)) != NULL;) {
        REQUIRE(store_run(server.store, jobs, server.store_problem));
        hub_finish_jobs(server.hub, jobs);
    }
}

/* To empty the store is much quicker than to make another. */
static void close_hub(void) {
    take_turn();
    hub_destroy(server.hub);
    REQUIRE(sqlite3_exec(server.store->sqlite->database, "DELETE FROM rooms; DELETE FROM log", NULL,
                         NULL, NULL) == SQLITE_OK);
}

/* ---- A visitor -------------------------------------------------------------------------- */

/* All that it was sent, once it has hung up and the server has forgotten it. */
static GString *visit(const char *peer_text, const char *bytes, size_t length) {
    int ends[2];
    Ip peer;
    REQUIRE(ip_read(peer_text, strlen(peer_text), &peer));
    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends) == 0);
    REQUIRE(write(ends[0], bytes, length) == (ssize_t)length);
    arrival_admit(&server, ends[1], &peer);
    GString *answer = g_string_new("");
    for (int quiet_turns = 0; quiet_turns < QUIET_TURNS; quiet_turns++) {
        char part[PART_BYTES];
        take_turn();
        ssize_t count = read(ends[0], part, sizeof part);
        if (count > 0) {
            g_string_append_len(answer, part, count);
            quiet_turns = 0;
        }
    }
    close(ends[0]);
    for (int turn = 0; server.gate.connection_count + server.surplus_count > 0; turn++) {
        REQUIRE(turn < TURN_LIMIT);
        take_turn();
    }
    REQUIRE(server.request_count == 0 && server.socket_count == 0 && server.held_body_bytes == 0 &&
            server.held_download_bytes == 0);
    return answer;
}

static bool holds(const GString *answer, const char *text) {
    return memmem(answer->str, answer->len, text, strlen(text)) != NULL;
}

/* Only the first response. libwebsockets writes those that have no policy. */
static void check_response(const GString *answer) {
    const char *end = strstr(answer->str, "\r\n\r\n");
    REQUIRE(answer->len == 0 || (g_str_has_prefix(answer->str, "HTTP/1.") && end != NULL));
    char *head = g_strndup(answer->str, end != NULL ? (size_t)(end - answer->str) : 0);
    if (end != NULL && strstr(head, "\r\nContent-Security-Policy: ") != NULL) {
        char **lines = g_strsplit(head, "\r\n", -1);
        for (char **line = lines + 1; *line != NULL; line++) {
            REQUIRE(g_str_is_ascii(*line) && is_showable(*line) && strchr(*line, '\n') == NULL);
            REQUIRE(!g_str_has_prefix(*line, "Access-Control-Allow-Origin") ||
                    g_str_has_suffix(*line, ": https://friend.example"));
        }
        g_strfreev(lines);
        const char *body = end + strlen("\r\n\r\n");
        if (strstr(head, "Content-Type: " TYPE_JSON) != NULL && body[0] != '\0') {
            cJSON *object = cJSON_Parse(body);
            bool is_error = head[strlen("HTTP/1.1 ")] >= '4';
            REQUIRE(object != NULL && is_showable(body));
            REQUIRE(is_error == (json_member(json_member(object, "error"), "message") != NULL));
            cJSON_Delete(object);
        }
    }
    g_free(head);
}

static void fill_in(char *bytes, size_t length, char blank, const char *text) {
    char *blanks = g_strnfill(strlen(text), blank);
    for (char *place = NULL; (place = memmem(bytes, length, blanks, strlen(text))) != NULL;) {
        memcpy(place, text, strlen(blanks));
    }
    g_free(blanks);
}

static void make_room(char *bytes, size_t length) {
    char *request = g_strdup_printf("POST /api/rooms HTTP/1.1\r\nContent-Length: %zu\r\n\r\n%s",
                                    strlen(ORDER), ORDER);
    GString *answer = visit("192.0.2.1", request, strlen(request));
    cJSON *seat = cJSON_Parse(strchr(answer->str, '{'));
    REQUIRE(json_member(seat, "token") != NULL);
    fill_in(bytes, length, '@', json_text(seat, "room_code", NULL));
    fill_in(bytes, length, '$', json_text(seat, "token", NULL));
    cJSON_Delete(seat);
    g_string_free(answer, true);
    g_free(request);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const PEERS[] = {"127.0.0.1", "10.0.0.1", "203.0.113.7"};
    if (size < 2 || size > BODY_LIMIT) {
        return 0;
    }
    if (server.web == NULL) {
        start_server();
    }
    open_hub();
    char *bytes = g_memdup2(data, size);
    const char *end = bytes + size;
    if (memchr(bytes, '@', size) != NULL || memchr(bytes, '$', size) != NULL) {
        make_room(bytes, size);
    }
    const char *start = bytes + 1;
    for (int count = 0; count < CONNECTION_LIMIT && start < end; count++) {
        const char *next = memmem(start, end - start, NEXT_CONNECTION, strlen(NEXT_CONNECTION));
        GString *answer =
            visit(PEERS[data[0] % G_N_ELEMENTS(PEERS)], start, (next != NULL ? next : end) - start);
        check_response(answer);
        REQUIRE(!holds(answer, HIDDEN_TEXT));
        g_string_free(answer, true);
        start = next != NULL ? next + strlen(NEXT_CONNECTION) : end;
    }
    g_free(bytes);
    close_hub();
    return 0;
}
