/* A pair need some time to work each puzzle out, and the real game runs through that time with its
 * real help. Then the bots make the moves. */
#include "library/pairs.h"

#include "bots/player.h"
#include "core/dice.h"

#include <math.h>
#include <stdlib.h>

const Pair PAIRS[PAIR_COUNT] = {{"slow", 1.6}, {"average", 1.0}, {"fast", 0.6}};

static const double LETTERS_A_SECOND = 12;
static const double SECONDS_A_MOVE = 2.5;
static const double LUCK_SIGMA = 0.35;
/* Of the time that is left, what each takes away. */
static const double HINT_WORTHS[] = {0.15, 0.3, 0.5};
static const double ASSIST_WORTH = 0.15;

enum {
    SLICE_MS = 5 * SECOND_MS,
    QUIET_PERCENT = 50,             /* of slices, in which they only talk aloud */
    ASKS_AFTER_PERCENT = 125,       /* of the baseline */
    RELUCTANCE_MS = 45 * SECOND_MS, /* before they take the answer */
    LONGEST_MS = 30 * MINUTE_MS
};

static Table *table_in(int side, const escape_setup *setup) {
    static void *memories[2];
    Table *table = NULL;
    memories[side] = memories[side] != NULL ? memories[side] : malloc(table_size());
    table_start(memories[side], setup, &BOT_PLAYER, &table);
    return table;
}

static bool play_until_not(Table *table, uint32_t phase) {
    int64_t end_ms = table_status(table).time_ms + LONGEST_MS;
    while (table_status(table).phase == phase && table_status(table).time_ms < end_ms &&
           table_play_round(table)) {
    }
    return table_status(table).phase != phase;
}

/* ---- How much there is to do in a form: measured ---------------------------------------- */

typedef struct Work {
    double seconds; /* of talking and handling */
    int64_t bots_ms;
} Work;

static void count_move(void *work, const escape_view *view, const escape_action *action) {
    (void)view;
    (void)action;
    ((Work *)work)->seconds += SECONDS_A_MOVE;
}

static void count_sentence(void *work, uint32_t seat, const char *sentence) {
    (void)seat;
    ((Work *)work)->seconds += (double)strlen(sentence) / LETTERS_A_SECOND;
}

static Work work_in(const escape_puzzle *puzzle, uint64_t seed, uint32_t tier) {
    escape_setup setup = escape_remix_setup(seed);
    setup.puzzle = puzzle;
    setup.tier = tier;
    setup.assists = ESCAPE_ASSISTS_NEVER;
    Work work = {0, 0};
    Table *table = table_in(1, &setup);
    table->watcher = (Watcher){&work, count_move, count_sentence};
    play_until_not(table, ESCAPE_PHASE_PUZZLE);
    work.bots_ms = table_status(table).time_ms;
    return work;
}

/* ---- How a pair get through it: assumed -------------------------------------------------- */

static double normal(Dice *dice) {
    double sum = 0;
    for (int count = 0; count < 12; count++) {
        sum += dice_below(dice, 10000) / 10000.0;
    }
    return sum - 6;
}

static bool act(Table *table, uint32_t seat, const char *id) {
    escape_action action = {
        .size = sizeof action,
        .seat = seat,
        .scene = table_status(table).scene,
        .verb = seat == ESCAPE_HOST ? ESCAPE_VERB_SET : ESCAPE_VERB_PRESS,
        .node = id,
        .value = {.kind = seat == ESCAPE_HOST ? ESCAPE_VALUE_INTEGER : ESCAPE_VALUE_NONE}};
    return escape_game_apply(table->game, &action) == ESCAPE_OK;
}

static escape_master_report report_on(const Table *table) {
    escape_master_report report = {.size = sizeof report, .tier = ESCAPE_USUAL_TIER};
    escape_master_status(table->game, &report);
    return report;
}

typedef struct Thinking {
    double left_ms;
    int hint_count;
    int64_t answer_ms; /* when they will take it, or 0 */
} Thinking;

