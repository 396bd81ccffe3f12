/* All that a puzzle's file needs. docs/adding-a-puzzle.md walks through one.
 *
 * A puzzle's state is one struct that begins with its deal. The rest starts as zeros.
 */
#ifndef STORY_PUZZLE_H
#define STORY_PUZZLE_H

#include "core/dice.h"
#include "core/events.h"
#include "core/fields.h"
#include "core/geometry.h"
#include "core/move.h"

#include <escape/profile.h>

enum {
    PUZZLE_STATE_BYTES = 192,
    PROGRESS_FULL = 100
};

/* Tiers 1 and 2 are dealt the easier form of a puzzle, and 4 and 5 the harder. */
typedef enum Form {
    FORM_USUAL,
    FORM_EASIER,
    FORM_HARDER
} Form;

enum {
    FORM_KINDS = FORM_HARDER + 1
};

/* A state's `form`, for rules that are given the state alone. */
#define FORM_FIELD(Type) FIELD(Type, form, FORM_USUAL, FORM_HARDER)

/* A puzzle in play. Photographs and hints keep copies. */
typedef struct Board {
    const escape_puzzle *puzzle;
    int64_t elapsed_ms; /* the puzzle's own clock, on which its timers run */
    uint16_t attempts;  /* wrong verdicts */
    uint16_t reveals;
    uint8_t stage;
    uint8_t assists;   /* a bit for each that has come */
    uint8_t hint_tier; /* of the latest hint */
    uint8_t explorer;  /* a seat */
    uint8_t tier;
    bool is_hint_spent; /* the pair are past the part that the latest hint was about */
    bool is_eased;      /* by the game master, for a pair who were stuck */
    bool answer_shown;
    bool solved;
    _Alignas(int64_t) uint8_t state[PUZZLE_STATE_BYTES];
} Board;

/* Facts that must agree come from the shared dice. What one role alone sees comes from its own. */
typedef struct Dealer {
    Dice shared;
    Dice explorer;
    Dice analyst;
} Dealer;

/* What rules are given when a player acts or a timer ends. */
typedef struct Turn {
    void *state;
    int role;                 /* of whoever acted; for a timer, the Analyst, who starts them */
    bool has_extended_timing; /* any demand on the players' speed is to be widened or removed */
    int64_t now_ms;
    Board *board;
    Events *events;
} Turn;

/* What rules are given to describe one role's view. */
typedef struct Look {
    const void *state;
    int role;
    bool has_extended_timing;
    const char *partner;         /* a name: fill it in as VERBATIM */
    const escape_couple *couple; /* all of it is empty without a game master */
    const Board *board;
    ViewBuilder *view;
    Words *words;
} Look;

/* Free help, which comes once all its conditions hold, and stays. So does its notice, for as long
 * as it `is_due`. */
typedef struct Assist {
    const char *notice;                /* null ends the list, which holds at most eight */
    bool (*is_due)(const void *state); /* may be null */
    int32_t after_ms;
    int32_t baseline_ms; /* of an early stage, in place of the whole puzzle's; or 0 */
    uint16_t after_attempts;
    bool spoils; /* it gives away the partner's facts or part of the answer, so it waits for the
                    baseline time too */
    bool needs_easing; /* it comes when the game master eases the puzzle, and only then */
} Assist;

typedef enum Explanation {
    EXPLAIN_NUDGE = 1, /* the three tiers of hint */
    EXPLAIN_PART,
    EXPLAIN_NEARLY_ALL,
    EXPLAIN_ANSWER,
    EXPLAIN_SOLVED /* what the pair have found, in the story */
} Explanation;

/* The next move on the way to a solve, which is on the stage. See the ADVISE macros. */
typedef struct Advice {
    int role;
    const char *kind;
    int number;
    uint32_t verb;
    int32_t value; /* or the target's number */
    const char *target_kind;
    char text[ESCAPE_NAME_BYTES];
} Advice;

#define ADVISE_PRESS(role, kind, number)                                                           \
    ((Advice){role, kind, number, ESCAPE_VERB_PRESS, 0, NULL, ""})
#define ADVISE_SET(role, kind, number, value)                                                      \
    ((Advice){role, kind, number, ESCAPE_VERB_SET, value, NULL, ""})
#define ADVISE_PLACE(role, kind, number, target_kind, target_number)                               \
    ((Advice){role, kind, number, ESCAPE_VERB_PLACE, target_number, target_kind, ""})

struct escape_puzzle {
    const char *id;
    const char *title;
    const char *backdrop; /* the art behind its stage */
    int32_t baseline_ms;
    uint8_t private_roles;
    const char *briefs[2]; /* by role: what to do, and what to tell {1}; two lines of a terminal */
    const Field *fields;
    const Assist *assists;
    const void *story_deal; /* null if Story deals as a Remix does */
    size_t deal_size;

