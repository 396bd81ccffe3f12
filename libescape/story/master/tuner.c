/* Every ten seconds the tuner may help a pair who are stuck. After each puzzle it may change the
 * tier of the next. */
#include "story/master/master.h"

enum {
    HELP_APART_MS = 30 * SECOND_MS,
    /* Later than this it looks only when something has happened, so a game comes to rest. */
    WATCHED_BASELINES = 3,
    EARLY_PERCENT = 75,
    /* Of a puzzle's baseline, and of the sum of all so far. */
    FAST_PERCENT = 50,
    SLOW_PERCENT = 125,
    AHEAD_PERCENT = 85,
    BEHIND_PERCENT = 110
};

static const Cue EASED = {"assist", CUE_TOLD, ESCAPE_TONE_AMBER,
                          TEXT("The house is on your side: this one has just become gentler.")};

static const int TOLERANCE_PERCENTS[ESCAPE_TOLERANCE_COUNT] = {
    [ESCAPE_TOLERANCE_MEDIUM] = 100, [ESCAPE_TOLERANCE_LOW] = 80, [ESCAPE_TOLERANCE_HIGH] = 115};

void master_decide(Story *game, uint32_t decision, bool is_advised) {
    Master *master = &game->master;
    master->decision = (uint8_t)decision;
    master->was_advised = is_advised;
    count_up(&master->decision_count);
}

/* ---- Tiers ------------------------------------------------------------------------------ */

uint8_t tuner_kept_in_range(const escape_couple *couple, int64_t tier) {
    return (uint8_t)clamp(tier,
                          couple->challenge == ESCAPE_CHALLENGE_SEEKING ? ESCAPE_EASIEST_TIER + 1
                                                                        : ESCAPE_EASIEST_TIER,
                          couple->challenge == ESCAPE_CHALLENGE_RELAXED ? ESCAPE_USUAL_TIER
                                                                        : ESCAPE_HARDEST_TIER);
}

/* What they ask for, moved a step towards where their last evening ended. */
uint8_t tuner_first_tier(const escape_couple *couple) {
    int asked = ESCAPE_USUAL_TIER + (couple->challenge == ESCAPE_CHALLENGE_SEEKING) -
                (couple->challenge == ESCAPE_CHALLENGE_RELAXED);
    return tuner_kept_in_range(couple, couple->tier != 0 ? clamp(couple->tier, asked - 1, asked + 1)
                                                         : asked);
}

void master_begin(Story *game) {
    game->master.is_on = true;
    game->master.own_tier = tuner_first_tier(&game->terms.couple);
    game->terms.tier = game->master.own_tier;
    game->terms.assists = game->terms.couple.assists;
}

void tuner_set_tier(Story *game, uint8_t tier, bool is_advised) {
    if (tier != game->terms.tier) {
        master_decide(game,
                      tier > game->terms.tier ? ESCAPE_DECISION_HARDER : ESCAPE_DECISION_EASIER,
                      is_advised);
        game->terms.tier = tier;
    }
}

/* One striking puzzle moves the tier, and so does an evening that runs well ahead or behind. */
void tuner_judge_solve(Story *game) {
    Master *master = &game->master;
    const Board *board = &game->board;
    if (!master->is_on) {
        return;
    }
    learning_note_solve(game);
    int64_t pace = board->elapsed_ms * 100 / board->puzzle->baseline_ms;
    int64_t evenings_pace = master->spent_ms * 100 / master->expected_ms;
    bool is_unaided = board->hint_tier == 0 && !board->is_eased && !board->answer_shown;
    int step = 0;
    if (pace >= SLOW_PERCENT || board->answer_shown || master->watch.was_frustrated) {
        step = evenings_pace > AHEAD_PERCENT || board->answer_shown ? -1 : 0;
    } else if (is_unaided && board->attempts <= 1 &&
               (pace <= FAST_PERCENT || (pace < 100 && evenings_pace <= AHEAD_PERCENT))) {
        step = evenings_pace < BEHIND_PERCENT ? 1 : 0;
    } else if (evenings_pace >= BEHIND_PERCENT && pace >= 100) {
        step = -1;
    }
    master->own_tier = tuner_kept_in_range(&game->terms.couple, master->own_tier + step);
    int64_t tier = clamp(game->terms.tier + step, master->own_tier - 1, master->own_tier + 1);
    tuner_set_tier(game, tuner_kept_in_range(&game->terms.couple, tier), false);
}

