/* The rooms' promises about order and time, which a real socket cannot hold still enough to see. */
#include "server/world.h"

#include <string.h>

#define SECOND_MS INT64_C(1000)
#define MINUTE_MS (60 * SECOND_MS)
#define HOUR_MS (60 * MINUTE_MS)
#define VERDICT_MS (4 * SECOND_MS)

static void try_the_answer(World *world) {
    Guest *ada = &world->guests[0];
    Guest *ben = &world->guests[1];
    guest_act(world, ada, "dial.1", "set", "4");
    guest_act(world, ben, "dial.2", "set", "7");
    guest_act(world, ada, "dial.3", "set", "2");
    guest_act(world, ben, "dial.4", "set", "9");
    guest_act(world, ben, "latch", "press", "null");
    world_commit(world);
}

static void the_view_comes_at_once_and_the_ack_after_the_commit(void **state) {
    World *world = *state;
    Guest *ada = &world->guests[0];
    world_play(world);
    guest_act(world, ada, "dial.1", "set", "5");
    guest_act(world, ada, "dial.3", "set", "6");
    assert_int_equal(guest_node(ada, "dial.3")->value, 6);
    assert_int_equal(ada->acknowledged, 1);
    world_commit(world);
    assert_int_equal(ada->acknowledged, 3);
}

static void a_solve_is_shown_only_once_it_is_stored(void **state) {
    World *world = *state;
    Guest *ada = &world->guests[0];
    world_play(world);
    try_the_answer(world);
    int64_t version = ada->version;
    world_wait(world, VERDICT_MS);
    guest_send(world, ada, "{\"type\":\"request_view\"}");
    assert_int_equal(ada->version, version);
    assert_int_equal(ada->solves_heard, 0);
    world_commit(world);
    assert_int_equal(ada->version, version + 1);
    assert_int_equal(ada->solves_heard, 1);
}

static void a_failed_commit_is_never_acknowledged(void **state) {
    World *world = *state;
    Guest *ada = &world->guests[0];
    world_play(world);
    guest_act(world, ada, "dial.1", "set", "5");
    world_fail_commit(world);
    assert_false(ada->is_connected);
    guest_say_hello(world, ada);
    world_fail_commit(world);
    assert_string_equal(ada->error, "UNAVAILABLE");
    guest_say_hello(world, ada);
    world_commit(world);
    assert_int_equal(ada->acknowledged, 1);
    assert_int_equal(guest_node(ada, "dial.1")->value, 0);
}

static void a_returning_player_waits_for_what_they_sent_to_be_stored(void **state) {
    World *world = *state;
    Guest *ada = &world->guests[0];
    Guest *again = &world->guests[2];
    world_play(world);
    memcpy(again->token, ada->token, TOKEN_SIZE);
    guest_say_hello(world, again);
    char problem[STORE_PROBLEM_SIZE];
    Job *claim = hub_take_jobs(world->hub);
    guest_act(world, ada, "dial.1", "set", "5");
    assert_true(store_run(world->store, claim, problem));
    hub_finish_jobs(world->hub, claim);
    assert_string_equal(ada->error, "REPLACED");
    assert_false(again->is_welcomed);
    world_commit(world);
    assert_int_equal(again->seq, 2);
}

static void a_snapshot_is_taken_every_256_actions(void **state) {
    World *world = *state;
    world_play(world);
    char problem[STORE_PROBLEM_SIZE];
    int snapshots = 0;
    for (int count = 0; count < 2 * 256; count++) {
        guest_act(world, &world->guests[0], "dial.1", "step", "1");
        Job *write = hub_take_jobs(world->hub);
        assert_true((write->snapshot.length > 0) != (write->journal.length > 0));
        snapshots += write->snapshot.length > 0;
        assert_true(store_run(world->store, write, problem));
        hub_finish_jobs(world->hub, write);
    }
    assert_int_equal(snapshots, 2);
}

static void a_congested_client_gets_one_delta_for_all_it_missed(void **state) {
    World *world = *state;
    Guest *ben = &world->guests[1];
    world_play(world);
    int64_t version = ben->version;
    ben->client.is_congested = true;
    for (int count = 0; count < 60; count++) {
        guest_send(world, &world->guests[0],
                   "{\"type\":\"chat_message\",\"payload\":{\"text\":\"Hello\"}}");
    }
    hub_client_drained(&ben->client);
    assert_int_equal(ben->version, version + 1);
    assert_non_null(guest_node(ben, "chat.60"));
    assert_null(guest_node(ben, "chat.10"));
}

