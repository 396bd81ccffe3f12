/* A game with a bot in each chair, and the memory for all three. */
#ifndef BOTS_PROOF_TABLE_H
#define BOTS_PROOF_TABLE_H

#include "bots/proof/step.h"
#include "bots/skill.h"

enum {
    TABLE_PACE_MS = 200 /* five actions a second */
};

/* Whoever wants to know what happens. Either function may be null. */
typedef struct Watcher {
    void *context;
    /* After an action was accepted. The view is the one that it was chosen from. */
    void (*acted)(void *context, const escape_view *view, const escape_action *action);
    void (*said)(void *context, uint32_t seat, const char *sentence);
} Watcher;

typedef struct Table {
    escape_game *game;
    Bot *bots[ESCAPE_SEAT_COUNT];
    bool is_idle[ESCAPE_SEAT_COUNT];
    int32_t pace_ms;
    Watcher watcher;
    void *view_memory;
} Table;

/* Rounds a size up, so that whatever follows it in a block is aligned too. */
static inline size_t aligned(size_t size) {
    return (size + sizeof(max_align_t) - 1) / sizeof(max_align_t) * sizeof(max_align_t);
}

size_t table_size(void);

/* Sets a table at the beginning of `memory`. A null skill has the bots use their own. */
escape_result table_start(void *memory, const escape_setup *setup, const Skill *skill,
                          Table **table);

/* Two, unless the game on it is Trials. */
uint32_t table_seat_count(const Table *table);

escape_status table_status(const Table *table);

/* A seat's view, which lasts until the table is next used. */
const escape_view *table_view(Table *table, uint32_t seat);

/* Gives each bot that is not idle a move. Returns whether either did or said anything, or is
 * watching something move. */
bool table_take_turns(Table *table);

/* The same, and then moves the clock: by the pace, or to the next deadline if neither bot
 * stirred. False when there is nothing more to wait for. */
bool table_play_round(Table *table);

#endif
