/* The third check: a deal is played beside a twin in which one role's seed is redrawn. Until the
 * first reveal, the other seat must be given the same by both; and so again from the start
 * of each stage. */
#include "proof/likeness.h"
#include "proof/trial.h"

#include <string.h>

enum {
    RANDOM_STEPS = 24,
    /* A redraw may deal the same facts by chance, but not this many times running. */
    REDRAW_LIMIT = 16
};

/* In a trial the first seat explores, so a role's number is also its seat's. */
typedef struct Twins {
    Trial *trial;
    Table *tables[2];
    uint32_t owner; /* of the facts that differ */
    uint32_t other;
    uint32_t reveals[2]; /* before this stage */
    int64_t start_ms;    /* of this stage, in the winning game */
    escape_setup redrawn;
    bool owner_saw_change;
    bool has_leaked;
} Twins;

static bool has_revealed(const Twins *twins) {
    return table_status(twins->tables[0]).reveals > twins->reveals[0] ||
           table_status(twins->tables[1]).reveals > twins->reveals[1];
}

static bool sees_the_same(Twins *twins, uint32_t seat) {
    return views_are_alike(table_view(twins->tables[0], seat), table_view(twins->tables[1], seat));
}

static bool hears_the_same(Twins *twins, uint32_t seat) {
    escape_event first = {.size = sizeof first};
    escape_event second = {.size = sizeof second};
    for (;;) {
        escape_result result = escape_game_next_event(twins->tables[0]->game, seat, NULL, &first);
        if (escape_game_next_event(twins->tables[1]->game, seat, NULL, &second) != result) {
            return false;
        }
        if (result != ESCAPE_OK) {
            return true;
        }
        if (!events_are_alike(&first, &second)) {
            return false;
        }
    }
}

static void compare_other_seat(Twins *twins) {
    twins->trial->proof.comparisons++;
    if (!sees_the_same(twins, twins->other) || !hears_the_same(twins, twins->other)) {
        twins->has_leaked = true;
    }
}

/* Compares the twins, and keeps them as they stand. False once there has been a reveal. */
static bool compare(Twins *twins) {
    if (has_revealed(twins)) {
        return false;
    }
    compare_other_seat(twins);
    twins->owner_saw_change = twins->owner_saw_change || !sees_the_same(twins, twins->owner);
    for (int side = 0; side < 2; side++) {
        memcpy(twins->trial->spare_games[side], twins->tables[side]->game,
               escape_game_least_size(NULL));
    }
    return true;
}

static bool take_step(Twins *twins, const Step *step) {
    /* What falls due on the way is compared too, before the action can cover it up. */
    while (escape_game_deadline(twins->tables[0]->game) <= step->time_ms) {
        int64_t due_ms = escape_game_deadline(twins->tables[0]->game);
        escape_game_advance(twins->tables[0]->game, due_ms);
        escape_game_advance(twins->tables[1]->game, due_ms);
        if (!compare(twins)) {
            return false;
        }
    }
    escape_result first = step_apply(step, twins->tables[0]->game);
    escape_result second = step_apply(step, twins->tables[1]->game);
    if (step->action.seat == twins->other && first != second && !has_revealed(twins)) {
        twins->has_leaked = true;
    }
    return compare(twins);
}

static void press_in_both(Twins *twins, uint32_t seat, const char *node) {
    for (int side = 0; side < 2; side++) {
        escape_action action = {.size = sizeof action,
                                .seat = seat,
                                .scene = table_status(twins->tables[side]).scene,
                                .verb = ESCAPE_VERB_PRESS,
                                .node = node};
        /* A photograph that could not be taken or opened would prove nothing. */
        if (escape_game_apply(twins->tables[side]->game, &action) != ESCAPE_OK) {
            twins->has_leaked = true;
        }
    }
}

/* Goes back to the last moment before any reveal, and has the owner show the other a photograph. */
static void compare_photograph(Twins *twins) {
    for (int side = 0; side < 2; side++) {
        memcpy(twins->tables[side]->game, twins->trial->spare_games[side],
               escape_game_least_size(NULL));
    }
    if (table_status(twins->tables[0]).time_ms < twins->trial->puzzle.baseline_ms) {
        press_in_both(twins, twins->owner, "tools.photo");
        press_in_both(twins, twins->other, "photo.1");
        compare_other_seat(twins);
    }
}