static void the_game_waits_for_a_partner_gone_twenty_seconds(void **state) {
    World *world = *state;
    Guest *ada = &world->guests[0];
    world_play(world);
    guest_leave(world, &world->guests[1]);
    world_wait(world, 20 * SECOND_MS - 1);
    assert_null(guest_node(ada, "waiting"));
    assert_int_equal(hub_deadline(world->hub), world->now.steady_ms + 1);
    world_wait(world, 1);
    assert_non_null(guest_node(ada, "waiting"));
    guest_say_hello(world, &world->guests[1]);
    world_commit(world);
    assert_null(guest_node(ada, "waiting"));
}

static void pass_minutes(World *world, int minutes) {
    for (int minute = 0; minute < minutes; minute++) {
        world_wait(world, MINUTE_MS);
        world_commit(world);
    }
}

static void seats_are_kept_for_a_day_after_the_last_player_leaves(void **state) {
    World *world = *state;
    Guest *ada = &world->guests[0];
    world_play(world);
    guest_act(world, ada, "dial.1", "set", "5");
    guest_leave(world, &world->guests[1]);
    pass_minutes(world, 25 * 60);
    assert_true(ada->is_connected);

    guest_leave(world, ada);
    pass_minutes(world, 24 * 60 - 1);
    assert_int_equal(hub_counts(world->hub).rooms_live, 0);
    guest_say_hello(world, ada);
    world_commit(world);
    assert_true(ada->is_welcomed);
    assert_int_equal(guest_node(ada, "dial.1")->value, 5);

    guest_leave(world, ada);
    pass_minutes(world, 24 * 60);
    guest_say_hello(world, ada);
    assert_int_equal(world_join(world, &world->guests[2]), 404);
    assert_string_equal(ada->error, "UNAUTHORIZED");
    pass_minutes(world, 10);
    assert_int_equal(hub_counts(world->hub).rooms_stored, 0);
}

static void the_time_when_no_server_ran_does_not_count(void **state) {
    World *world = *state;
    Guest *ada = &world->guests[0];
    world_play(world);
    world_wait(world, 7 * SECOND_MS);
    guest_act(world, ada, "dial.1", "set", "5");
    world_commit(world);
    world_crash(world);
    world_wait(world, HOUR_MS);
    guest_say_hello(world, ada);
    world_commit(world);
    assert_int_equal(ada->mirror.view.time_ms, 7 * SECOND_MS);
}

static void after_a_crash_the_first_player_back_may_send_again(void **state) {
    World *world = *state;
    Guest *ada = &world->guests[0];
    world_play(world);
    guest_act(world, ada, "dial.1", "set", "5");
    world_crash(world);
    guest_say_hello(world, ada);
    world_commit(world);
    guest_act(world, ada, "dial.1", "set", "5");
    assert_int_equal(guest_node(ada, "dial.1")->value, 5);
    world_wait(world, 20 * SECOND_MS);
    assert_non_null(guest_node(ada, "waiting"));
}

static void a_drawing_is_recovered_from_the_journal_and_from_a_snapshot(void **state) {
    World *world = *state;
    Guest *ada = &world->guests[0];
    world_play(world);
    guest_act(world, ada, "tools.photo", "press", "null");
    guest_act(world, ada, "photo.1", "press", "null");
    guest_act(world, ada, "canvas", "draw", "{\"points\":[1,2,3,4,5,6]}");
    for (int crashes = 0; crashes < 2; crashes++) {
        world_commit(world);
        world_crash(world);
        guest_say_hello(world, ada);
        world_commit(world);
        uint32_t point_count = 0;
        for (uint32_t index = 0; index < ada->mirror.view.node_count; index++) {
            point_count += ada->mirror.view.nodes[index].point_count;
        }
        assert_int_equal(point_count, 3);
    }
}

