/* When commits begin, and what the store's log gives back. */
#include "server/world.h"

#include <string.h>

#define SECOND_MS INT64_C(1000)
#define HOUR_MS (3600 * SECOND_MS)

static int64_t commit_wait_ms(const World *world) {
    return hub_commit_deadline(world->hub) - world->now.steady_ms;
}

static void come_back(World *world, Guest *guest) {
    guest_say_hello(world, guest);
    world_commit(world);
    assert_true(guest->is_welcomed);
}

static void a_commit_gathers_for_longer_when_nobody_waits_for_it(void **state) {
    World *world = *state;
    Guest *ada = &world->guests[0];
    Guest *ben = &world->guests[1];
    world_play(world);
    assert_int_equal(hub_commit_deadline(world->hub), INT64_MAX);
    ada->client.takes_batches = true;
    guest_act(world, ada, "dial.1", "set", "4");
    assert_int_equal(commit_wait_ms(world), 100);
    guest_act(world, ben, "dial.2", "set", "7");
    assert_int_equal(commit_wait_ms(world), 5);
    world_commit(world);

    ben->client.takes_batches = true;
    guest_act(world, ada, "dial.3", "set", "2");
    guest_act(world, ben, "dial.4", "set", "9");
    guest_act(world, ben, "latch", "press", "null");
    assert_int_equal(commit_wait_ms(world), 100);
    world_commit(world);
    world_wait(world, 4 * SECOND_MS);
    assert_int_equal(ada->solves_heard, 0);
    assert_int_equal(commit_wait_ms(world), 5 - 4 * SECOND_MS);
}

static void each_room_gets_back_its_own_actions_from_the_log(void **state) {
    World *world = *state;
    Guest *ada = &world->guests[0];
    static const int STEPS[] = {3, 256 + 8, 5};
    struct {
        char code[ROOM_CODE_SIZE];
        char token[TOKEN_SIZE];
    } rooms[3];
    for (int room = 0; room < 3; room++) {
        world_play(world);
        for (int step = 0; step < STEPS[room]; step++) {
            guest_act(world, ada, "dial.1", "step", "1");
            world_commit(world);
        }
        memcpy(rooms[room].code, world->code, ROOM_CODE_SIZE);
        memcpy(rooms[room].token, ada->token, TOKEN_SIZE);
        world_crash(world);
    }
    for (int room = 0; room < 3; room++) {
        memcpy(world->code, rooms[room].code, ROOM_CODE_SIZE);
        memcpy(ada->token, rooms[room].token, TOKEN_SIZE);
        ada->acknowledged = 0;
        come_back(world, ada);
        assert_int_equal(ada->seq, 1 + STEPS[room]);
        assert_int_equal(guest_node(ada, "dial.1")->value, STEPS[room] % 10);
        guest_leave(world, ada);
    }
}

static void a_room_that_leaves_memory_during_a_hello_is_read_after_all(void **state) {
    World *world = *state;
    Guest *ada = &world->guests[0];
    world_play(world);
    guest_act(world, ada, "dial.1", "set", "5");
    guest_leave(world, ada);
    guest_leave(world, &world->guests[1]);
    world_commit(world);
    world_wait(world, HOUR_MS);
    guest_say_hello(world, ada);

    char problem[STORE_PROBLEM_SIZE];
    Job *jobs = hub_take_jobs(world->hub);
    assert_true(store_run(world->store, jobs, problem));
    hub_finish_jobs(world->hub, jobs);
    assert_int_equal(hub_counts(world->hub).rooms_live, 0);
    world_commit(world);
    assert_int_equal(guest_node(ada, "dial.1")->value, 5);
}

static void a_calendar_that_leaps_does_not_expire_a_game_in_play(void **state) {
    World *world = *state;
    Guest *ada = &world->guests[0];
    world_play(world);
    guest_leave(world, ada);
    world_commit(world);
    world->now.wall_ms += 1000 * HOUR_MS;
    world_wait(world, 1);
    come_back(world, ada);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_WORLD(a_commit_gathers_for_longer_when_nobody_waits_for_it),
        IN_WORLD(each_room_gets_back_its_own_actions_from_the_log),
        IN_WORLD(a_room_that_leaves_memory_during_a_hello_is_read_after_all),
        IN_WORLD(a_calendar_that_leaps_does_not_expire_a_game_in_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