/* Several assists at one moment count as one, and the coach's words as none. */
static void take_in_help(Table *table, Thinking *thinking, double worth) {
    escape_event event = {.size = sizeof event};
    bool is_assisted = false;
    while (escape_game_next_event(table->game, 0, NULL, &event) == ESCAPE_OK) {
        is_assisted |= strcmp(event.name, "assist") == 0 && event.tone == ESCAPE_TONE_AMBER;
        if (strcmp(event.name, "hint_granted") == 0 &&
            thinking->hint_count < COUNT_OF(HINT_WORTHS)) {
            thinking->left_ms *= 1 - worth * HINT_WORTHS[thinking->hint_count++];
        } else if (strcmp(event.name, "answer_offered") == 0) {
            thinking->answer_ms = table_status(table).time_ms + RELUCTANCE_MS;
        }
    }
    thinking->left_ms *= is_assisted ? 1 - worth * ASSIST_WORTH : 1;
}

/* Whether they took the answer. */
static bool think(Table *table, double need_ms, int64_t baseline_ms, Dice *dice, double worth) {
    Thinking thinking = {.left_ms = need_ms};
    take_in_help(table, &(Thinking){.left_ms = 0}, worth);
    bool has_asked = false;
    for (int64_t spent_ms = 0; thinking.left_ms > 0; spent_ms += SLICE_MS) {
        escape_game_advance(table->game, table_status(table).time_ms + SLICE_MS);
        thinking.left_ms -= SLICE_MS;
        if (dice_below(dice, 100) >= QUIET_PERCENT) {
            act(table, ESCAPE_HOST, dice_below(dice, 2) == 0 ? "chat.0" : "chat.1");
        }
        if (!has_asked && spent_ms * 100 >= baseline_ms * ASKS_AFTER_PERCENT) {
            has_asked = true;
            act(table, 0, "tools.hint");
        }
        take_in_help(table, &thinking, worth);
        if (thinking.answer_ms != 0 && table_status(table).time_ms >= thinking.answer_ms) {
            return act(table, 0, "tools.answer");
        }
    }
    return false;
}

Evening pairs_play(const Pair *pair, Conditions conditions, uint64_t seed) {
    escape_profile profile = escape_new_profile();
    escape_setup setup = escape_remix_setup(seed);
    setup.profile = conditions.has_tuner ? &profile : NULL;
    Table *table = table_in(0, &setup);
    Dice luck = dice_for(seed, pair->name);
    Dice habits = dice_for(seed, "habits");
    Evening evening = {0, 0, 0, 0};
    for (escape_status status = table_status(table); status.phase != ESCAPE_PHASE_ENDED;
         status = table_status(table)) {
        if (status.phase == ESCAPE_PHASE_PUZZLE) {
            escape_puzzle_info puzzle = {.size = sizeof puzzle};
            escape_puzzle_describe(status.puzzle, &puzzle);
            uint32_t tier = report_on(table).tier;
            Work work = work_in(status.puzzle, seed, tier);
            double need_ms = (double)puzzle.baseline_ms * pair->slowness *
                             exp(LUCK_SIGMA * normal(&luck)) * work.seconds /
                             work_in(status.puzzle, seed, ESCAPE_USUAL_TIER).seconds;
            evening.answers += think(table, need_ms - (double)work.bots_ms, puzzle.baseline_ms,
                                     &habits, conditions.help_worth);
            evening.tier += (double)tier / status.puzzle_count;
        }
        if (!play_until_not(table, status.phase)) {
            return (Evening){.minutes = -1};
        }
        if (status.phase == ESCAPE_PHASE_PUZZLE) {
            evening.minutes += (double)(table_status(table).time_ms - status.time_ms) / MINUTE_MS;
        }
    }
    evening.free_hints = report_on(table).free_hints;
    return evening;
}

Spread pairs_spread(Conditions conditions, int evening_count) {
    Spread spread = {.are_all_finished = true};
    double sum = 0;
    double squares = 0;
    for (int index = 0; index < PAIR_COUNT; index++) {
        Evening *mean = &spread.means[index];
        for (int seed = 1; seed <= evening_count; seed++) {
            Evening evening = pairs_play(&PAIRS[index], conditions, (uint64_t)seed);
            spread.are_all_finished &= evening.minutes > 0;
            mean->minutes += evening.minutes / evening_count;
            mean->tier += evening.tier / evening_count;
            mean->free_hints += evening.free_hints / evening_count;
            mean->answers += evening.answers / evening_count;
            sum += evening.minutes;
            squares += evening.minutes * evening.minutes;
        }
    }
    double count = PAIR_COUNT * evening_count;
    spread.gap_minutes = spread.means[0].minutes - spread.means[PAIR_COUNT - 1].minutes;
    spread.deviation_minutes = sqrt(squares / count - sum / count * sum / count);
    return spread;
}