static void a_code_in_use_is_drawn_again(void **state) {
    static const char BODY[] = "{\"player_name\":\"Ada\"}";
    World *world = *state;
    uint64_t dice = world->dice;
    char first[ROOM_CODE_SIZE];
    assert_int_equal(world_create(world, &world->guests[0], BODY), 200);
    memcpy(first, world->code, sizeof first);
    world->dice = dice;
    assert_int_equal(world_create(world, &world->guests[1], BODY), 200);
    assert_string_not_equal(world->code, first);
}

static void nobody_may_knock_for_a_seat_whose_player_is_on_the_way(void **state) {
    World *world = *state;
    assert_int_equal(world_create(world, &world->guests[0], "{\"player_name\":\"Ada\"}"), 200);
    assert_int_equal(world_join(world, &world->guests[1]), 200);
    guest_say_hello(world, &world->guests[0]);
    assert_int_equal(world_join(world, &world->guests[2]), 409);
    world_wait(world, 10 * SECOND_MS);
    assert_int_equal(world_join(world, &world->guests[2]), 202);
}

static Guest *knock(World *world) {
    Guest *visitor = &world->guests[2];
    world_play(world);
    guest_leave(world, &world->guests[1]);
    assert_int_equal(world_join(world, visitor), 202);
    guest_say_hello(world, visitor);
    assert_non_null(guest_node(&world->guests[0], "visitor.admit"));
    return visitor;
}

static void a_visitor_is_turned_away_when_the_owner_returns(void **state) {
    World *world = *state;
    Guest *visitor = knock(world);
    guest_say_hello(world, &world->guests[1]);
    world_commit(world);
    assert_string_equal(visitor->error, "FULL");
    guest_leave(world, &world->guests[1]);
    assert_null(guest_node(&world->guests[0], "visitor.admit"));
}

static void a_knock_is_withdrawn_when_the_visitor_or_the_server_goes(void **state) {
    World *world = *state;
    Guest *ada = &world->guests[0];
    Guest *visitor = knock(world);
    guest_leave(world, visitor);
    assert_null(guest_node(ada, "visitor.admit"));
    guest_say_hello(world, visitor);
    assert_non_null(guest_node(ada, "visitor.admit"));
    world_commit(world);
    world_crash(world);
    guest_say_hello(world, ada);
    world_commit(world);
    assert_null(guest_node(ada, "visitor.admit"));
}

static void an_admitted_visitor_is_seated_only_once_their_token_is_stored(void **state) {
    World *world = *state;
    Guest *visitor = knock(world);
    guest_say_hello(world, &world->guests[1]);
    guest_act(world, &world->guests[0], "visitor.admit", "press", "null");
    assert_false(visitor->is_welcomed);
    world_commit(world);
    assert_true(visitor->is_welcomed);
    assert_string_equal(world->guests[1].error, "UNAUTHORIZED");
    world_crash(world);
    guest_say_hello(world, visitor);
    world_commit(world);
    assert_true(visitor->is_welcomed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_WORLD(the_view_comes_at_once_and_the_ack_after_the_commit),
        IN_WORLD(a_solve_is_shown_only_once_it_is_stored),
        IN_WORLD(a_failed_commit_is_never_acknowledged),
        IN_WORLD(a_returning_player_waits_for_what_they_sent_to_be_stored),
        IN_WORLD(a_snapshot_is_taken_every_256_actions),
        IN_WORLD(a_congested_client_gets_one_delta_for_all_it_missed),
        IN_WORLD(the_game_waits_for_a_partner_gone_twenty_seconds),
        IN_WORLD(seats_are_kept_for_a_day_after_the_last_player_leaves),
        IN_WORLD(the_time_when_no_server_ran_does_not_count),
        IN_WORLD(after_a_crash_the_first_player_back_may_send_again),
        IN_WORLD(a_drawing_is_recovered_from_the_journal_and_from_a_snapshot),
        IN_WORLD(a_code_in_use_is_drawn_again),
        IN_WORLD(nobody_may_knock_for_a_seat_whose_player_is_on_the_way),
        IN_WORLD(a_visitor_is_turned_away_when_the_owner_returns),
        IN_WORLD(a_knock_is_withdrawn_when_the_visitor_or_the_server_goes),
        IN_WORLD(an_admitted_visitor_is_seated_only_once_their_token_is_stored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
