/* A hub whose store is shared: its lease, and handing its rooms over. */
#include "server/world.h"

#include <string.h>
#include <time.h>

enum {
    LEASE_MS = 4000,
    RENEWAL_MS = 500
};

static Guest *play_under_a_lease(World *world) {
    world->lease_ms = LEASE_MS;
    world->now.wall_ms = (int64_t)time(NULL) * 1000; /* PostgreSQL compares it with its own */
    world_crash(world);
    assert_int_equal(hub_readiness(world->hub), HUB_WAITING);
    world_play(world);
    assert_int_equal(hub_readiness(world->hub), HUB_READY);
    return &world->guests[0];
}

static void run(World *world, Job *jobs) {
    char problem[STORE_PROBLEM_SIZE];
    assert_true(store_run(world->store, jobs, problem));
}

static int count_of(const Job *jobs, JobKind kind) {
    int count = 0;
    for (; jobs != NULL; jobs = jobs->next) {
        count += jobs->kind == kind;
    }
    return count;
}

static void an_idle_hub_renews_its_lease(void **state) {
    World *world = *state;
    Guest *ada = play_under_a_lease(world);
    for (int count = 0; count < 3 * LEASE_MS / RENEWAL_MS; count++) {
        assert_int_equal(hub_commit_deadline(world->hub), world->now.steady_ms + RENEWAL_MS);
        world_wait(world, RENEWAL_MS);
        world_commit(world);
    }
    assert_true(ada->is_connected);
}

static void while_a_commit_hangs_the_lease_runs_out(void **state) {
    World *world = *state;
    Guest *ada = play_under_a_lease(world);
    guest_act(world, ada, "dial.1", "step", "3");
    Job *hanging = hub_take_jobs(world->hub);
    guest_act(world, ada, "dial.1", "step", "4");
    world_wait(world, LEASE_MS - 1);
    assert_int_equal(hub_deadline(world->hub), world->now.steady_ms + 1);
    assert_true(ada->is_connected);

    world_wait(world, 1);
    assert_false(ada->is_connected);
    assert_string_equal(ada->error, "UNAVAILABLE");
    assert_int_equal(ada->acknowledged, 1);
    assert_int_equal(hub_counts(world->hub).rooms_live, 0);
    assert_int_equal(hub_readiness(world->hub), HUB_WAITING);

    run(world, hanging);
    hub_finish_jobs(world->hub, hanging);
    guest_say_hello(world, ada);
    world_commit(world);
    assert_int_equal(ada->seq, 2);
    assert_int_equal(guest_node(ada, "dial.1")->value, 3);
}

static void a_room_that_was_read_under_an_old_lease_is_read_again(void **state) {
    World *world = *state;
    Guest *ada = play_under_a_lease(world);
    world_crash(world);
    world_commit(world);
    guest_say_hello(world, ada);
    Job *jobs = hub_take_jobs(world->hub);
    run(world, jobs);
    world_wait(world, LEASE_MS);
    hub_finish_jobs(world->hub, jobs);
    assert_false(ada->is_welcomed);
    world_commit(world);
    assert_true(ada->is_welcomed);
}

static void a_commit_that_lands_after_its_failure_is_fenced_out(void **state) {
    World *world = *state;
    Guest *ada = play_under_a_lease(world);
    guest_act(world, ada, "dial.1", "step", "3");
    Job *jobs = hub_take_jobs(world->hub);
    Job late = *jobs;
    assert_int_equal(late.kind, JOB_WRITE);
    jobs->journal = (Buffer){0};
    hub_finish_jobs(world->hub, jobs);

    guest_say_hello(world, ada);
    world_commit(world);
    assert_int_equal(ada->seq, 1);
    run(world, &late);
    buffer_clear(&late.journal);
    assert_int_equal(late.outcome, JOB_NOT_FOUND);
}

