/* A puzzle of your own, for two. docs/reference/own-puzzle.md walks through one.
 *
 * Describe its state and give its rules to escape_puzzle_define, and name the result in a setup.
 * It is then a game like any other: it has views, events, hints, photographs, saves, replays and a
 * hash, and proof.h can check it. It is set in the Story's first room.
 *
 * The library calls your rules whenever it likes, and from any thread that uses the game. They must
 * depend on nothing but what they are given, and must neither call the game nor throw. What they
 * are given lasts for that call, and may grow at its end in a later version.
 */
#ifndef ESCAPE_PUZZLE_H
#define ESCAPE_PUZZLE_H

#include <escape/game.h>

#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Goes before the ids of your puzzle and its parts, so that none can clash with the library's. A
 * part of the kind "dial" and the number 2 is the node "own.dial.2". */
#define ESCAPE_OWN "own."

enum {
    ESCAPE_OWN_STATE_BYTES = 192,
    ESCAPE_OWN_FIELDS = 32,
    ESCAPE_OWN_NAME_BYTES = 23,   /* of an id or a kind: small letters, digits and '_' */
    ESCAPE_OWN_NUMBERS = 999,     /* the highest number of a part */
    ESCAPE_OWN_PARTS = 64,        /* in one role's view... */
    ESCAPE_OWN_PART_BYTES = 8192, /* ...and all their strings and points together */
    ESCAPE_OWN_CUES = 16
};

/* ---- The state -------------------------------------------------------------------------- */

/* The state is a struct of yours. It starts as zeros, and only the members that are described as
 * fields are kept from one call to the next. */
enum {
    ESCAPE_FIELD_NUMBER = 1, /* of a fixed width. It is signed only if its minimum is negative. */
    ESCAPE_FIELD_TIMER,      /* an int64_t: 0, or a time from 1 to `maximum` after `now_ms` */
    ESCAPE_FIELD_TEXT        /* a char array, which holds "" or what escape_clean_text gives */
};

typedef struct escape_field {
    const char *name; /* for complaints */
    uint32_t kind;
    uint32_t offset;
    uint32_t element_size;
    uint32_t count;
    int64_t minimum;
    int64_t maximum;
} escape_field;

/* What the four after them are made of. */
#define ESCAPE_SIZE_OF(Type, member) sizeof(((Type *)0)->member)
#define ESCAPE_SIZE_OF_EACH(Type, member) sizeof(((Type *)0)->member[0])
#define ESCAPE_COUNT_OF(Type, member)                                                              \
    (ESCAPE_SIZE_OF(Type, member) / ESCAPE_SIZE_OF_EACH(Type, member))