/* ---- Help ------------------------------------------------------------------------------- */

int tuner_patience_percent(const Story *game) {
    int percent = tier_patience_percent(game->board.tier) *
                  TOLERANCE_PERCENTS[game->terms.couple.stress_tolerance] / 100;
    return game->terms.assists == ESCAPE_ASSISTS_EARLY ? percent * EARLY_PERCENT / 100 : percent;
}

static bool has_lasted(const Story *game, int percent) {
    const Board *board = &game->board;
    return board->elapsed_ms >= (int64_t)board->puzzle->baseline_ms * percent *
                                    tuner_patience_percent(game) / (100 * (int64_t)100);
}

static bool may_help(const Story *game) {
    const Watch *watch = &game->master.watch;
    return game->master.is_on && game->phase == ESCAPE_PHASE_PUZZLE && !is_stopped(game) &&
           game->terms.assists != ESCAPE_ASSISTS_NEVER && !game->board.answer_shown &&
           (watch->helped_ms == 0 || game->board.elapsed_ms - watch->helped_ms >= HELP_APART_MS);
}

bool tuner_can_ease(const Story *game) {
    return may_help(game) && !game->board.is_eased && has_lasted(game, 50);
}

int tuner_allowed_hint(const Story *game) {
    bool is_frustrated = watch_mood(game) == ESCAPE_MOOD_FRUSTRATED;
    int earned = has_lasted(game, 50) + has_lasted(game, game->board.attempts >= 2 ? 75 : 100) +
                 has_lasted(game, is_frustrated ? 100 : 150);
    int had = board_hint_had(&game->board, &game->latest_hint);
    return may_help(game) && earned > had ? had + 1 : 0;
}

void tuner_ease(Story *game, bool is_advised) {
    game->master.watch.helped_ms = game->board.elapsed_ms;
    tell_both(game, &EASED, 0, NO_DETAIL);
    board_ease(&game->board, &game->terms, &game->events);
    master_decide(game, ESCAPE_DECISION_EASE, is_advised);
}

void tuner_hint(Story *game, int tier, bool is_advised) {
    game->master.watch.helped_ms = game->board.elapsed_ms;
    count_up(&game->master.free_hints);
    hints_give_freely(game, tier);
    master_decide(game, ESCAPE_DECISION_HINT, is_advised);
}

static void look(Story *game) {
    Watch *watch = &game->master.watch;
    uint32_t mood = watch_mood(game);
    bool is_in_trouble = mood == ESCAPE_MOOD_STUCK || mood == ESCAPE_MOOD_FRUSTRATED;
    bool likes_hints = game->terms.assists == ESCAPE_ASSISTS_EARLY;
    watch->looked_ms = game->board.elapsed_ms;
    watch->has_news = false;
    watch->was_frustrated |= mood == ESCAPE_MOOD_FRUSTRATED;
    if (is_in_trouble && tuner_can_ease(game)) {
        tuner_ease(game, false);
    } else if ((is_in_trouble || likes_hints) && tuner_allowed_hint(game) > 0) {
        tuner_hint(game, tuner_allowed_hint(game), false);
    }
    coach_look(game);
}

int64_t master_wait_ms(const Story *game) {
    const Watch *watch = &game->master.watch;
    const Board *board = &game->board;
    bool is_watching = watch->has_news || watch->coaching != ESCAPE_COACH_NONE ||
                       watch->looked_ms < (int64_t)WATCHED_BASELINES * board->puzzle->baseline_ms;
    return game->master.is_on && game->phase == ESCAPE_PHASE_PUZZLE && is_watching
               ? greatest(watch->looked_ms + ESCAPE_MASTER_LOOKS_MS - board->elapsed_ms, 0)
               : ESCAPE_NEVER;
}

void master_settle(Story *game) {
    if (!game->master.is_on || game->phase != ESCAPE_PHASE_PUZZLE) {
        return;
    }
    watch_verdicts(game);
    if (!game->board.solved && master_wait_ms(game) == 0) {
        look(game);
    }
}
