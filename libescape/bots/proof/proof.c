/* Dealing for the checks, and the two that are a matter of letting the bots play. */
#include "bots/proof/trial.h"

enum {
    DEALS_TO_A_COUPLE = 10,
    VERDICT_WAIT_MS = 30 * 1000
};

size_t proof_memory_size(void) {
    return aligned(sizeof(Trial)) + 2 * (aligned(table_size()) + aligned(escape_game_size(NULL)));
}

Table *trial_table(Trial *trial) {
    Table *table = NULL;
    table_start(trial->table_memory[0], &trial->setup, trial->skill, &table);
    return table;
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
        *utterance = (Utterance){.seat = seat};
        sentence_add(&utterance->sentence, "%s", sentence);
    }
}

static bool has_time(const Trial *trial, const Table *table) {
    return table_status(table).time_ms < trial->puzzle.baseline_ms;
}

/* Two bots talk, and the record of it is kept for the other checks. */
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
        trial->proof.letters += (int)strlen(trial->winning.utterances[index].sentence.text);
    }
    trial->proof.wrong_verdicts += (int)table_status(table).attempts;
}

static bool is_solved_cleanly(const Table *table) {
    return table_is_solved(table) && table_status(table).attempts == 0;
}

static void check_not_in_silence(Trial *trial) {
    Table *table = trial_table(trial);
    bot_silence(table->bots[0]);
    bot_silence(table->bots[1]);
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

void proof_make_profile(escape_profile *profile, int number, uint32_t tier) {
    static const char *const COUPLES[][3] = {{"Sarah", "Michael", "Adventure"},
                                             {"Zo\xC3\xAB", "O'Brien", "sunflower"},
                                             {"\xE6\x9D\x8E\xE6\x98\x8E", "<b>Al</b>", "%s"},
                                             {"Jo", "Jo", ""},
                                             {"Anne-Marie", "Bartholomew", "little red boat"},
                                             {"Priya", "Tom", "aaaa"},
                                             {"", "", ""}};
    const char *const *texts = COUPLES[number % (int)(sizeof COUPLES / sizeof COUPLES[0])];
    *profile = escape_new_profile();
    escape_profile_set(profile, "names.player_a", texts[0]);
    escape_profile_set(profile, "names.player_b", texts[1]);
    escape_profile_set(profile, "word", texts[2]);
    escape_profile_set(profile, "place", "Barcelona");
    escape_profile_set(profile, "memory", "The night we missed the last train, and walked.");
    for (int index = 0; index < (number + 3) % (ESCAPE_PROFILE_PICTURES + 1); index++) {
        escape_picture *picture = &profile->couple.pictures[index];
        memcpy(picture->name, "photo_a", sizeof "photo_a");
        picture->name[sizeof "photo_" - 1] = (char)('a' + index);
        memcpy(picture->caption, "Our day", index % 2 == 0 ? sizeof "Our day" : 0);
    }
    profile->couple.milestone = (uint8_t)(number % ESCAPE_MILESTONE_COUNT);
    profile->couple.assists = ESCAPE_ASSISTS_NEVER;
    profile->couple.has_coach = 0;
    profile->couple.tier = (uint8_t)tier;
    if (tier == ESCAPE_EASIEST_TIER || tier == ESCAPE_HARDEST_TIER) {
        profile->couple.challenge =
            tier == ESCAPE_EASIEST_TIER ? ESCAPE_CHALLENGE_RELAXED : ESCAPE_CHALLENGE_SEEKING;
    }
}

/* Deal 0 is Story's. A couple has ten in a row, as they might play again. */
static void deal(Trial *trial, const escape_puzzle *puzzle, const Dealing *dealing, int number) {
    trial->setup = number == 0 ? escape_story_setup() : escape_remix_setup((uint64_t)number);
    trial->setup.puzzle = puzzle;
    trial->setup.assists = ESCAPE_ASSISTS_NEVER;
    trial->setup.tier = dealing->tier;
    if (dealing->is_personal) {
        proof_make_profile(&trial->profile, number / DEALS_TO_A_COUPLE, dealing->tier);
        trial->setup.profile = &trial->profile;
    }
}

static Trial *start_trial(const escape_puzzle *puzzle, const Skill *skill, void *memory) {
    Trial *trial = memset(memory, 0, sizeof(Trial));
    char *rest = (char *)memory + aligned(sizeof(Trial));
    for (int side = 0; side < 2; side++) {
        trial->table_memory[side] = rest;
        trial->spare_games[side] = rest + aligned(table_size());
        rest += aligned(table_size()) + aligned(escape_game_size(NULL));
    }
    trial->skill = skill;
    trial->puzzle.size = sizeof trial->puzzle;
    escape_puzzle_describe(puzzle, &trial->puzzle);
    return trial;
}

Proof prove(const escape_puzzle *puzzle, const Skill *skill, Dealing dealing, void *memory) {
    int deal_count = dealing.count;
    Trial *trial = start_trial(puzzle, skill, memory);
    deal(trial, puzzle, &dealing, 0);
    check_solvable(trial);
    check_not_alone(trial);
    check_no_dead_end(trial);
    for (int number = 1; number <= deal_count || number <= LEAST_SILENT_DEALS; number++) {
        deal(trial, puzzle, &dealing, number);
        if (number <= deal_count) {
            check_solvable(trial);
            check_not_alone(trial);
            check_no_leak(trial);
            check_no_dead_end(trial);
        } else {
            play_together(trial);
        }
        check_not_in_silence(trial);
    }
    return trial->proof;
}

bool proof_holds(const Proof *proof, Check check) {
    int silent_limit = proof->silent_deals * SILENT_LIMIT_PERCENT / 100;
    switch (check) {
    case CHECK_SOLVABLE:
        return proof->solved == proof->games;
    case CHECK_NOT_ALONE:
        return proof->lone_solves == 0;
    case CHECK_NO_LEAK:
        return proof->redraws > 0 && proof->leaks == 0 && proof->unchanged == 0;
    case CHECK_NO_DEAD_END:
        return proof->led_from_start == proof->games && proof->led_from_muddle == proof->games;
    default:
        return proof->guessed <= silent_limit && proof->replayed <= silent_limit;
    }
}

const char *check_name(Check check) {
    static const char *const NAMES[CHECK_COUNT] = {"solvable by talking", "not alone", "no leak",
                                                   "not in silence", "no dead end"};
    return NAMES[check];
}
