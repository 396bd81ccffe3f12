/* Four checks that a puzzle needs two players who talk, and a fifth that it has no dead end.
 * docs/proofs.md explains them. */
#ifndef BOTS_PROOF_PROOF_H
#define BOTS_PROOF_PROOF_H

#include "bots/skill.h"

typedef enum Check {
    CHECK_SOLVABLE,
    CHECK_NOT_ALONE,
    CHECK_NO_LEAK,
    CHECK_NOT_IN_SILENCE,
    CHECK_NO_DEAD_END,
    CHECK_COUNT
} Check;

enum {
    /* The fourth check is of a share, which a handful of deals cannot measure. */
    LEAST_SILENT_DEALS = 100,
    SILENT_LIMIT_PERCENT = 10
};

/* What was measured. */
typedef struct Proof {
    int games; /* for checks 1, 2 and 5: the drawn deals, and Story's */
    int solved;
    int sentences;
    int letters; /* in those */
    int actions;
    int wrong_verdicts;

    int lone_tries;
    int lone_solves;

    int redraws;
    int comparisons;
    int leaks;     /* redraws that showed in the other seat */
    int unchanged; /* deals in which no redraw showed in the private seat itself */

    int silent_deals;
    int guessed;
    int replayed; /* solved by the winning actions of the deal before */

    int led_from_start;  /* solved by the offered answer, after only waiting */
    int led_from_muddle; /* the same, after random moves */
} Proof;

size_t proof_memory_size(void);

/* How the deals are to be made. */
typedef struct Dealing {
    int count;        /* of drawn ones */
    uint32_t tier;    /* as in a setup */
    bool is_personal; /* each is for one of a few couples, some with names that are hard to type */
} Dealing;

/* Checks Story's deal and the drawn ones. A null skill stands for the puzzle's own. */
Proof prove(const escape_puzzle *puzzle, const Skill *skill, Dealing dealing, void *memory);

/* The profile of the couple that a personal deal is for. */
void proof_make_profile(escape_profile *profile, int number, uint32_t tier);

bool proof_holds(const Proof *proof, Check check);

/* Such as "solvable by talking". */
const char *check_name(Check check);

#endif
