/* Sends each line of the input to a room in play. A line's first byte says who sends it, or what
 * else happens. Whatever is sent, the server must answer in JSON and lose no room. Only
 * a damaged entry of its own, in the store's log, may cost a room. */
#include "harness.h"

#include "rooms/hub.h"
#include "store/sqlite/sqlite.h"
#include "json/reader.h"

typedef struct Rig {
    Hub *hub;
    Store *store;
    Instant now;
    uint64_t dice;
    Client clients[3]; /* two players and a stranger */
    char code[ROOM_CODE_SIZE];
    char token[TOKEN_SIZE]; /* the last one given out */
    char tokens[ESCAPE_SEAT_COUNT][TOKEN_SIZE];
    Question question; /* that the model has yet to answer, unless its number is 0 */
    bool is_damaged;
} Rig;

static void hear(void *socket, const char *text, size_t length) {
    cJSON *message = json_parse_object(text, length);
    const char *type = json_text(message, "type", NULL);
    REQUIRE(type != NULL && g_utf8_validate(text, (gssize)length, NULL));
    if (((Client *)socket)->state != CLIENT_SEATED) {
        REQUIRE(strcmp(type, "error") == 0 || strcmp(type, "heartbeat") == 0 ||
                strcmp(type, "knocking") == 0);
    }
    cJSON_Delete(message);
}

static void hang_up(void *socket) {
    REQUIRE(((Client *)socket)->state == CLIENT_GONE);
}

static void respond(void *socket, int status, const char *type, const char *text, size_t length) {
    (void)type;
    Rig *rig = socket;
    cJSON *body = json_parse_object(text, length);
    REQUIRE(json_member(body, status < 400 ? "token" : "error") != NULL);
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
    if (!((Rig *)context)->is_damaged && !g_str_has_prefix(problem, "the model ")) {
        report_fault(problem, room, 0);
    }
}

static bool ask_model(void *context, const Question *question, const char *body) {
    cJSON *prompt = json_parse_object(body, strlen(body));
    REQUIRE(json_member(prompt, "messages") != NULL);
    cJSON_Delete(prompt);
    ((Rig *)context)->question = *question;
    return true;
}

static void answer_as_model(Rig *rig, int status, const char *body, size_t length) {
    Question question = rig->question;
    rig->question.number = 0;
    if (question.number != 0) {
        Reply reply = reply_read(status, body, length, "");
        hub_hear_reply(rig->hub, &question, &reply);
    }
}

/* A row of any bytes, as a failing disk might leave. It may begin with the room's own code. */
static void add_log_row(Rig *rig, bool is_rooms, const char *bytes, size_t length) {
    Buffer *row = &rig->store->sqlite->log_row;
    buffer_append(row, rig->code, is_rooms ? strlen(rig->code) + 1 : 0);
    buffer_append(row, bytes, length);
    rig->is_damaged |=
        row->length > 0 && memmem(row->bytes, row->length, rig->code, strlen(rig->code)) != NULL;
    sqlite_log_flush(rig->store->sqlite);
}

static void commit(Rig *rig) {
    char problem[STORE_PROBLEM_SIZE];
    for (Job *jobs = hub_take_jobs(rig->hub); jobs != NULL; jobs = hub_take_jobs(rig->hub)) {
        REQUIRE(store_run(rig->store, jobs, problem));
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
                 .warn = warn,
                 .ask = ask_model};
    HubSettings settings = {
        .room_limit = 100,
        .adviser = {.models = {"first", "fallback"}, .hourly_budget = 9, .room_budget = 6}};
    rig->question.number = 0;
    rig->hub = hub_create(&edge, &settings, rig->now);
    REQUIRE(rig->hub != NULL);
}

static void seat_players(Rig *rig) {
    say_hello(rig, 0, rig->tokens[0]);
    say_hello(rig, 1, rig->tokens[1]);
    commit(rig);
}

static void play_line(void *context, const ScriptLine *line) {
    Rig *rig = context;
    char kind = line->kind;
    const char *text = line->text;
    size_t length = line->length;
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
    case 'M':
    case 'N':
        answer_as_model(rig, kind == 'M' ? 200 : 429, text, length);
        break;
    case 'D':
    case 'E':
        add_log_row(rig, kind == 'D', text, length);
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
    bool has_puzzle = escape_puzzle_describe(puzzle, &info) == ESCAPE_OK;
    char body[128];
    snprintf(body, sizeof body, "{\"player_name\":\"Ada\",\"%s\":\"%s\",\"profile\":%s}",
             has_puzzle ? "puzzle" : "mode", has_puzzle ? info.id : "story",
             choice >= 'a' ? "{\"use_model\":true,\"coach\":true}" : "null");
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        ask(rig, seat == 1, body, strlen(body));
        memcpy(rig->tokens[seat], rig->token, TOKEN_SIZE);
    }
    seat_players(rig);
}

/* The first byte picks the puzzle. From 'a' on, the couple have asked for a model. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    char problem[STORE_PROBLEM_SIZE];
    Rig rig = {.store = store_open(":memory:", problem), .now = {1, 1}};
    REQUIRE(rig.store != NULL);
    start_hub(&rig);
    open_room(&rig, data[0]);
    play_script(data + 1, size - 1, play_line, &rig);
    /* All that was journalled must play back. */
    commit(&rig);
    start_hub(&rig);
    seat_players(&rig);
    hub_destroy(rig.hub);
    store_close(rig.store);
    return 0;
}
