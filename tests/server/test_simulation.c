/* Seeded runs in which links drop, commits fail and the server dies, at any moment.
 *
 * Each of a seat's actions turns its dial by one, so a dial shows how many were applied. When the
 * faults stop, every action that was wanted must have been applied exactly once.
 */
#include "server/world.h"

enum {
    SEEDS = 24,
    STEPS = 600,
    DIGITS = 10
};

static const char *const DIALS[ESCAPE_SEAT_COUNT] = {"dial.1", "dial.2"};

typedef struct Run {
    World *world;
    int64_t wanted[ESCAPE_SEAT_COUNT]; /* the last number that each seat means to send */
    Job *committing;
} Run;

/* The first number of each seat went on leaving the lobby. */
static void check_dial(const Guest *guest, uint32_t seat) {
    assert_int_equal(guest_node(guest, DIALS[seat])->value, (guest->seq - 1) % DIGITS);
}

/* Does what a client would: comes back if it is cut off, and sends what the server lacks. */
static void tend(Run *run, uint32_t seat) {
    Guest *guest = &run->world->guests[seat];
    if (!guest->is_connected) {
        guest_say_hello(run->world, guest);
    }
    while (guest->is_welcomed && guest_node(guest, "waiting") == NULL &&
           guest->seq < run->wanted[seat]) {
        check_dial(guest, seat);
        guest_act(run->world, guest, DIALS[seat], "step", "1");
    }
}

static void end_commit(Run *run, bool is_stored, bool is_reported) {
    char problem[STORE_PROBLEM_SIZE];
    if (is_stored) {
        assert_true(store_run(run->world->store, run->committing, problem));
    }
    for (Job *job = run->committing; job != NULL && !is_reported; job = job->next) {
        job->outcome = JOB_FAILED;
    }
    hub_finish_jobs(run->world->hub, run->committing);
    run->committing = NULL;
}

static void step(Run *run) {
    World *world = run->world;
    uint32_t seat = world_roll(world, ESCAPE_SEAT_COUNT);
    uint32_t roll = world_roll(world, 100);
    if (roll < 45) {
        run->wanted[seat] += world_roll(world, 4);
        tend(run, seat);
    } else if (roll < 80 && run->committing == NULL) {
        run->committing = hub_take_jobs(world->hub);
    } else if (roll < 80) {
        end_commit(run, true, true);
    } else if (roll < 92) {
        world_wait(world, world_roll(world, 3000));
    } else if (roll < 96 && world->guests[seat].is_connected) {
        guest_leave(world, &world->guests[seat]);
    } else if (roll >= 96) {
        /* Whether or not it reached the disk, the hub never learns that it did. */
        end_commit(run, world_roll(world, 2) == 0, false);
        if (roll >= 98) {
            world_crash(world);
        }
    }
}

static void check_outcome(Run *run) {
    World *world = run->world;
    end_commit(run, true, true);
    for (int round = 0; round < 2; round++) {
        tend(run, 0);
        tend(run, 1);
        world_commit(world);
    }
    world_crash(world);
    tend(run, 0);
    tend(run, 1);
    world_commit(world);
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        assert_true(world->guests[seat].is_welcomed);
        assert_int_equal(world->guests[seat].acknowledged, run->wanted[seat]);
        check_dial(&world->guests[seat], seat);
    }
}

static void each_action_is_applied_exactly_once(void **state) {
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        assert_int_equal(world_set_up(state), 0);
        Run run = {.world = *state, .wanted = {1, 1}};
        run.world->dice = seed;
        world_play(run.world);
        for (int count = 0; count < STEPS; count++) {
            step(&run);
        }
        check_outcome(&run);
        assert_int_equal(world_tear_down(state), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_action_is_applied_exactly_once)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
