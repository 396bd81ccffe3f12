/* A game with a player in each chair, and the memory for all three. */
#ifndef PROOF_TABLE_H
#define PROOF_TABLE_H

#include "proof/step.h"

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
    const escape_player *player;
    void *bots[ESCAPE_SEAT_COUNT]; /* the player's memory in each seat */
    bool is_idle[ESCAPE_SEAT_COUNT];
    bool is_silent;
    int32_t pace_ms;
    uint64_t dice; /* the players' */
    escape_result last_results[ESCAPE_SEAT_COUNT];
    Watcher watcher;
    void *view_memory;
} Table;

/* Rounds a size up, so that whatever follows it in a block is aligned too. */
static inline size_t aligned(size_t size) {
    return (size + sizeof(max_align_t) - 1) / sizeof(max_align_t) * sizeof(max_align_t);
}

size_t table_size(void);

/* Sets a table at the beginning of `memory`. If the game cannot be created, it is null. */
escape_result table_start(void *memory, const escape_setup *setup, const escape_player *player,
                          Table **table);

/* Two, unless the game on it is Trials. */
uint32_t table_seat_count(const Table *table);

escape_status table_status(const Table *table);

/* A seat's view, which lasts until the table is next used. It is empty if a host's puzzle is at
 * fault. */
const escape_view *table_view(Table *table, uint32_t seat);

void table_tell(Table *table, uint32_t seat, const char *sentence);

/* Gives each player that is not idle a move. Returns whether either did or said anything, or is
 * watching something move. */
bool table_take_turns(Table *table);

/* The same, and then moves the clock: by the pace, or to the next deadline if neither player
 * stirred. False when there is nothing more to wait for. */
bool table_play_round(Table *table);

#endif
