/* All that a ladder is, and its numbers. */
#ifndef LADDER_STATE_H
#define LADDER_STATE_H

#include "core/dice.h"

#include <escape/trials.h>

enum {
    LADDER_MARK = 0x4C616464,
    FAILURES_TO_FALL = 2,
    MONOTONY_STEP_PERCENT = 10,
    MOST_REPEATS = 5 /* that monotony counts */
};

/* One kind of puzzle, and the player's record in it. */
typedef struct Rung {
    char id[ESCAPE_ID_SIZE];
    uint32_t success_count;
    uint32_t failure_count;
    uint8_t tier;
    uint8_t success_streak; /* toward the next tier, so always 0 at Hard */
    uint8_t failure_streak; /* and this at Easy */
    uint8_t hint_level;

    /* Those that do something, by tier and hint level. No save holds it. */
    uint8_t tokens[ESCAPE_TIER_COUNT][ESCAPE_HINT_LEVELS + 1];
    /* By tier and hint level: the next hint would add nothing. No save holds it. */
    bool is_next_hint_idle[ESCAPE_TIER_COUNT][ESCAPE_HINT_LEVELS + 1];
} Rung;

struct escape_ladder {
    uint32_t mark;    /* LADDER_MARK, which tells it from any other memory */
    uint64_t luck[1]; /* the state of its dice */
    uint32_t growth;
    uint32_t fragments;
    uint32_t trial_count;
    uint8_t tokens[ESCAPE_TOKENS_HELD + 1]; /* oldest first; the last is one that waits */
    uint8_t next_token;
    uint8_t playing;     /* a rung, counting from 1, while a trial is under way */
    uint8_t spent_token; /* on that trial */
    uint8_t last_won;    /* a rung, counting from 1, if the last trial was a success */
    uint8_t won_in_a_row;
    uint8_t kind_count; /* that are declared: these come first */
    uint8_t rung_count;
    Rung rungs[ESCAPE_LADDER_KINDS];
};

static inline bool is_ladder(const escape_ladder *ladder) {
    return is_aligned(ladder) && ladder->mark == LADDER_MARK;
}

static inline int successes_to_leave(int tier) {
    static const int NEEDED[ESCAPE_TIER_COUNT] = {1, 2, 0};
    return NEEDED[tier];
}

/* ladder.c */
bool ladder_is_id(const char *id);
/* The place of the rung with this id, or -1. */
int ladder_find(const escape_ladder *ladder, const char *id);

/* standing.c: what would happen, which both playing and looking ask. */
uint32_t rung_useful_tokens(const Rung *rung);
uint32_t ladder_monotony_percent(const escape_ladder *ladder, uint32_t kind);
uint32_t ladder_reward_for_success(const escape_ladder *ladder, uint32_t kind);
uint32_t ladder_reward_for_failure(const escape_ladder *ladder, uint32_t kind);
escape_result ladder_check_reflection(const escape_ladder *ladder, uint32_t kind);
/* Of the trial that is under way. */
escape_trial_terms ladder_terms(const escape_ladder *ladder);

#endif
