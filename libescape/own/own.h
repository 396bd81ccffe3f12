/* A host's own puzzle, fitted to the table of functions that the Story's puzzles fill in. */
#ifndef OWN_OWN_H
#define OWN_OWN_H

#include "story/board.h"

typedef struct OwnPuzzle {
    escape_puzzle head;
    escape_rules rules; /* for its functions and context: its other pointers are the host's */
    Field fields[ESCAPE_OWN_FIELDS + 1];
    char id[ESCAPE_ID_SIZE];
    char title[ESCAPE_NAME_BYTES + 1];
    char backdrop[ESCAPE_ID_SIZE];
    char briefs[2][ESCAPE_CAPTION_SIZE];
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

/* state.c */
void own_deal(void *state, Dealer *dealer);
bool own_is_sound(const void *state);
/* Leaves a state as saving and loading would. False, with no change, if it would not load. */
bool own_tidy(void *state);

/* look.c */
void own_show_stage(const Look *look);
void own_show_documents(const Look *look);

/* turn.c */
escape_result own_act(Turn *turn, const Move *move);
void own_fall_due(Turn *turn);

/* help.c */
void own_explain(const void *state, Explanation explanation, Words *words);
Advice own_advise(const void *state);

#endif