    /* For a puzzle whose brief changes as it goes, in place of `briefs`; or null. */
    const char *(*brief_now)(const void *state, int role);
    void (*deal)(void *state, Dealer *dealer);
    /* After the deal, in Story too, these two may change it, and then set what the form begins
     * with. Either may be null. A form must leave the answer as it is. */
    void (*personalise)(void *state, const escape_couple *couple, Dealer *dealer);
    void (*shape)(void *state, Form form, Dealer *dealer);
    /* The rules across fields, for a loaded state whose fields are each in range. */
    bool (*is_sound)(const void *state);
    /* The move is one that the role's view offered. A refusal must change nothing. */
    escape_result (*act)(Turn *turn, const Move *move);
    /* Ends every timer that stands at `turn->now_ms`. Null if there are no timers. */
    void (*fall_due)(Turn *turn);
    void (*show_stage)(const Look *look);
    void (*show_documents)(const Look *look);
    /* Adds to the string in hand. It must be true of this deal, as things stand. */
    void (*explain)(const void *state, Explanation explanation, Words *words);
    /* Leads to a solve from any state with no timer running, under extended timing. Only a
     * host's own puzzle may lack it. */
    Advice (*advise)(const void *state);
    /* A line for this couple, after the solve. It may be null, or give null. */
    const char *(*reminisce)(const void *state, const escape_couple *couple, Words *words);
    bool plays_their_song; /* once it is solved */

    bool is_own;      /* a host defined it, and ESCAPE_OWN goes before the kinds that it advises */
    uint32_t version; /* of such a puzzle's fields */
};

/* False for null, and for zeros in which no puzzle was defined. */
static inline bool is_puzzle(const escape_puzzle *puzzle) {
    return puzzle != NULL && puzzle->id != NULL;
}

#define BOTH_ROLES (1U << ESCAPE_EXPLORER | 1U << ESCAPE_ANALYST)
#define FITS_A_BOARD(Type)                                                                         \
    _Static_assert(sizeof(Type) <= PUZZLE_STATE_BYTES, #Type " does not fit in a board")

#define WRONG_CUE(caption)                                                                         \
    { "wrong", CUE_JOLT, ESCAPE_TONE_RED, caption }

/* An event for both players, or for one role. */
void turn_tell(const Turn *turn, const Cue *cue, Blank detail);
void turn_tell_only(const Turn *turn, int role, const Cue *cue, Blank detail);

/* The verdicts. Only from the first of them on may a view depend on the partner's facts. */
void turn_judge_wrong(const Turn *turn, const Cue *cue, Blank detail);
void turn_judge_right(const Turn *turn, const Cue *cue, Blank detail);
void turn_solve(const Turn *turn);

/* A right verdict on one of `count` like steps, counting from 0. Each sounds no lower than the
 * last, so the cue's pitch must be no clue. */
void turn_judge_step(const Turn *turn, const Cue *cue, Blank detail, int step, int count);

/* Goes on to a part with hints of its own. */
void turn_spend_hint(const Turn *turn);

/* The same, for one with facts of its own. The views must then show nothing private of the last. */
void turn_begin_stage(const Turn *turn);

Advice advise_writing(int role, const char *kind, const char *text);

static inline Form form_of(const Board *board) {
    if (board->tier == ESCAPE_USUAL_TIER) {
        return FORM_USUAL;
    }
    return board->tier < ESCAPE_USUAL_TIER ? FORM_EASIER : FORM_HARDER;
}

static inline bool has_both_names(const escape_couple *couple) {
    return couple->names[0][0] != '\0' && couple->names[1][0] != '\0';
}

/* Those that are there may have gaps between them. The second gives null past the last. */
int couple_picture_count(const escape_couple *couple);
const escape_picture *couple_picture(const escape_couple *couple, int index);

static inline bool look_has_assist(const Look *look, int assist) {
    return has_bit(look->board->assists, assist);
}

/* Starts a document of several lines, on the paper that `art` names. Nest each line in it. */
const char *look_add_sheet(const Look *look, const char *kind, const char *title, const char *art);

/* Adds a line that holds a private fact to a sheet, or by itself if the sheet is "". */
void look_add_clue_line(const Look *look, const char *sheet, const char *kind, int number,
                        const char *text);

/* Adds a part, with a gauge that fills until its timer ends. A timer of 0 adds the part alone. */
const char *look_add_timed(const Look *look, Part part, int64_t ends_ms, int32_t duration_ms);

/* Adds the Analyst's button that tries an answer, as a timed part. The Explorer is shown it as the
 * partner's, and it takes no press while it runs. */
void look_add_trial(const Look *look, Part button, int64_t ends_ms, int32_t duration_ms);

/* Marks the thing in that box as tried, and wrong. Its own text must say so too. */
void look_add_cross(const Look *look, int number, Box box);

/* Adds a line through the points. */
void look_add_path(const Look *look, Part part, const escape_point *points, int count);

#endif
