/* Checking that a puzzle needs two players who talk. docs/reference/proofs.md explains the checks.
 *
 * You supply a player: a program that knows what a person in its chair would, which is its own
 * view and what its partner has said. The library seats two of them at deal after deal.
 */
#ifndef ESCAPE_PROOF_H
#define ESCAPE_PROOF_H

#include <escape/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- A player --------------------------------------------------------------------------- */

enum {
    ESCAPE_PLAYER_BYTES = 8192,    /* the most that it can remember */
    ESCAPE_PLAYER_TEXT_BYTES = 63, /* the longest text in its actions... */
    ESCAPE_PLAYER_POINTS = 16      /* ...and the longest stroke */
};

/* What a player is given. It lasts for that call, and may grow at its end in a later version. */
typedef struct escape_chair {
    void *library; /* not yours to use */
    void *context;
    void *memory;                /* this seat's own, which is zeros at each deal */
    const escape_puzzle *puzzle; /* or a copy of it: know it by its id */
    const escape_view *view;     /* null except in `play` */
    uint32_t role;
    /* 1: nothing that it says is heard, so it should guess as well as can be done. The fourth
     * check is only as strong as that guessing. */
    uint32_t is_silent;
    escape_result last_result; /* of its latest action: ESCAPE_OK unless the game refused it */
} escape_chair;

typedef struct escape_player {
    uint32_t size;        /* sizeof(escape_player) */
    uint32_t memory_size; /* at most ESCAPE_PLAYER_BYTES */
    void *context;        /* for what never changes: anything else would be a way to cheat */
    /* It has sat down at a new deal. This one may be null. */
    void (*start)(escape_chair *chair);
    void (*hear)(escape_chair *chair, const char *sentence);
    /* Its turn, in which it may act once and speak once. Turns come five times a second while
     * either player does something, and otherwise when the game next changes. */
    void (*play)(escape_chair *chair);
} escape_player;

/* These are for `play`, and are ESCAPE_NOT_NOW elsewhere or a second time. The action is copied,
 * given its seat and scene, and applied after the turn. */
ESCAPE_API escape_result escape_chair_act(escape_chair *chair, const escape_action *action);
ESCAPE_API escape_result escape_chair_press(escape_chair *chair, const char *node);
ESCAPE_API escape_result escape_chair_set(escape_chair *chair, const char *node, int32_t value);
ESCAPE_API escape_result escape_chair_write(escape_chair *chair, const char *node,
                                            const char *text);
ESCAPE_API escape_result escape_chair_place(escape_chair *chair, const char *node,
                                            const char *target);
ESCAPE_API escape_result escape_chair_say(escape_chair *chair, const char *sentence);

/* Asks for the next turn soon, though it has done nothing. */
ESCAPE_API escape_result escape_chair_watch(escape_chair *chair);

/* A number from 0 to `count` - 1, from dice that owe nothing to the deal's. */
ESCAPE_API uint32_t escape_chair_roll(escape_chair *chair, uint32_t count);

/* ---- The checks ------------------------------------------------------------------------- */

/* escape_name has their names. */
enum {
    ESCAPE_CHECK_SOLVABLE,
    ESCAPE_CHECK_NOT_ALONE,
    ESCAPE_CHECK_NO_LEAK,
    ESCAPE_CHECK_NOT_IN_SILENCE,
    ESCAPE_CHECK_NO_DEAD_END, /* made only of a puzzle that gives advice */
    ESCAPE_CHECK_COUNT
};

enum {
    ESCAPE_PROOF_DEALS = 100000
};

typedef struct escape_proof_request {
    uint32_t size; /* sizeof(escape_proof_request) */
    /* From 1 to ESCAPE_PROOF_DEALS. The fourth check is of a share, and takes 100 at least. */
    uint32_t deal_count;
    uint32_t tier;        /* as in a setup */
    uint32_t is_personal; /* 1: each deal is for one of a few couples, some hard to spell */
    const escape_puzzle *puzzle;
    const escape_player *player;
} escape_proof_request;

typedef struct escape_proof {
    uint32_t size;   /* sizeof(escape_proof) */
    uint32_t made;   /* 1 << check, for each that was made */
    uint32_t failed; /* the same, for each that does not hold: so 0 passes all that were made */

    uint32_t games; /* for checks 1, 2 and 5: the drawn deals, and Story's */
    uint32_t solved;
    uint32_t first_unsolved; /* if any was: its Remix seed, or 0 for Story's deal */
    uint32_t wrong_verdicts; /* this and the next three are totals over those games */
    uint64_t sentences;
    uint64_t letters;
    uint64_t actions;

    uint32_t lone_tries;
    uint32_t lone_solves;

    uint64_t comparisons;
    uint32_t redraws;
    uint32_t leaks;     /* redraws that showed in the other seat */
    uint32_t unchanged; /* deals in which no redraw showed in the private seat itself */

    uint32_t silent_deals;
    uint32_t guessed;
    uint32_t replayed; /* solved by the winning actions of the deal before */

    uint32_t led_from_start;  /* solved by the offered answer, after only waiting */
    uint32_t led_from_muddle; /* the same, after random moves */
} escape_proof;

ESCAPE_API size_t escape_proof_size(void);

/* Makes the checks, with `memory` to work in. ESCAPE_OK means only that they could be made: read
 * `failed`. The others rest on the first, so mend that first. They stop at any mistake that the
 * rules' `complain` would be told of, with ESCAPE_BAD_PART, ESCAPE_BAD_STATE or ESCAPE_BAD_RULES.
 */
ESCAPE_API escape_result escape_prove(const escape_proof_request *request, void *memory,
                                      size_t size, escape_proof *proof);

#ifdef __cplusplus
}
#endif

#endif
