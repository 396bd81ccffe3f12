/* What must hold of any game, tried on seeded walks through every puzzle, the whole Story, and
 * each tier of each trial. A walk mixes the bots' progress with random actions, long waits, and
 * players coming and going; and, where there is a game master, chat and advice. */
#include "library/rigging.h"
#include "library/support.h"
#include "library/well_formed.h"
#include "proof/couples.h"

enum {
    PLAIN_SEEDS = 6,
    SEED_COUNT = PLAIN_SEEDS + ESCAPE_HARDEST_TIER, /* the rest have a game master, at each tier */
    TRIALS_WALKS = 2 * KIND_COUNT * ESCAPE_TIER_COUNT,
    PRACTICE_STEPS = 120,
    STORY_STEPS = 700
};

typedef struct Walk {
    escape_setup setup;
    escape_profile profile;
    Rig rig; /* in Trials */
    int count;
    uint64_t last_hash;
    Step steps[STORY_STEPS + 2];
} Walk;

static uint64_t dice;
static Block clone_memory;

static void keep_action(void *context, const escape_view *view, const escape_action *action) {
    Walk *walk = context;
    walk->steps[walk->count++] = step_of(action, view->time_ms);
}

static void keep_step(Walk *walk, const Step *step) {
    if (step_apply(step, table->game) == ESCAPE_OK) {
        walk->steps[walk->count++] = *step;
    }
}

static void set_as_host(Walk *walk, const char *node, int32_t number) {
    escape_action action = {.size = sizeof action,
                            .seat = ESCAPE_HOST,
                            .scene = status().scene,
                            .verb = ESCAPE_VERB_SET,
                            .node = node,
                            .value = {.kind = ESCAPE_VALUE_INTEGER, .integer = number}};
    Step step = step_of(&action, status().time_ms);
    keep_step(walk, &step);
}

static void set_presence(Walk *walk, uint32_t seat, bool is_present) {
    set_as_host(walk, seat == 0 ? "presence.0" : "presence.1", is_present);
}

static void tell_the_master(Walk *walk) {
    static const char *const NODES[] = {"chat.0",       "chat.1",      "advice.tier",
                                        "advice.ease",  "advice.hint", "advice.coach",
                                        "override.ease"};
    const char *node = NODES[roll_below(&dice, sizeof NODES / sizeof NODES[0])];
    set_as_host(walk, node, (int32_t)roll_below(&dice, ESCAPE_HARDEST_TIER + 1));
}

static void wander(Walk *walk) {
    uint32_t seat = roll_below(&dice, ESCAPE_SEAT_COUNT);
    uint32_t chance = roll_below(&dice, 100);
    Step step;
    if (chance < 2 || (chance < 30 && !status().present[seat])) {
        set_presence(walk, seat, !status().present[seat]);
    } else if (chance < 6) {
        wait_ms(roll_below(&dice, MINUTES(3)));
    } else if (chance < 12 && walk->setup.profile != NULL) {
        tell_the_master(walk);
    } else if (chance < 50) {
        if (step_at_random(&dice, table_view(table, seat), ALL_REGIONS, &step)) {
            keep_step(walk, &step);
        }
    } else {
        table_take_turns(table);
    }
    wait_ms(roll_below(&dice, 2) * (int64_t)roll_below(&dice, SECONDS(2)));
}

static SoloPlayer solo_player(void) {
    return (SoloPlayer){.ability = MIDDLING_PLAYER,
                        .game = table->game,
                        .view_memory = table->view_memory,
                        .dice = {roll_below(&dice, UINT32_MAX)}};
}

static void wander_alone(Walk *walk) {
    uint32_t chance = roll_below(&dice, 100);
    SoloPlayer player = solo_player();
    player.acted = keep_action;
    player.context = walk;
    Step step;
    if (chance < 2) {
        set_presence(walk, 0, false);
    } else if (chance < 4) {
        wait_ms(roll_below(&dice, MINUTES(3)));
    } else if (chance < 10) {
        solo_play_trial(&player);
    } else if (chance < 20) {
        solo_press(&player, "begin", NOTHING);
    } else if (step_at_random(&dice, table_view(table, 0),
                              chance < 35 || status().paused ? ALL_REGIONS : PUZZLE_REGIONS,
                              &step)) {
        keep_step(walk, &step);
    } else {
        /* A step that changes nothing, so that what is only watched is tried too. */
        set_presence(walk, 0, true);
    }
    wait_ms(roll_below(&dice, 2) * (int64_t)roll_below(&dice, SECONDS(2)));
}

static void start_walk(const Walk *walk) {
    start(walk->setup);
    if (walk->setup.mode == ESCAPE_MODE_TRIALS) {
        rig_game(table->game, walk->rig);
    }
}

