/* Running a puzzle: dealing it, its clock and assists, and storing it. */
#ifndef STORY_BOARD_H
#define STORY_BOARD_H

#include "story/puzzle.h"

/* How a game's puzzles are dealt, assisted and timed. */
typedef struct Terms {
    uint64_t seeds[3]; /* the Explorer's, the Analyst's, and the shared one */
    uint8_t mode;
    uint8_t assists;
    uint8_t tier; /* of the next puzzle to be dealt */
    bool has_extended_timing;
    escape_couple couple;
} Terms;

enum {
    SHARED_SEED = 2
};

/* False, with no change, if the puzzle deals a state that is not sound. */
bool board_deal(Board *board, const escape_puzzle *puzzle, const Terms *terms, int explorer);

static inline int board_role_of(const Board *board, int seat) {
    return seat == board->explorer ? ESCAPE_EXPLORER : ESCAPE_ANALYST;
}

escape_result board_act(Board *board, const Terms *terms, const Move *move, Events *events);

/* Moves the clock, by no more than board_wait_ms. Settle the board afterwards. */
void board_pass_time(Board *board, int64_t span_ms, Events *events);

/* Does whatever is due at the board's present time. */
void board_settle(Board *board, const Terms *terms, Events *events);

/* How long until the board, or what is shown of it, next changes by itself; or ESCAPE_NEVER. */
int64_t board_wait_ms(const Board *board, const Terms *terms);

/* A phrase in which {1} is the partner. */
const char *board_brief(const Board *board, int seat);

/* Of the usual waits, before an assist comes or the game master helps. */
int tier_patience_percent(int tier);

/* Whether its times and tolerances are the wide ones. */
bool board_is_unhurried(const Board *board, const Terms *terms);

/* Widens those, and brings the assists that wait for this; or else the next that could come. */
void board_ease(Board *board, const Terms *terms, Events *events);

/* The highest tier of hint that has nothing new to say, or 0. `latest` is the board as it stood at
 * its latest hint. */
int board_hint_had(const Board *board, const Board *latest);

bool board_offers_answer(const Board *board);

Look board_look(const Board *board, const Terms *terms, int seat, const char *partner,
                ViewBuilder *view);

/* The puzzle's stage, on its backdrop. */
void board_show_stage(const Look *look);

void board_write(ByteWriter *writer, const Board *board);
/* `own` is a host's puzzle that the board may be of, or null. The result is for a board that only
 * another such puzzle could read; any other fault just fails the reader. */
escape_result board_read(ByteReader *reader, const escape_puzzle *own, Board *board);

#endif