static void with_no_lease_it_asks_for_nothing_else_and_keeps_no_queue(void **state) {
    World *world = *state;
    Guest *ada = play_under_a_lease(world);
    world_wait(world, RENEWAL_MS);
    world_fail_commit(world);
    guest_say_hello(world, ada);
    assert_int_equal(hub_commit_deadline(world->hub), world->now.steady_ms + RENEWAL_MS);

    world_wait(world, RENEWAL_MS);
    Job *jobs = hub_take_jobs(world->hub);
    assert_int_equal(jobs->kind, JOB_RENEW);
    assert_null(jobs->next);
    hub_finish_jobs(world->hub, jobs);
    assert_false(ada->is_connected);
    assert_null(hub_take_jobs(world->hub));
}

static void a_room_is_stored_whole_before_it_is_handed_over(void **state) {
    World *world = *state;
    Guest *ada = play_under_a_lease(world);
    hub_drain(world->hub, world->now.steady_ms + 100, world->now.steady_ms + 200);
    assert_int_equal(hub_readiness(world->hub), HUB_DRAINING);
    guest_act(world, ada, "dial.1", "step", "3");
    world_wait(world, 100);
    guest_act(world, ada, "dial.1", "step", "4");
    assert_int_equal(guest_node(ada, "dial.1")->value, 3);

    Job *jobs = hub_take_jobs(world->hub);
    assert_true(jobs->snapshot.length > 0 && jobs->journal.length == 0);
    run(world, jobs);
    assert_true(ada->is_connected);
    hub_finish_jobs(world->hub, jobs);
    assert_false(ada->is_connected);
    assert_int_equal(ada->acknowledged, 2);
    assert_string_equal(ada->error, "");

    guest_say_hello(world, ada);
    assert_string_equal(ada->error, "UNAVAILABLE");
    assert_null(hub_take_jobs(world->hub));
}

static void a_drain_spreads_its_rooms_over_its_time(void **state) {
    World *world = *state;
    play_under_a_lease(world);
    for (int count = 1; count < 4; count++) {
        guest_leave(world, &world->guests[0]);
        guest_leave(world, &world->guests[1]);
        world_play(world);
    }
    hub_drain(world->hub, world->now.steady_ms + 100, world->now.steady_ms + 500);
    for (int left = 3; left >= 0; left--) {
        world_wait(world, 100);
        world_commit(world);
        assert_int_equal(hub_counts(world->hub).rooms_live, left);
    }
}

static void a_crowd_is_spread_over_several_commits(void **state) {
    enum {
        CROWD = 300
    };
    World *world = *state;
    static Caller callers[2 * CROWD];
    static const char BODY[] = "{\"player_name\":\"Ben\"}";
    world_commit(world);
    for (int index = 0; index < CROWD; index++) {
        callers[index].errand.kind = ERRAND_FETCH;
        hub_run_errand(world->hub, &callers[index]);
        hub_join_room(world->hub, &callers[CROWD + index], "XM4K", BODY, strlen(BODY));
        hub_caller_left(&callers[index]);
        hub_caller_left(&callers[CROWD + index]);
    }
    int joins = 0;
    int fetches = 0;
    for (Job *jobs = hub_take_jobs(world->hub); jobs != NULL; jobs = hub_take_jobs(world->hub)) {
        assert_in_range(count_of(jobs, JOB_FETCH_MEDIA), 1, 4);
        assert_in_range(count_of(jobs, JOB_JOIN), 0, 256);
        fetches += count_of(jobs, JOB_FETCH_MEDIA);
        joins += count_of(jobs, JOB_JOIN);
        hub_finish_jobs(world->hub, jobs);
    }
    assert_int_equal(joins, CROWD);
    assert_int_equal(fetches, CROWD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_WORLD(an_idle_hub_renews_its_lease),
        IN_WORLD(while_a_commit_hangs_the_lease_runs_out),
        IN_WORLD(a_room_that_was_read_under_an_old_lease_is_read_again),
        IN_WORLD(a_commit_that_lands_after_its_failure_is_fenced_out),
        IN_WORLD(with_no_lease_it_asks_for_nothing_else_and_keeps_no_queue),
        IN_WORLD(a_room_is_stored_whole_before_it_is_handed_over),
        IN_WORLD(a_drain_spreads_its_rooms_over_its_time),
        IN_WORLD(a_crowd_is_spread_over_several_commits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
