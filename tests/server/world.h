/* A hub and a store, with a clock, sockets and commits that the test works by hand. The store is
 * SQLite in memory, or the PostgreSQL that ESCAPE_TEST_POSTGRES names, which is emptied. */
#ifndef TESTS_SERVER_WORLD_H
#define TESTS_SERVER_WORLD_H

#include "rooms/hub.h"
#include "store/store.h"
#include "json/mirror.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* A client, and all that it has been told. */
typedef struct Guest {
    Client client;
    bool is_connected;
    bool is_welcomed;
    char token[TOKEN_SIZE];
    Mirror mirror;
    int64_t version;
    int64_t seq;
    int64_t acknowledged;
    int solves_heard;
    char error[32];                        /* the last code */
    bool asks_for_extended_timing;         /* in its hello */
    char timing_news[ESCAPE_CAPTION_SIZE]; /* the last */
    escape_status saved;                   /* of the last save that it was sent */
} Guest;

typedef struct World {
    Hub *hub;
    Store *store;
    Instant now;
    uint64_t dice;
    int warnings;
    char code[ROOM_CODE_SIZE]; /* of the last room created */
    Guest guests[3];
    AdviserSettings adviser; /* this and the lease are for the next hub */
    int64_t lease_ms;
    Question question; /* the latest */
    int question_count;
} World;

/* For cmocka. */
int world_set_up(void **state);
int world_tear_down(void **state);
#define IN_WORLD(test) cmocka_unit_test_setup_teardown(test, world_set_up, world_tear_down)

uint32_t world_roll(World *world, uint32_t sides);
Edge world_edge(World *world);

void world_wait(World *world, int64_t span_ms);

/* Runs the jobs that are waiting, and any that they lead to. */
void world_commit(World *world);

/* Tells the hub that the jobs that are waiting have failed. */
void world_fail_commit(World *world);

/* Loses the hub and its sockets, as kill -9 would. */
void world_crash(World *world);

/* These commit, keep the guest's token, and return the status. */
int world_create(World *world, Guest *guest, const char *body);
int world_join(World *world, Guest *guest);

/* Seats the first two guests in a lobby, with a profile in JSON; and starts the trunk's lock. */
void world_gather(World *world, const char *profile);
void world_begin(World *world);

/* Both, with no profile. */
void world_play(World *world);

void guest_say_hello(World *world, Guest *guest);
void guest_leave(World *world, Guest *guest);
void guest_send(World *world, Guest *guest, const char *text);

/* Sends the next number. `value` is JSON. */
void guest_act(World *world, Guest *guest, const char *node, const char *verb, const char *value);

const escape_node *guest_node(const Guest *guest, const char *id);

#endif