#define ESCAPE_FIELD(kind, Type, member, size, count, minimum, maximum)                            \
    { #member, kind, offsetof(Type, member), size, count, minimum, maximum }

#define ESCAPE_NUMBER(Type, member, minimum, maximum)                                              \
    ESCAPE_FIELD(ESCAPE_FIELD_NUMBER, Type, member, ESCAPE_SIZE_OF(Type, member), 1, minimum,      \
                 maximum)
#define ESCAPE_NUMBERS(Type, array, minimum, maximum)                                              \
    ESCAPE_FIELD(ESCAPE_FIELD_NUMBER, Type, array, ESCAPE_SIZE_OF_EACH(Type, array),               \
                 ESCAPE_COUNT_OF(Type, array), minimum, maximum)
#define ESCAPE_TIMER(Type, member, longest_ms)                                                     \
    ESCAPE_FIELD(ESCAPE_FIELD_TIMER, Type, member, ESCAPE_SIZE_OF(Type, member), 1, 0, longest_ms)
#define ESCAPE_TEXT(Type, member)                                                                  \
    ESCAPE_FIELD(ESCAPE_FIELD_TEXT, Type, member, ESCAPE_SIZE_OF(Type, member), 1, 0, 0)

/* ---- Dealing ---------------------------------------------------------------------------- */

typedef struct escape_dealer {
    void *library; /* not yours to use, here or below */
    void *context;
    void *state;
    uint32_t tier; /* from 1, the easiest, to 5 */
} escape_dealer;

/* There are three dice. Draw what one role alone sees from that role's, ESCAPE_EXPLORER or
 * ESCAPE_ANALYST, and all else from these. With Story's setup they always roll the same. */
enum {
    ESCAPE_SHARED_DICE = 2
};

/* A number from 0 to `count` - 1. */
ESCAPE_API uint32_t escape_dealer_roll(escape_dealer *dealer, uint32_t dice, uint32_t count);

/* Draws `count` different numbers below `pool`, which is at most 256, in a random order. */
ESCAPE_API escape_result escape_dealer_draw(escape_dealer *dealer, uint32_t dice, uint8_t *drawn,
                                            uint32_t count, uint32_t pool);

/* ---- Showing ---------------------------------------------------------------------------- */

typedef struct escape_look {
    void *library;
    void *context;
    const void *state;
    const char *partner; /* the other player's name */
    int64_t now_ms;      /* on the puzzle's own clock, which stops in a pause */
    uint32_t role;
    uint32_t extended_timing; /* 1: ask nothing of the players' speed */
} escape_look;

/* Whether a part shows what the partner must be told. An early photograph of it would spoil that.
 */
enum {
    ESCAPE_CLUE_NONE,
    ESCAPE_CLUE_CONTENT, /* it is blurred */
    ESCAPE_CLUE_PLACE    /* where it stands is the fact, so it is left out */
};

/* A node as your rules describe it: see escape_node. Its strings and points are copied, and only
 * `kind` and `label` are needed. It is on the stage if it has a size or points, and otherwise
 * among the documents. Its label, text and glyph are looked up in the view's language. */
typedef struct escape_part {
    uint32_t size;   /* sizeof(escape_part) */
    uint32_t number; /* from 1, by its place and never by the answer; 0 for the only one */
    const char *kind;
    const char *parent; /* an earlier part in its region, such as "sheet" or "shelf.2" */
    const char *label;
    const char *text;
    const char *art;
    const char *glyph;
    const escape_point *points;
    uint32_t point_count;
    uint32_t role; /* any ESCAPE_ROLE_ but a table */
    uint32_t tone;
    uint32_t verbs; /* ESCAPE_VERB_BIT of each that this player may use on it now */
    uint32_t states;
    uint32_t clue;
    int32_t value;
    int32_t minimum;
    int32_t maximum; /* for a toggle or a hold it is taken to be 1 */
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
    int32_t rotation;
    escape_motion motion; /* on the puzzle's clock */
} escape_part;

static inline escape_part escape_new_part(const char *kind, uint32_t role, const char *label) {
    escape_part part;
    memset(&part, 0, sizeof part);
    part.size = sizeof part;
    part.kind = kind;
    part.role = role;
    part.label = label;
    return part;
}

/* A part that is refused makes escape_game_view fail with ESCAPE_BAD_PART too. */
ESCAPE_API escape_result escape_look_add(escape_look *look, const escape_part *part);

/* In C: ESCAPE_ADD(look, .kind = "bell", .label = "A bell"). */
#define ESCAPE_ADD(look, ...)                                                                      \
    escape_look_add(look, &(escape_part){.size = sizeof(escape_part), __VA_ARGS__})

/* ---- Acting ----------------------------------------------------------------------------- */

typedef struct escape_turn {
    void *library;
    void *context;
    void *state;
    int64_t now_ms;
    uint32_t role; /* of whoever acted; for a timer, the Analyst */
    uint32_t extended_timing;
} escape_turn;

/* An action that the role's view offered. Its strings are never null. */
typedef struct escape_move {
    const char *kind; /* as you gave them */
    uint32_t number;
    uint32_t verb; /* a step, a flip, a hold or a release comes as SET, with the new value */
    int32_t value; /* in the part's range */
    uint32_t target_number;
    const char *target_kind;    /* where it is placed, unless that is at `point` */
    const char *text;           /* for a field: clean, not empty, and within its `maximum` */
    const escape_point *points; /* of a stroke */
    uint32_t point_count;
    escape_point point;
    int32_t held_ms; /* as in the action */
    int32_t gap_ms;
    int32_t lag_ms;
} escape_move;

/* A kind of event: see escape_event. In its caption, {1} is the name of whoever acted. */
typedef struct escape_cue {
    const char *name;
    uint8_t effects;
    uint8_t tone;
    const char *caption;
} escape_cue;

enum {
    ESCAPE_BOTH_ROLES = 2, /* a number, like a role's, and not a set of bits */
    ESCAPE_USUAL_CUE = -1
};

/* Gives an event to a role, or to ESCAPE_BOTH_ROLES. `cue` is a place in the rules' cues. */
ESCAPE_API escape_result escape_turn_tell(escape_turn *turn, uint32_t role, int32_t cue);

/* Until the first of these, nothing that a role sees or hears may depend on its partner's facts. */
enum {
    ESCAPE_VERDICT_WRONG,      /* an attempt, which brings the hints on */
    ESCAPE_VERDICT_RIGHT,      /* of a part */
    ESCAPE_VERDICT_NEXT_STAGE, /* right, and on to facts that are private afresh */
    ESCAPE_VERDICT_SOLVED
};

/* Both players are told: by the cue, or in the library's own words for ESCAPE_USUAL_CUE. */
ESCAPE_API escape_result escape_turn_judge(escape_turn *turn, uint32_t verdict, int32_t cue);

/* ---- Helping ---------------------------------------------------------------------------- */

enum {
    ESCAPE_EXPLAIN_NUDGE = 1, /* the three hints */
    ESCAPE_EXPLAIN_PART,
    ESCAPE_EXPLAIN_NEARLY_ALL,
    ESCAPE_EXPLAIN_ANSWER,
    ESCAPE_EXPLAIN_SOLVED /* what the pair have found, in the story */
};

/* The next move on the way to a solve: a press, a set, or a place on a target. It comes as zeros.
 * Its kinds must be static strings. */
typedef struct escape_advice {
    const char *kind;
    const char *target_kind;
    uint32_t number;
    uint32_t target_number;
    uint32_t role;
    uint32_t verb;
    int32_t value;
    char text[ESCAPE_NAME_BYTES]; /* for a field, with its terminator */
} escape_advice;

/* ---- Defining it ------------------------------------------------------------------------ */

typedef struct escape_rules {
    uint32_t size; /* sizeof(escape_rules) */
    /* Saves hold it, and open only under the same. Raise it when the fields change. */
    uint32_t version;
    const char *id;
    const char *title;     /* of at most ESCAPE_NAME_BYTES */
    const char *backdrop;  /* the name of the art behind its stage, or null */
    const char *briefs[2]; /* by role, and shorter than a caption; {1} is the partner's name */
    int32_t baseline_ms;   /* how long a pair should take: from a second to a day */
    uint32_t state_size;   /* the sizeof your struct */
    const escape_field *fields;
    const escape_cue *cues; /* may be null */
    uint32_t field_count;
    uint32_t cue_count;
    void *context; /* handed to each of these */

    /* It must roll at least one role's own dice. */
    void (*deal)(escape_dealer *dealer);
    /* Adds all that the role sees. It is also how the library learns what the role may do. */
    void (*show)(escape_look *look);
    /* If it refuses, whatever it did is undone. So is a change that leaves a field out of its
     * range or the state unsound, which is ESCAPE_BAD_STATE; or that leads to a bad part. */
    escape_result (*act)(escape_turn *turn, const escape_move *move);
    /* Writes an ESCAPE_EXPLAIN_ that is true of this deal, as snprintf would. */
    void (*explain)(void *context, const void *state, uint32_t what, char *text, size_t capacity);

    /* The rest may be null. */

    /* A timer has ended, and is 0 again. A puzzle that is left alone must run out of timers. What
     * leaves a bad state is undone, and the players are told so. */
    void (*fall_due)(escape_turn *turn, const int64_t *timer);
    /* The rules across fields, each of which is in range. A save is untrusted, so whatever passes
     * must be safe to show and play. */
    int32_t (*is_sound)(void *context, const void *state);
    /* With this, a pair who take the answer can be led move by move. No timer is running. */
    void (*advise)(void *context, const void *state, escape_advice *advice);
    /* Is told of each mistake that the rules make in play, in a sentence that names the part or
     * the field. It may be told of the same one many times. */
    void (*complain)(void *context, const char *sentence);
} escape_rules;

ESCAPE_API size_t escape_puzzle_size(void);

/* Makes a puzzle at the beginning of `memory`, copying the rules and all that they point to but
 * the context. It tries `deal` and `explain` a few times. The puzzle cannot be moved, and must
 * outlast its games and their views. On ESCAPE_BAD_RULES, `*problem` is a constant sentence that
 * says what is wrong; `problem` may be null. */
ESCAPE_API escape_result escape_puzzle_define(const escape_rules *rules, void *memory, size_t size,
                                              const escape_puzzle **puzzle, const char **problem);

/* As escape_game_load and escape_replay_open, but these know your puzzle beside the library's. A
 * game of any other is ESCAPE_UNKNOWN_PUZZLE, and one of another version ESCAPE_OTHER_RULES. */
ESCAPE_API escape_result escape_puzzle_load(const escape_puzzle *puzzle, const uint8_t *save,
                                            size_t length, void *memory, size_t size,
                                            escape_game **game);
ESCAPE_API escape_result escape_puzzle_open_replay(const escape_puzzle *puzzle,
                                                   const uint8_t *replay, size_t length,
                                                   size_t *offset, void *memory, size_t size,
                                                   escape_game **game);

#ifdef __cplusplus
}
#endif

#endif
