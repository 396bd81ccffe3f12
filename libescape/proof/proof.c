/* Dealing for the checks, and the two that are a matter of letting the players play. */
#include "proof/couples.h"
#include "proof/trial.h"

enum {
    /* The fourth check is of a share, which a handful of deals cannot measure. */
    LEAST_SILENT_DEALS = 100,
    SILENT_LIMIT_PERCENT = 10,
    DEALS_TO_A_COUPLE = 10,
    VERDICT_WAIT_MS = 30 * 1000
};

size_t escape_proof_size(void) {
    return aligned(sizeof(Trial)) + 2 * (aligned(table_size()) + aligned(escape_game_size(NULL)));
}

Table *trial_set_table(Trial *trial, int side, const escape_setup *setup) {
    Table *table = NULL;
    table_start(trial->table_memory[side], setup, trial->player, &table);
    return table;
}

Table *trial_table(Trial *trial) {
    return trial_set_table(trial, 0, &trial->setup);
}

bool table_is_solved(const Table *table) {
    return table_status(table).solved_count > 0;
}

void table_wait_for_verdict(Table *table) {
    escape_game_advance(table->game, table_status(table).time_ms + VERDICT_WAIT_MS);
}

static void record_action(void *context, const escape_view *view, const escape_action *action) {
    Record *record = context;
    if (record->step_count < RECORD_LIMIT) {
        record->steps[record->step_count++] = step_of(action, view->time_ms);
    }
}

static void record_sentence(void *context, uint32_t seat, const char *sentence) {
    Record *record = context;
    if (record->utterance_count < RECORD_LIMIT) {
        Utterance *utterance = &record->utterances[record->utterance_count++];
        utterance->seat = seat;
        memcpy(utterance->sentence, sentence, strlen(sentence) + 1);
    }
}

static bool has_time(const Trial *trial, const Table *table) {
    return table_status(table).time_ms < trial->puzzle.baseline_ms;
}

/* Two players talk, and the record of it is kept for the other checks. */
static Table *play_together(Trial *trial) {
    Record *winning = &trial->winning;
    trial->previous.step_count = winning->step_count;
    memcpy(trial->previous.steps, winning->steps, (size_t)winning->step_count * sizeof(Step));
    winning->step_count = 0;
    winning->utterance_count = 0;

    Table *table = trial_table(trial);
    table->watcher = (Watcher){winning, record_action, record_sentence};
    while (!table_is_solved(table) && has_time(trial, table) && table_play_round(table)) {
    }
    trial->stage_count = table_status(table).stage + 1;
    return table;
}

static void check_solvable(Trial *trial) {
    const Table *table = play_together(trial);
    trial->proof.games++;
    trial->proof.solved += table_is_solved(table);
    trial->proof.sentences += trial->winning.utterance_count;
    trial->proof.actions += trial->winning.step_count;
    for (int index = 0; index < trial->winning.utterance_count; index++) {
        trial->proof.letters += strlen(trial->winning.utterances[index].sentence);
    }
    trial->proof.wrong_verdicts += table_status(table).attempts;
}

static bool is_solved_cleanly(const Table *table) {
    return table_is_solved(table) && table_status(table).attempts == 0;
}

static void check_not_in_silence(Trial *trial) {
    Table *table = trial_table(trial);
    table->is_silent = true;
    while (!table_is_solved(table) && table_status(table).attempts == 0 && has_time(trial, table) &&
           table_play_round(table)) {
    }
    trial->proof.silent_deals++;
    trial->proof.guessed += is_solved_cleanly(table);

    /* A pair who have played before need no talk if the answer never varies. */
    table = trial_table(trial);
    for (int index = 0; index < trial->previous.step_count; index++) {
        step_apply(&trial->previous.steps[index], table->game);
    }
    table_wait_for_verdict(table);
    trial->proof.replayed += is_solved_cleanly(table);
}

/* Deal 0 is Story's. A couple has ten in a row, as they might play again. */
static void deal(Trial *trial, const escape_proof_request *request, uint32_t number) {
    trial->setup = number == 0 ? escape_story_setup() : escape_remix_setup(number);
    trial->setup.puzzle = own_watch(request->puzzle, &trial->watched, &trial->fault);
    trial->setup.assists = ESCAPE_ASSISTS_NEVER;
    trial->setup.tier = request->tier;
    if (request->is_personal) {
        proof_make_profile(&trial->profile, (int)number / DEALS_TO_A_COUPLE, request->tier);
        trial->setup.profile = &trial->profile;
    }
}

