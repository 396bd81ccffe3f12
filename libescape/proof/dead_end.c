/* The fifth check: a pair who take the offered answer get through, with no skill and no talk. */
#include "proof/trial.h"

enum {
    MUDDLING_STEPS = 30,
    MOVE_LIMIT = 200
};

static bool press(Table *table, uint32_t seat, const char *node) {
    escape_action action = {.size = sizeof action,
                            .seat = seat,
                            .scene = table_status(table).scene,
                            .verb = ESCAPE_VERB_PRESS,
                            .node = node};
    return escape_game_apply(table->game, &action) == ESCAPE_OK;
}

static bool wait_for_change(Table *table) {
    return escape_game_advance(table->game, escape_game_deadline(table->game)) == ESCAPE_OK;
}

static bool is_led_through(const Trial *trial, Table *table) {
    escape_game_advance(table->game, 2 * trial->puzzle.baseline_ms);
    press(table, 0, "tools.answer");
    for (int count = 0; count < MOVE_LIMIT && !table_is_solved(table); count++) {
        if (!press(table, 0, "answer.move") && !press(table, 1, "answer.move") &&
            !wait_for_change(table)) {
            break;
        }
    }
    return table_is_solved(table);
}

/* Some of the way by the winning actions, so that the later stages are muddled too. */
static void muddle(Trial *trial, Table *table) {
    uint32_t right_count = roll_below(&trial->dice, (uint32_t)trial->winning.step_count + 1);
    for (uint32_t index = 0; index + 1 < right_count; index++) {
        step_apply(&trial->winning.steps[index], table->game);
    }
    for (int count = 0; count < MUDDLING_STEPS && !table_is_solved(table); count++) {
        const escape_view *view = table_view(table, roll_below(&trial->dice, ESCAPE_SEAT_COUNT));
        Step step;
        if (step_at_random(&trial->dice, view, PUZZLE_REGIONS, &step)) {
            step.time_ms += TABLE_PACE_MS;
            step_apply(&step, table->game);
        }
    }
}

void check_no_dead_end(Trial *trial) {
    trial->proof.led_from_start += is_led_through(trial, trial_table(trial));
    Table *table = trial_table(trial);
    muddle(trial, table);
    trial->proof.led_from_muddle += is_led_through(trial, table);
}
