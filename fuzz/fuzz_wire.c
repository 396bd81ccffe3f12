/* Sends each line of the input to a room in play. A line's first byte says who sends it, or what
 * else happens. Whatever is sent, the server must answer in JSON and lose no room. */
#include "rooms/hub.h"
#include "store/store.h"
#include "json/reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct Rig {
    Hub *hub;
    Store *store;
    Instant now;
    uint64_t dice;
    Client clients[3]; /* two players and a stranger */
    char code[ROOM_CODE_SIZE];
    char token[TOKEN_SIZE]; /* the last one given out */
    char tokens[ESCAPE_SEAT_COUNT][TOKEN_SIZE];
} Rig;

static void require(bool condition) {
    if (!condition) {
        abort();
    }
}

static void hear(void *socket, const char *text, size_t length) {
    cJSON *message = json_parse_object(text, length);
    const char *type = json_text(message, "type", NULL);
    require(type != NULL);
    if (((Client *)socket)->state != CLIENT_SEATED) {
        require(strcmp(type, "error") == 0 || strcmp(type, "heartbeat") == 0 ||
                strcmp(type, "knocking") == 0);
    }
    cJSON_Delete(message);
}

static void hang_up(void *socket) {
    require(((Client *)socket)->state == CLIENT_GONE);
}

static void respond(void *socket, int status, const char *type, const char *text, size_t length) {
    (void)type;
    Rig *rig = socket;
    cJSON *body = json_parse_object(text, length);
    require(json_member(body, status < 400 ? "token" : "error") != NULL);
    if (status < 400) {
        snprintf(rig->token, TOKEN_SIZE, "%s", json_text(body, "token", ""));
    }
    if (rig->code[0] == '\0') {
        snprintf(rig->code, ROOM_CODE_SIZE, "%s", json_text(body, "room_code", ""));
    }
    cJSON_Delete(body);
}

static void draw(void *context, void *bytes, size_t count) {
    Rig *rig = context;
    for (size_t index = 0; index < count; index++) {
        rig->dice = rig->dice * UINT64_C(6364136223846793005) + 1;
        ((uint8_t *)bytes)[index] = (uint8_t)(rig->dice >> 56);
    }
}

static void warn(void *context, const char *room, const char *problem) {
    (void)context;
    fprintf(stderr, "room %s: %s\n", room, problem);
    abort();
}

static void commit(Rig *rig) {
    char problem[STORE_PROBLEM_SIZE];
    for (Job *jobs = hub_take_jobs(rig->hub); jobs != NULL; jobs = hub_take_jobs(rig->hub)) {
        require(store_run(rig->store, jobs, problem));
        hub_finish_jobs(rig->hub, jobs);
    }
}

static void ask(Rig *rig, bool is_join, const char *body, size_t length) {
    Caller caller = {.socket = rig};
    if (is_join) {
        hub_join_room(rig->hub, &caller, rig->code, body, length);
    } else {
        hub_create_room(rig->hub, &caller, body, length);
    }
    commit(rig);
}

static Client *reconnect(Rig *rig, int number) {
    Client *client = &rig->clients[number];
    hub_client_left(rig->hub, client);
    *client = (Client){.socket = client};
    memcpy(client->code, rig->code, ROOM_CODE_SIZE);
    return client;
}

static void say_hello(Rig *rig, int number, const char *token) {
    char text[128];
    snprintf(text, sizeof text, "{\"type\":\"hello\",\"payload\":{\"token\":\"%s\"}}", token);
    hub_receive(rig->hub, reconnect(rig, number), text, strlen(text));
}

static void start_hub(Rig *rig) {
    hub_destroy(rig->hub);
    memset(rig->clients, 0, sizeof rig->clients);
    Edge edge = {.context = rig,
                 .send = hear,
                 .hang_up = hang_up,
                 .respond = respond,
                 .draw = draw,
                 .warn = warn};
    rig->hub = hub_create(&edge, &(HubSettings){.room_limit = 100}, rig->now);
    require(rig->hub != NULL);
}

static void seat_players(Rig *rig) {
    say_hello(rig, 0, rig->tokens[0]);
    say_hello(rig, 1, rig->tokens[1]);
    commit(rig);
}

static void play_line(Rig *rig, char kind, const char *text, size_t length) {
    switch (kind) {
    case 'A':
    case 'B':
        if (rig->clients[kind - 'A'].socket != NULL) {
            hub_receive(rig->hub, &rig->clients[kind - 'A'], text, length);
        }
        break;
    case 'S':
        hub_receive(rig->hub, reconnect(rig, 2), text, length);
        break;
    case 'C':
    case 'J':
        ask(rig, kind == 'J', text, length);
        break;
    case 'H':
        say_hello(rig, 2, rig->token);
        break;
    case 'L':
        hub_client_left(rig->hub, &rig->clients[length % 3]);
        break;
    case 'T':
        rig->now.steady_ms += (int64_t)(length * length) * 100;
        hub_advance(rig->hub, rig->now);
        break;
    case 'K':
        start_hub(rig);
        seat_players(rig);
        break;
    default:
        commit(rig);
    }
}

static void open_room(Rig *rig, uint8_t choice) {
    escape_puzzle_info info = {.size = sizeof info};
    const escape_puzzle *puzzle = escape_puzzle_at(choice % 32);
    char body[128] = "{\"player_name\":\"Ada\"}";
    if (puzzle != NULL && escape_puzzle_describe(puzzle, &info) == ESCAPE_OK) {
        snprintf(body, sizeof body, "{\"player_name\":\"Ada\",\"puzzle\":\"%s\"}", info.id);
    }
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        ask(rig, seat == 1, body, strlen(body));
        memcpy(rig->tokens[seat], rig->token, TOKEN_SIZE);
    }
    seat_players(rig);
}

/* The first byte picks the puzzle. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    char problem[STORE_PROBLEM_SIZE];
    Rig rig = {.store = store_open(":memory:", problem), .now = {1, 1}};
    require(rig.store != NULL);
    start_hub(&rig);
    open_room(&rig, data[0]);
    for (size_t start = 1; start < size;) {
        const uint8_t *end = memchr(data + start, '\n', size - start);
        size_t length = end != NULL ? (size_t)(end - data) - start : size - start;
        play_line(&rig, (char)data[start], (const char *)data + start + 1,
                  length > 0 ? length - 1 : 0);
        start += length + 1;
    }
    /* All that was journalled must play back. */
    commit(&rig);
    start_hub(&rig);
    seat_players(&rig);
    hub_destroy(rig.hub);
    store_close(rig.store);
    return 0;
}
