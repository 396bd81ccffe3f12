/* Trials, and the ladder that it climbs: tiers, growth, fragments, hints and tokens.
 *
 * Trials is a game for seat 0 alone, and is played like any other in game.h. The ladder also
 * stands by itself, for an engine that has puzzles of its own: declare their kinds, ask
 * escape_ladder_begin for the terms of each trial, and give its outcome to escape_ladder_report.
 * A ladder takes its memory as a game does, and has no clock. docs/reference/trials.md states its
 * rules.
 */
#ifndef ESCAPE_TRIALS_H
#define ESCAPE_TRIALS_H

#include <escape/game.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct escape_ladder escape_ladder;

enum {
    ESCAPE_TIER_EASY,
    ESCAPE_TIER_MEDIUM,
    ESCAPE_TIER_HARD,
    ESCAPE_TIER_COUNT
};

/* In the order that they are given. The ladder has the effects of Foresight, Null Debt and
 * WildSeed itself; the others are for the puzzle to honour. */
enum {
    ESCAPE_TOKEN_NONE,
    ESCAPE_TOKEN_FOCUS,        /* 25 % more time */
    ESCAPE_TOKEN_FORESIGHT,    /* one hint level higher */
    ESCAPE_TOKEN_NULL_DEBT,    /* a failure does not count toward demotion, and has no penalty */
    ESCAPE_TOKEN_STABILIZER,   /* nothing drifts, jitters, lags or is shuffled */
    ESCAPE_TOKEN_FILTER_BOOST, /* one decoy fewer */
    ESCAPE_TOKEN_WILD_SEED,    /* becomes any of the other five */
    ESCAPE_TOKEN_COUNT
};
#define ESCAPE_TOKEN_BIT(token) (1U << (token))

enum {
    ESCAPE_OUTCOME_FAILURE,
    ESCAPE_OUTCOME_SUCCESS,
    ESCAPE_OUTCOME_ABANDONED /* a failure with no growth and no token */
};

enum {
    ESCAPE_HINT_LEVELS = 2,
    ESCAPE_TOKENS_HELD = 4,
    ESCAPE_KEEPSAKE_FRAGMENTS = 9,
    ESCAPE_REFLECTION_COST = 35,
    ESCAPE_LADDER_KINDS = 64,        /* the most, with any that are known only from a save */
    ESCAPE_LADDER_SAVE_BYTES = 4096, /* no ladder's save is longer */
    ESCAPE_LADDER_TOP = 999999999    /* growth and every count stop here */
};

/* ---- Setting a ladder up ---------------------------------------------------------------- */

/* A kind of puzzle. Calls name it by its place in the setup, and saves by its id. */
typedef struct escape_ladder_kind {
    uint32_t size; /* sizeof(escape_ladder_kind) */
    /* By tier: ESCAPE_TOKEN_BIT of each token that does something. WildSeed needs no bit. */
    uint32_t tokens[ESCAPE_TIER_COUNT];
    /* By tier and hint level: any of those that do nothing at just that level, as when a hint has
     * done their work. Foresight at level 2 needs no bit. Where it is idle, reflection is refused.
     */
    uint32_t idle_tokens[ESCAPE_TIER_COUNT][ESCAPE_HINT_LEVELS + 1];
    const char *id; /* 1 to 31 printable ASCII characters with no space; it is copied */
} escape_ladder_kind;

typedef struct escape_ladder_setup {
    uint32_t size; /* sizeof(escape_ladder_setup) */
    uint32_t kind_count;
    const escape_ladder_kind *kinds; /* all of one `size`, which is the step between them */
    uint64_t seed;                   /* rolls for Hard's second fragment; a save has its own */
} escape_ladder_setup;

ESCAPE_API size_t escape_ladder_size(void);

/* Starts a ladder at the beginning of `memory`, with every kind at Easy. */
ESCAPE_API escape_result escape_ladder_create(const escape_ladder_setup *setup, void *memory,
                                              size_t size, escape_ladder **ladder);

/* Writes bytes as the calls of save.h do. A trial that is under way is kept too. */
ESCAPE_API escape_result escape_ladder_save(const escape_ladder *ladder, uint8_t *buffer,
                                            size_t capacity, size_t *length);

/* Opens a save at the beginning of `memory`, which is left alone if that fails. The bytes need
 * not be trusted. The kinds may have changed since: a new one starts at Easy, and one that is no
 * longer declared is kept for later saves, though a trial of it that was under way is called
 * off. ESCAPE_OTHER_RULES if the kinds are too many together. */
ESCAPE_API escape_result escape_ladder_load(const escape_ladder_setup *setup, const uint8_t *save,
                                            size_t length, void *memory, size_t size,
                                            escape_ladder **ladder);

/* ---- Climbing it ------------------------------------------------------------------------ */

