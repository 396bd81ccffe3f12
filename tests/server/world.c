/* The fake edge. Its guests check each message as it comes. */
#include "server/world.h"

#include "store/postgres/postgres.h"
#include "json/base64.h"

#include <escape/save.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ROOM_LIMIT = 1000
};

typedef struct Answer {
    int status;
    cJSON *body;
} Answer;

uint32_t world_roll(World *world, uint32_t sides) {
    world->dice = world->dice * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)(world->dice >> 33) % sides;
}

static void draw(void *world, void *bytes, size_t count) {
    for (size_t index = 0; index < count; index++) {
        ((uint8_t *)bytes)[index] = (uint8_t)world_roll(world, 256);
    }
}

static int64_t number_in(const cJSON *object, const char *key) {
    int64_t number = 0;
    assert_true(json_read_integer(json_member(object, key), 0, INT32_MAX, &number));
    return number;
}

static void hear_update(Guest *guest, const cJSON *message, const cJSON *payload) {
    assert_int_equal(number_in(message, "version"), ++guest->version);
    if (json_member(payload, "delta") != NULL) {
        assert_true(guest->is_welcomed);
        assert_true(mirror_read_delta(&guest->mirror, json_member(payload, "delta")));
        return;
    }
    assert_true(mirror_read_view(&guest->mirror, json_member(payload, "view")));
    if (!guest->is_welcomed) {
        guest->is_welcomed = true;
        guest->seq = number_in(payload, "last_seq");
        assert_true(guest->seq >= guest->acknowledged);
        guest->acknowledged = guest->seq;
    }
}

static void hear_save(Guest *guest, const cJSON *payload) {
    uint8_t save[ESCAPE_SAVE_BYTES];
    size_t length = 0;
    escape_game *game = malloc(escape_game_size(NULL));
    assert_true(base64_decode(json_text(payload, "save", ""), save, sizeof save, &length));
    assert_int_equal(escape_game_load(save, length, game, escape_game_size(NULL), &game),
                     ESCAPE_OK);
    guest->saved.size = sizeof guest->saved;
    escape_game_status(game, &guest->saved);
    free(game);
}

static void hear(void *socket, const char *text, size_t length) {
    Guest *guest = socket;
    assert_true(guest->is_connected);
    cJSON *message = json_parse_object(text, length);
    assert_non_null(message);
    const char *type = json_text(message, "type", "");
    const cJSON *payload = json_member(message, "payload");
    if (strcmp(type, "state_update") == 0) {
        hear_update(guest, message, payload);
    } else if (strcmp(type, "ack") == 0) {
        assert_in_range(number_in(payload, "seq"), guest->acknowledged, guest->seq);
        guest->acknowledged = number_in(payload, "seq");
    } else if (strcmp(type, "error") == 0) {
        snprintf(guest->error, sizeof guest->error, "%s", json_text(payload, "code", ""));
    } else if (strcmp(type, "puzzle_solved") == 0) {
        guest->solves_heard++;
    } else if (strcmp(type, "save") == 0) {
        hear_save(guest, payload);
    } else if (strcmp(json_text(payload, "name", ""), "timing_changed") == 0) {
        snprintf(guest->timing_news, sizeof guest->timing_news, "%s",
                 json_text(payload, "caption", ""));
    }
    cJSON_Delete(message);
}

static void hang_up(void *socket) {
    Guest *guest = socket;
    guest->is_connected = false;
    guest->is_welcomed = false;
}

static void respond(void *socket, int status, const char *type, const char *body, size_t length) {
    (void)type;
    Answer *answer = socket;
    assert_int_equal(answer->status, 0);
    *answer = (Answer){status, json_parse_object(body, length)};
}

static void warn(void *context, const char *room, const char *problem) {
    (void)room;
    (void)problem;
    ((World *)context)->warnings++;
}

static bool ask(void *context, const Question *question, const char *body) {
    World *world = context;
    cJSON *request = json_parse_object(body, strlen(body));
    assert_string_equal(json_text(request, "model", ""), world->adviser.models[question->model]);
    cJSON_Delete(request);
    world->question = *question;
    world->question_count++;
    return true;
}

Edge world_edge(World *world) {
    return (Edge){.context = world,
                  .send = hear,
                  .hang_up = hang_up,
                  .respond = respond,
                  .draw = draw,
                  .warn = warn,
                  .ask = ask};
}

void world_crash(World *world) {
    hub_destroy(world->hub);
    for (size_t index = 0; index < sizeof world->guests / sizeof *world->guests; index++) {
        hang_up(&world->guests[index]);
    }
    Edge edge = world_edge(world);
    world->hub = hub_create(&edge,
                            &(HubSettings){.room_limit = ROOM_LIMIT,
                                           .lease_ms = world->lease_ms,
                                           .adviser = world->adviser,
                                           .keeps_timelines = true},
                            world->now);
    assert_non_null(world->hub);
}

