/* The second check: with either seat idle, the other cannot finish, even knowing the answer. */
#include "proof/trial.h"

enum {
    RANDOM_STEPS = 40,
    ROUNDS_AFTER_TRANSCRIPT = 20
};

static void step_as(Table *table, uint32_t seat, Step step) {
    step.action.seat = seat;
    step_apply(&step, table->game);
}

static void replay_own_actions(Trial *trial, Table *table, uint32_t seat) {
    for (int index = 0; index < trial->winning.step_count; index++) {
        if (trial->winning.steps[index].action.seat == seat) {
            step_as(table, seat, trial->winning.steps[index]);
        }
    }
}

static void replay_both_seats_actions(Trial *trial, Table *table, uint32_t seat) {
    for (int index = 0; index < trial->winning.step_count; index++) {
        step_as(table, seat, trial->winning.steps[index]);
    }
}

static void play_from_transcript(Trial *trial, Table *table, uint32_t seat) {
    table->is_idle[1 - seat] = true;
    for (int index = 0; index < trial->winning.utterance_count; index++) {
        const Utterance *utterance = &trial->winning.utterances[index];
        if (utterance->seat != seat) {
            table_tell(table, seat, utterance->sentence);
            table_play_round(table);
        }
    }
    for (int round = 0; round < ROUNDS_AFTER_TRANSCRIPT && table_play_round(table); round++) {
    }
}

/* Chance alone would never find the answer, so the winning actions come first, and are mixed in. */
static void play_at_random(Trial *trial, Table *table, uint32_t seat) {
    const Record *winning = &trial->winning;
    replay_both_seats_actions(trial, table, seat);
    for (int count = 0; count < RANDOM_STEPS; count++) {
        Step step;
        if (winning->step_count > 0 && roll_below(&trial->dice, 2) == 0) {
            step = winning->steps[roll_below(&trial->dice, (uint32_t)winning->step_count)];
        } else if (!step_at_random(&trial->dice, table_view(table, seat), PUZZLE_REGIONS, &step)) {
            step = (Step){0};
        }
        step.time_ms = table_status(table).time_ms + TABLE_PACE_MS;
        step_as(table, seat, step);
    }
}

void check_not_alone(Trial *trial) {
    static void (*const WAYS[])(Trial *, Table *, uint32_t) = {
        replay_own_actions, replay_both_seats_actions, play_from_transcript, play_at_random};
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        for (size_t way = 0; way < sizeof WAYS / sizeof WAYS[0]; way++) {
            Table *table = trial_table(trial);
            WAYS[way](trial, table, seat);
            table_wait_for_verdict(table);
            trial->proof.lone_tries++;
            trial->proof.lone_solves += table_is_solved(table);
        }
    }
}