static void make_trials_walk(Walk *walk, uint32_t seed) {
    dice = seed;
    walk->setup = escape_trials_setup(seed);
    walk->setup.extended_timing = seed % 5 == 0;
    walk->rig = (Rig){(int)(seed % KIND_COUNT), seed / KIND_COUNT % ESCAPE_TIER_COUNT,
                      roll_below(&dice, ESCAPE_HINT_LEVELS + 1), seed % ESCAPE_TOKEN_COUNT};
    walk->count = 0;
    start_walk(walk);
    SoloPlayer player = solo_player();
    player.acted = keep_action;
    player.context = walk;
    solo_press(&player, "token", 0);
    solo_press(&player, "begin", NOTHING);
    while (walk->count < PRACTICE_STEPS) {
        wander_alone(walk);
    }
    set_presence(walk, 0, true);
    walk->last_hash = hash();
}

static void make_walk(Walk *walk, const escape_puzzle *puzzle, uint64_t seed) {
    dice = seed;
    bool is_story = seed == 0 || seed == PLAIN_SEEDS + 1;
    walk->setup = is_story ? escape_story_setup() : escape_remix_setup(seed);
    walk->setup.puzzle = puzzle;
    walk->setup.assists = seed % 3;
    walk->setup.first_explorer = seed % 2;
    walk->setup.lobby = seed % 4 == 3;
    if (seed >= PLAIN_SEEDS) {
        proof_make_profile(&walk->profile, (int)seed,
                           (uint32_t)(ESCAPE_EASIEST_TIER + seed - PLAIN_SEEDS));
        walk->profile.couple.assists = (uint8_t)walk->setup.assists;
        walk->profile.couple.has_coach = 1;
        walk->setup.profile = &walk->profile;
    }
    walk->count = 0;
    start(walk->setup);
    table->watcher = (Watcher){.context = walk, .acted = keep_action};
    int limit = puzzle != NULL ? PRACTICE_STEPS : STORY_STEPS;
    for (int turn = 0; turn < 2 * limit && walk->count < limit; turn++) {
        wander(walk);
    }
    /* Ending on an action makes the last hash one that the steps alone arrive at. */
    set_presence(walk, 0, true);
    walk->last_hash = hash();
}

/* Starts a walk's game afresh, and has `take` take each step of it. */
static void retrace(const Walk *walk, void (*take)(const Step *step)) {
    assert_true(walk->count > 10);
    start_walk(walk);
    for (int step = 0; step < walk->count; step++) {
        take(&walk->steps[step]);
    }
    assert_int_equal(hash(), walk->last_hash);
}

static void for_each_step(void (*take)(const Step *step)) {
    static Walk walk;
    for (uint32_t index = 0; index == 0 || escape_puzzle_at(index - 1) != NULL; index++) {
        for (uint64_t seed = 0; seed < SEED_COUNT; seed++) {
            make_walk(&walk, escape_puzzle_at(index), seed);
            retrace(&walk, take);
        }
    }
    for (uint32_t seed = 0; seed < TRIALS_WALKS; seed++) {
        make_trials_walk(&walk, seed);
        retrace(&walk, take);
    }
}

static void take_plainly(const Step *step) {
    assert_ok(step_apply(step, table->game));
}

static escape_game *clone_game(void) {
    return memcpy(&clone_memory, table->game, escape_game_size(NULL));
}

/* The clock's reading is left out, so that views from two times can be compared. */
static const char *nodes_of(const escape_game *game, uint32_t seat) {
    escape_view_request request = {.size = sizeof request, .seat = seat};
    const escape_view *view = NULL;
    assert_ok(escape_game_view(game, &request, table->view_memory, escape_view_size(game), &view));
    escape_view timeless = *view;
    timeless.time_ms = 0;
    return json_of(&timeless);
}

static void assert_looks_the_same(const escape_game *other) {
    for (uint32_t seat = 0; seat < table_seat_count(table); seat++) {
        assert_string_equal(nodes_of(table->game, seat), nodes_of(other, seat));
    }
    assert_int_equal(escape_game_deadline(table->game), escape_game_deadline(other));
}

TEST(the_same_actions_give_the_same_hash) {
    for_each_step(take_plainly);
}

static void take_and_reload(const Step *step) {
    static Bytes saved;
    take_plainly(step);
    const escape_game *before = clone_game();
    save(&saved);
    memset(table->game, 0xA5, escape_game_size(NULL));
    assert_ok(load(&saved));
    assert_int_equal(hash(), escape_game_hash(before));
    assert_looks_the_same(before);
}

TEST(saving_and_loading_at_any_step_changes_nothing) {
    for_each_step(take_and_reload);
}