static Store *open_empty_store(void) {
    char problem[STORE_PROBLEM_SIZE];
    const char *url = getenv("ESCAPE_TEST_POSTGRES");
    Store *store = store_open(url != NULL ? url : ":memory:", problem);
    if (store != NULL && store->postgres != NULL) {
        postgres_execute(store->postgres, "DELETE FROM rooms; DELETE FROM handovers");
    }
    return store;
}

int world_set_up(void **state) {
    World *world = calloc(1, sizeof *world);
    if (world == NULL) {
        return -1;
    }
    *state = world;
    world->store = open_empty_store();
    world->now = (Instant){.steady_ms = 5000, .wall_ms = INT64_C(1700000000000)};
    world_crash(world);
    return world->store != NULL ? 0 : -1;
}

int world_tear_down(void **state) {
    World *world = *state;
    int warnings = world->warnings;
    hub_destroy(world->hub);
    store_close(world->store);
    for (size_t index = 0; index < sizeof world->guests / sizeof *world->guests; index++) {
        mirror_clear(&world->guests[index].mirror);
    }
    free(world);
    return -warnings;
}

void world_wait(World *world, int64_t span_ms) {
    world->now.steady_ms += span_ms;
    world->now.wall_ms += span_ms;
    hub_advance(world->hub, world->now);
    assert_true(hub_deadline(world->hub) > world->now.steady_ms);
}

void world_commit(World *world) {
    char problem[STORE_PROBLEM_SIZE];
    for (Job *jobs = hub_take_jobs(world->hub); jobs != NULL; jobs = hub_take_jobs(world->hub)) {
        assert_true(store_run(world->store, jobs, problem));
        hub_finish_jobs(world->hub, jobs);
    }
}

void world_fail_commit(World *world) {
    hub_finish_jobs(world->hub, hub_take_jobs(world->hub));
}

static int keep_answer(World *world, Guest *guest, Answer *answer) {
    world_commit(world);
    if (json_member(answer->body, "token") != NULL) {
        snprintf(guest->token, TOKEN_SIZE, "%s", json_text(answer->body, "token", ""));
        snprintf(world->code, ROOM_CODE_SIZE, "%s", json_text(answer->body, "room_code", ""));
        guest->acknowledged = 0;
    }
    cJSON_Delete(answer->body);
    return answer->status;
}

int world_create(World *world, Guest *guest, const char *body) {
    Answer answer = {0};
    Caller caller = {.socket = &answer};
    hub_create_room(world->hub, &caller, body, strlen(body));
    return keep_answer(world, guest, &answer);
}

int world_join(World *world, Guest *guest) {
    static const char BODY[] = "{\"player_name\":\"Ben\"}";
    Answer answer = {0};
    Caller caller = {.socket = &answer};
    hub_join_room(world->hub, &caller, world->code, BODY, strlen(BODY));
    return keep_answer(world, guest, &answer);
}

void world_gather(World *world, const char *profile) {
    char body[512];
    snprintf(body, sizeof body,
             "{\"player_name\":\"Ada\",\"puzzle\":\"trunk_lock\",\"profile\":%s}", profile);
    assert_int_equal(world_create(world, &world->guests[0], body), 200);
    assert_int_equal(world_join(world, &world->guests[1]), 200);
    guest_say_hello(world, &world->guests[0]);
    guest_say_hello(world, &world->guests[1]);
    world_commit(world);
}

void world_begin(World *world) {
    guest_act(world, &world->guests[0], "lobby.ready", "press", "null");
    guest_act(world, &world->guests[1], "lobby.ready", "press", "null");
    world_commit(world);
}

void world_play(World *world) {
    world_gather(world, "null");
    world_begin(world);
}

void guest_send(World *world, Guest *guest, const char *text) {
    hub_receive(world->hub, &guest->client, text, strlen(text));
}

void guest_say_hello(World *world, Guest *guest) {
    assert_false(guest->is_connected);
    guest->client = (Client){.socket = guest};
    memcpy(guest->client.code, world->code, ROOM_CODE_SIZE);
    guest->is_connected = true;
    guest->version = 0;
    char text[128];
    snprintf(text, sizeof text, "{\"type\":\"hello\",\"payload\":{\"token\":\"%s\"%s}}",
             guest->token, guest->asks_for_extended_timing ? ",\"extended_timing\":true" : "");
    guest_send(world, guest, text);
}

void guest_leave(World *world, Guest *guest) {
    hang_up(guest);
    hub_client_left(world->hub, &guest->client);
}

void guest_act(World *world, Guest *guest, const char *node, const char *verb, const char *value) {
    char text[512];
    snprintf(text, sizeof text,
             "{\"type\":\"player_action\",\"payload\":{\"seq\":%" PRId64 ",\"scene\":%" PRIu32
             ",\"node\":\"%s\",\"verb\":\"%s\",\"value\":%s}}",
             ++guest->seq, guest->mirror.view.scene, node, verb, value);
    guest_send(world, guest, text);
}

const escape_node *guest_node(const Guest *guest, const char *id) {
    return escape_view_find(mirror_view(&guest->mirror), id);
}
