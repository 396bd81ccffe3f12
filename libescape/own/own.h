/* A host's own puzzle, fitted to the table of functions that the Story's puzzles fill in. */
#ifndef OWN_OWN_H
#define OWN_OWN_H

#include "story/board.h"

enum {
    OWN_CAPTION_SIZE = ESCAPE_CAPTION_SIZE - ESCAPE_NAME_BYTES
};

typedef struct OwnPuzzle {
    escape_puzzle head;
    escape_rules rules; /* for its functions and context: its other pointers are the host's */
    Field fields[ESCAPE_OWN_FIELDS + 1];
    char field_names[ESCAPE_OWN_FIELDS][ESCAPE_ID_SIZE];
    Cue cues[ESCAPE_OWN_CUES];
    char cue_names[ESCAPE_OWN_CUES][ESCAPE_ID_SIZE];
    char captions[ESCAPE_OWN_CUES][OWN_CAPTION_SIZE];
    char id[ESCAPE_ID_SIZE];
    char title[ESCAPE_NAME_BYTES + 1];
    char backdrop[ESCAPE_ID_SIZE];
    char briefs[2][ESCAPE_CAPTION_SIZE];
    escape_result *fault; /* where a watched copy notes its mistakes; or null */
} OwnPuzzle;

/* Rules that are given a state alone are always given a board's. */
static inline const Board *board_of(const void *state) {
    return (const Board *)((const char *)state - offsetof(Board, state));
}

static inline const OwnPuzzle *own_puzzle_of(const void *state) {
    return (const OwnPuzzle *)board_of(state)->puzzle;
}

/* strings.c: what a host's strings may be. Null is none of these. */
bool own_is_name(const char *name);
/* UTF-8 with no control character but the newline, and shorter than `capacity`. */
bool own_is_prose(const char *text, size_t capacity);
/* The length of the longest beginning that is. */
size_t own_prose_length(const char *text, size_t capacity);

/* complaints.c: tells the host "SUBJECT: PROBLEM". Gives the result. */
escape_result own_complain(const OwnPuzzle *puzzle, escape_result result, const char *subject,
                           const char *problem);
/* A copy of a host's puzzle that also notes each complaint's result. Any other is given back. */
const escape_puzzle *own_watch(const escape_puzzle *puzzle, OwnPuzzle *copy, escape_result *fault);

/* rules.c: what is wrong with them, or null. */
const char *own_problem_with(const escape_rules *rules);

/* deal.c */
void own_deal(void *state, Dealer *dealer);
/* Deals a few times. Gives a problem, or else null and the roles whose dice were rolled. */
const char *own_try_dealing(const OwnPuzzle *puzzle, uint8_t *private_roles);

/* state.c */
bool own_is_sound(const void *state);
/* Leaves a state as saving and loading would. False, with a complaint, if it would not load. */
bool own_tidy(void *state);

/* look.c */
void own_show_stage(const Look *look);
void own_show_documents(const Look *look);

/* Whether all that each role would be shown is sound. */
bool own_can_show(const Board *board, bool has_extended_timing);

/* turn.c */
escape_result own_act(Turn *turn, const Move *move);
void own_fall_due(Turn *turn);

/* help.c */
void own_explain(const void *state, Explanation explanation, Words *words);
Advice own_advise(const void *state);

#endif