static void take_in_short_steps(const Step *step) {
    escape_game *in_one_step = clone_game();
    assert_ok(escape_game_advance(in_one_step, step->time_ms));
    while (status().time_ms < step->time_ms) {
        wait_ms(1 + roll_below(&dice, (uint32_t)(step->time_ms - status().time_ms) / 4 + 1));
    }
    /* The bytes include the events that wait to be taken, which no hash does. */
    assert_memory_equal(table->game, in_one_step, escape_game_least_size(NULL));
    take_plainly(step);
}

TEST(one_long_step_equals_many_short_ones) {
    for_each_step(take_in_short_steps);
}

static int refusals;

static void take_after_spoilt_copies(const Step *step) {
    assert_ok(escape_game_advance(table->game, step->time_ms));
    for (int count = 0; count < 6; count++) {
        Step spoilt = *step;
        const escape_view *view = table_view(table, roll_below(&dice, table_seat_count(table)));
        const char *any_id = view->nodes[roll_below(&dice, view->node_count)].id;
        memcpy(count % 2 == 0 ? spoilt.node : spoilt.text, any_id, strlen(any_id) + 1);
        spoilt.action.seat = count == 1 ? view->seat : spoilt.action.seat;
        spoilt.action.verb = count == 2 ? roll_below(&dice, 8) : spoilt.action.verb;
        spoilt.action.scene += count == 3;
        spoilt.action.value.integer += count == 5 ? 10 : 0;
        escape_game *clone = clone_game();
        if (step_apply(&spoilt, clone) != ESCAPE_OK) {
            assert_int_equal(memcmp(clone, table->game, escape_game_size(NULL)), 0);
            refusals++;
        }
    }
    take_plainly(step);
}

TEST(a_refused_action_changes_nothing) {
    for_each_step(take_after_spoilt_copies);
    assert_true(refusals > 10000);
}

static uint32_t phases_seen;

static void take_and_inspect(const Step *step) {
    take_plainly(step);
    phases_seen |= 1U << status().phase;
    for (uint32_t seat = 0; seat < table_seat_count(table); seat++) {
        const char *fault = fault_in_view(table_view(table, seat));
        assert_string_equal(fault != NULL ? fault : "", "");
        escape_event event = {.size = sizeof event};
        while (escape_game_next_event(table->game, seat, NULL, &event) == ESCAPE_OK) {
            assert_true(event.name[0] != '\0' && event.caption[0] != '\0');
        }
    }
}

TEST(every_view_is_well_formed_and_every_event_has_a_caption) {
    for_each_step(take_and_inspect);
    assert_int_equal(phases_seen, (1U << (ESCAPE_PHASE_ENDED + 1)) - 1);
}

static void take_and_look_ahead(const Step *step) {
    take_plainly(step);
    heard(0, "");
    heard(1, "");
    int64_t deadline_ms = escape_game_deadline(table->game);
    assert_true(deadline_ms > status().time_ms);
    escape_game *later = clone_game();
    assert_ok(escape_game_advance(later, deadline_ms != ESCAPE_NEVER
                                             ? deadline_ms - 1
                                             : status().time_ms + MINUTES(24 * 60)));
    assert_looks_the_same(later);
    escape_event event = {.size = sizeof event};
    for (uint32_t seat = 0; seat < table_seat_count(table); seat++) {
        assert_int_equal(escape_game_next_event(later, seat, NULL, &event), ESCAPE_NO_EVENT);
    }
}

TEST(nothing_changes_before_the_deadline) {
    for_each_step(take_and_look_ahead);
}

static void take_and_sometimes_finish(const Step *step) {
    take_plainly(step);
    if (roll_below(&dice, 20) != 0) {
        return;
    }
    const escape_game *before = clone_game();
    for (uint32_t seat = 0; seat < table_seat_count(table); seat++) {
        assert_ok(set(ESCAPE_HOST, seat == 0 ? "presence.0" : "presence.1", 1));
    }
    if (status().paused) {
        assert_ok(press(0, "pause.resume"));
    }
    if (status().mode == ESCAPE_MODE_TRIALS) {
        SoloPlayer player = solo_player();
        solo_play_trial(&player);
        assert_true(solo_play_round(&player));
    } else {
        play_until(ESCAPE_PHASE_ENDED, status().puzzle_count);
    }
    memcpy(table->game, before, escape_game_size(NULL));
}

TEST(fresh_bots_can_finish_from_wherever_a_game_has_got_to) {
    for_each_step(take_and_sometimes_finish);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_actions_give_the_same_hash),
        cmocka_unit_test(saving_and_loading_at_any_step_changes_nothing),
        cmocka_unit_test(one_long_step_equals_many_short_ones),
        cmocka_unit_test(a_refused_action_changes_nothing),
        cmocka_unit_test(every_view_is_well_formed_and_every_event_has_a_caption),
        cmocka_unit_test(nothing_changes_before_the_deadline),
        cmocka_unit_test(fresh_bots_can_finish_from_wherever_a_game_has_got_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