/* How a trial is to be played. It will never grow, as escape_ladder_progress holds one. */
typedef struct escape_trial_terms {
    uint32_t size; /* sizeof(escape_trial_terms) */
    uint32_t tier;
    uint32_t hint_level; /* 0 to 2, with Foresight counted in. Level 2 includes level 1. */
    uint32_t token;      /* never WildSeed, but what that became */
} escape_trial_terms;

/* Starts a trial, and spends `token` on it unless that is ESCAPE_TOKEN_NONE. `wild_becomes` is
 * read only if the token is WildSeed. */
ESCAPE_API escape_result escape_ladder_begin(escape_ladder *ladder, uint32_t kind, uint32_t token,
                                             uint32_t wild_becomes, escape_trial_terms *terms);

typedef struct escape_trial_result {
    uint32_t size; /* sizeof(escape_trial_result) */
    uint32_t success;
    char puzzle_type[ESCAPE_ID_SIZE];
    uint32_t growth_reward; /* after monotony, and without the winnings */
    uint32_t fragment;      /* how many were earned */
    uint32_t token;         /* the one that was earned */
    uint32_t hint_used;

    /* The rest says why. */
    uint32_t tier; /* as it was played */
    uint32_t next_tier;
    uint32_t monotony_percent; /* what was taken off the reward */
    uint32_t bonus;            /* winnings, as they were added to growth or taken from it */
    uint32_t penalty;
} escape_trial_result;

/* Ends the trial. `winnings` is growth that the puzzle itself gave or took, as a card does in
 * Risk, and is usually 0. An abandoned trial has none. */
ESCAPE_API escape_result escape_ladder_report(escape_ladder *ladder, uint32_t outcome,
                                              int32_t winnings, escape_trial_result *result);

/* Between trials: pays for the kind's next hint level. */
ESCAPE_API escape_result escape_ladder_reflect(escape_ladder *ladder, uint32_t kind);

/* Between trials: gives up a token that is held. One that waits takes its place. */
ESCAPE_API escape_result escape_ladder_discard(escape_ladder *ladder, uint32_t token);

/* ---- Looking at it ---------------------------------------------------------------------- */

typedef struct escape_ladder_progress {
    uint32_t size; /* sizeof(escape_ladder_progress) */
    uint32_t growth;
    uint32_t fragments; /* all that were ever earned: each nine are a keepsake */
    uint32_t trial_count;
    uint32_t tokens[ESCAPE_TOKENS_HELD]; /* oldest first, and then ESCAPE_TOKEN_NONE */
    uint32_t waiting_token;              /* a fifth, or none */
    uint32_t next_token;                 /* the one that the next finished trial earns */
    uint32_t kind_count;                 /* as declared */
    uint32_t is_under_way;
    uint32_t kind; /* this and `terms` are the trial's, while one is under way */
    escape_trial_terms terms;
} escape_ladder_progress;

ESCAPE_API escape_result escape_ladder_status(const escape_ladder *ladder,
                                              escape_ladder_progress *progress);

/* Where the player stands in one kind. */
typedef struct escape_kind_standing {
    uint32_t size; /* sizeof(escape_kind_standing) */
    char id[ESCAPE_ID_SIZE];
    uint32_t tier;
    uint32_t hint_level;
    uint32_t success_count;
    uint32_t failure_count;
    uint32_t successes_to_rise; /* in a row, from now; 0 at Hard */
    uint32_t failures_to_fall;  /* likewise; 0 at Easy */
    uint32_t monotony_percent;  /* what the next success would lose, if it came now */
    uint32_t growth_reward;     /* and what it would earn */
    uint32_t useful_tokens;     /* ESCAPE_TOKEN_BIT of each that would do something, held or not */
    escape_result reflection;   /* what escape_ladder_reflect would return */
} escape_kind_standing;

ESCAPE_API escape_result escape_ladder_standing(const escape_ladder *ladder, uint32_t kind,
                                                escape_kind_standing *standing);

/* ---- The Trials mode -------------------------------------------------------------------- */

/* A new player's Trials. Of the setup's other terms, only `extended_timing` may be changed.
 *
 * Its save is the player's whole progress. Its status has no `puzzle`, and its phase is PUZZLE in
 * a trial, SOLVED from the verdict until the result is left, and otherwise EXPLORING. The host's
 * actions are "extended_timing", which applies from the next trial, and "presence.0": a player
 * who goes leaves a trial paused, and anything else for the home screen. */
static inline escape_setup escape_trials_setup(uint64_t seed) {
    return escape_setup_for(ESCAPE_MODE_TRIALS, seed);
}

/* The ladder inside a game of Trials, to be read; or null for any other game. */
ESCAPE_API const escape_ladder *escape_trials_ladder(const escape_game *game);

/* The last trial's result. ESCAPE_NO_TRIAL until one has ended. */
ESCAPE_API escape_result escape_trials_result(const escape_game *game, escape_trial_result *result);

#ifdef __cplusplus
}
#endif

#endif
