/* Simulated couples who play a whole evening at a person's pace. docs/reference/game-master.md
 * gives the model, and says which of its numbers are measured and which are assumed. */
#ifndef TESTS_LIBRARY_PAIRS_H
#define TESTS_LIBRARY_PAIRS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Pair {
    const char *name;
    double slowness; /* the share of the baseline that they typically take, with no help */
} Pair;

enum {
    PAIR_COUNT = 3
};

extern const Pair PAIRS[PAIR_COUNT];

typedef struct Conditions {
    bool has_tuner;
    double help_worth; /* 1 for what the model assumes that help saves; 0 for nothing */
} Conditions;

typedef struct Evening {
    double minutes; /* in puzzles */
    double tier;    /* their mean */
    double free_hints;
    double answers; /* taken */
} Evening;

/* One Remix, with the same luck under any conditions. Its minutes are negative if it got stuck. */
Evening pairs_play(const Pair *pair, Conditions conditions, uint64_t seed);

typedef struct Spread {
    Evening means[PAIR_COUNT];
    double gap_minutes;       /* from the fast pairs' mean to the slow pairs' */
    double deviation_minutes; /* the standard one, over all evenings */
    bool are_all_finished;
} Spread;

Spread pairs_spread(Conditions conditions, int evening_count);

#endif
