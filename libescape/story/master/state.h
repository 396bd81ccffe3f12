/* What the game master keeps in a Story. */
#ifndef MASTER_STATE_H
#define MASTER_STATE_H

#include "core/basics.h"

#include <escape/master.h>

/* Of one puzzle, on its own clock. */
typedef struct Watch {
    int64_t looked_ms;
    int64_t active_ms[ESCAPE_SEAT_COUNT];
    int64_t failed_ms;
    int64_t harsh_ms;
    int64_t helped_ms;
    int64_t coached_ms;
    uint16_t seen_attempts;
    uint16_t rapid_failures;
    uint16_t harsh_count;
    uint16_t moves[ESCAPE_SEAT_COUNT];
    uint8_t coaching; /* that is on show */
    uint8_t coached_seat;
    bool was_coached;
    bool was_frustrated;
    bool has_news; /* since it last looked */
    char opening[ESCAPE_OPENING_BYTES + 1];
} Watch;

typedef struct Master {
    Watch watch;
    int64_t spent_ms; /* on the puzzles that are solved */
    int64_t expected_ms;
    int64_t coached_ms; /* on the clock of time played */
    uint16_t moves[ESCAPE_SEAT_COUNT];
    uint16_t message_count;
    uint16_t flag_counts[ESCAPE_CHAT_FLAG_COUNT];
    /* The sum of the percentages of the baseline that each seat has taken as the Explorer, on each
     * kind of puzzle, and how many those were. */
    uint16_t paces[ESCAPE_SEAT_COUNT * ESCAPE_APPROACH_COUNT];
    uint8_t pace_counts[ESCAPE_SEAT_COUNT * ESCAPE_APPROACH_COUNT];
    uint16_t free_hints;
    uint16_t decision_count;
    uint8_t decision;
    uint8_t coach_count;
    uint8_t frustrated_count; /* of puzzles */
    uint8_t helped_count;
    uint8_t rooms_completed;
    uint8_t own_tier; /* that the rules have come to, whatever has been advised */
    bool was_advised;
    bool is_on;
} Master;

#endif