static void check_deal(Trial *trial, const escape_proof_request *request, uint32_t number) {
    deal(trial, request, number);
    if (number > request->deal_count) {
        play_together(trial);
        check_not_in_silence(trial);
        return;
    }
    bool were_all_solved = trial->proof.solved == trial->proof.games;
    check_solvable(trial);
    if (were_all_solved && trial->proof.solved < trial->proof.games) {
        trial->proof.first_unsolved = number;
    }
    check_not_alone(trial);
    if (number > 0) {
        check_no_leak(trial);
    }
    if (has_bit(trial->proof.made, ESCAPE_CHECK_NO_DEAD_END)) {
        check_no_dead_end(trial);
    }
    if (number > 0) {
        check_not_in_silence(trial);
    }
}

static bool holds(const escape_proof *proof, int check) {
    uint32_t silent_limit = proof->silent_deals * SILENT_LIMIT_PERCENT / 100;
    switch (check) {
    case ESCAPE_CHECK_SOLVABLE:
        return proof->solved == proof->games;
    case ESCAPE_CHECK_NOT_ALONE:
        return proof->lone_solves == 0;
    case ESCAPE_CHECK_NO_LEAK:
        return proof->redraws > 0 && proof->leaks == 0 && proof->unchanged == 0;
    case ESCAPE_CHECK_NO_DEAD_END:
        return proof->led_from_start == proof->games && proof->led_from_muddle == proof->games;
    default:
        return proof->guessed <= silent_limit && proof->replayed <= silent_limit;
    }
}

static Trial *start_trial(const escape_proof_request *request, void *memory) {
    Trial *trial = memset(memory, 0, sizeof(Trial));
    char *rest = (char *)memory + aligned(sizeof(Trial));
    for (int side = 0; side < 2; side++) {
        trial->table_memory[side] = rest;
        trial->spare_games[side] = rest + aligned(table_size());
        rest += aligned(table_size()) + aligned(escape_game_size(NULL));
    }
    trial->player = request->player;
    trial->puzzle.size = sizeof trial->puzzle;
    escape_puzzle_describe(request->puzzle, &trial->puzzle);
    trial->proof.size = sizeof trial->proof;
    trial->proof.made = (1U << ESCAPE_CHECK_COUNT) - 1;
    if (request->puzzle->advise == NULL) {
        trial->proof.made &= ~(1U << ESCAPE_CHECK_NO_DEAD_END);
    }
    return trial;
}

static bool is_player(const escape_player *player) {
    return player != NULL && player->size == sizeof *player &&
           player->memory_size <= ESCAPE_PLAYER_BYTES && player->hear != NULL &&
           player->play != NULL;
}

static bool is_request(const escape_proof_request *request) {
    return request != NULL && request->size == sizeof *request && request->deal_count >= 1 &&
           request->deal_count <= ESCAPE_PROOF_DEALS && request->tier <= ESCAPE_HARDEST_TIER &&
           request->is_personal <= 1 && is_puzzle(request->puzzle) && is_player(request->player);
}

escape_result escape_prove(const escape_proof_request *request, void *memory, size_t size,
                           escape_proof *proof) {
    if (!is_request(request) || !is_aligned(memory) || proof == NULL ||
        proof->size != sizeof *proof) {
        return ESCAPE_BAD_ARGUMENT;
    }
    if (size < escape_proof_size()) {
        return ESCAPE_NEEDS_MEMORY;
    }
    Trial *trial = start_trial(request, memory);
    for (uint32_t number = 0; number <= greatest(request->deal_count, LEAST_SILENT_DEALS);
         number++) {
        check_deal(trial, request, number);
        if (trial->fault != ESCAPE_OK) {
            return trial->fault;
        }
    }
    for (int check = 0; check < ESCAPE_CHECK_COUNT; check++) {
        if (has_bit(trial->proof.made, check) && !holds(&trial->proof, check)) {
            trial->proof.failed |= 1U << check;
        }
    }
    *proof = trial->proof;
    return ESCAPE_OK;
}
