/* A host's own puzzle for tests to take apart: it shows whatever parts they set out, and does
 * whatever they ask with a move. It uses only the public headers. */
#ifndef TESTS_LIBRARY_WORKSHOP_H
#define TESTS_LIBRARY_WORKSHOP_H

#include "library/support.h"

enum {
    WORKSHOP_TIMER_MS = 1000,
    BELL = 0 /* its one cue */
};

typedef struct Things {
    uint8_t secret;
    int16_t levels[2];
    char word[8];
    int64_t first_ms;
    int64_t second_ms;
    int32_t undeclared;
} Things;

typedef struct Workshop {
    escape_rules rules;
    escape_field fields[ESCAPE_OWN_FIELDS + 1];
    escape_cue cue;
    char complaint[ESCAPE_CAPTION_SIZE]; /* the latest */
    escape_part parts[ESCAPE_OWN_PARTS + 1];
    int part_count;
    escape_result last_added;
    escape_result (*on_move)(escape_turn *turn, const escape_move *move); /* may be null */
    Things things;                                                        /* as last shown */
} Workshop;

extern Workshop workshop;

/* Sound rules, with a button "go" for both. */
void open_workshop(void);

/* Sets out another part, which has a size and a label. */
escape_part *set_out(const char *kind, uint32_t role, uint32_t verbs);

/* Defines the puzzle as the rules now stand. It lasts for the next few calls. */
const escape_puzzle *define(void);

/* Defines it, and starts Story's deal of it. */
const escape_puzzle *start_own(void);

/* The state, as the rules are given it. */
Things things(void);

#endif