/* Deals one twin, which waits and is then played up to the stage by its own players. Gives the time
 * at which it gets there, or -1. */
static int64_t reach_stage(Twins *twins, int side, uint32_t stage, int64_t wait_ms) {
    Trial *trial = twins->trial;
    Table *table = trial_set_table(trial, side, side == 0 ? &trial->setup : &twins->redrawn);
    twins->tables[side] = table;
    escape_game_advance(table->game, wait_ms);
    while (table_status(table).stage < stage && !table_is_solved(table) &&
           table_status(table).time_ms < trial->puzzle.baseline_ms && table_play_round(table)) {
    }
    return table->game != NULL && table_status(table).stage == stage ? table_status(table).time_ms
                                                                     : -1;
}

/* The quicker twin starts late, so that both begin the stage at the same time. */
static bool start_twins(Twins *twins, uint32_t stage) {
    twins->start_ms = reach_stage(twins, 0, stage, 0);
    int64_t other_ms = reach_stage(twins, 1, stage, 0);
    if (twins->start_ms < 0 || other_ms < 0) {
        return false;
    }
    int64_t lead_ms = other_ms - twins->start_ms;
    if (lead_ms != 0) {
        reach_stage(twins, lead_ms < 0, stage, lead_ms < 0 ? -lead_ms : lead_ms);
    }
    for (int side = 0; side < 2; side++) {
        twins->reveals[side] = table_status(twins->tables[side]).reveals;
        escape_event event = {.size = sizeof event};
        while (escape_game_next_event(twins->tables[side]->game, twins->other, NULL, &event) ==
               ESCAPE_OK) {
        }
    }
    compare(twins);
    return true;
}

static void play_winning_actions(Twins *twins) {
    const Record *winning = &twins->trial->winning;
    int64_t delay_ms = table_status(twins->tables[0]).time_ms - twins->start_ms;
    for (int index = 0; index < winning->step_count; index++) {
        Step step = winning->steps[index];
        step.time_ms += delay_ms;
        if (winning->steps[index].time_ms >= twins->start_ms && !take_step(twins, &step)) {
            return;
        }
    }
}

static void play_random_actions(Twins *twins) {
    uint64_t *dice = &twins->trial->dice;
    for (int count = 0; count < RANDOM_STEPS; count++) {
        const escape_view *view = table_view(twins->tables[0], roll_below(dice, ESCAPE_SEAT_COUNT));
        Step step;
        if (step_at_random(dice, view, PUZZLE_REGIONS, &step)) {
            step.time_ms += TABLE_PACE_MS;
            if (!take_step(twins, &step)) {
                return;
            }
        }
    }
}

static Twins redraw(Trial *trial, uint32_t role) {
    Twins twins = {.trial = trial, .owner = role, .other = 1 - role, .redrawn = trial->setup};
    twins.redrawn.role_seeds[role] ^= 1 + (uint64_t)roll_below(&trial->dice, UINT32_MAX);
    for (uint32_t stage = 0; stage < trial->stage_count && start_twins(&twins, stage); stage++) {
        play_winning_actions(&twins);
        compare_photograph(&twins);
        start_twins(&twins, stage);
        play_random_actions(&twins);
        compare_photograph(&twins);
    }
    return twins;
}

void check_no_leak(Trial *trial) {
    for (uint32_t role = ESCAPE_EXPLORER; role <= ESCAPE_ANALYST; role++) {
        if ((trial->puzzle.private_roles >> role & 1U) == 0) {
            continue;
        }
        bool has_changed = false;
        for (int count = 0; count < REDRAW_LIMIT && !has_changed; count++) {
            Twins twins = redraw(trial, role);
            trial->proof.redraws++;
            trial->proof.leaks += twins.has_leaked;
            has_changed = twins.owner_saw_change;
        }
        trial->proof.unchanged += !has_changed;
    }
}
