/* What every game has, and what its mode supplies. The public calls in game/ are made of these. */
#ifndef CORE_MODE_H
#define CORE_MODE_H

#include "core/bytes.h"
#include "core/move.h"

typedef struct Mode Mode;

/* The first member of each mode's own state. */
struct escape_game {
    const Mode *mode;
    int64_t time_ms;
    uint32_t scene;
};

struct Mode {
    uint32_t seat_count;
    size_t least_size;
    size_t full_size;
    uint32_t view_node_limit;
    size_t view_text_bytes;
    Format save_format;

    /* These two leave the memory alone unless they succeed. `own` is a host's puzzle, or null. */
    escape_result (*create)(const escape_setup *setup, void *memory, size_t size);
    escape_result (*load)(ByteReader *body, const escape_puzzle *own, void *memory, size_t size);
    WriteBody *write;
    /* Null if a game has no use for more than the least. */
    escape_result (*resize)(escape_game *game, size_t size);

    int64_t (*deadline)(const escape_game *game);
    /* The span never goes past the deadline. The game's own clock has been moved already. */
    void (*pass_time)(escape_game *game, int64_t span_ms);
    /* Does whatever has become due, after an action or at a deadline. */
    void (*settle)(escape_game *game);

    /* Everything that the seat sees, but for talk. */
    void (*show)(const escape_game *game, int seat, ViewBuilder *view);
    escape_result (*act)(escape_game *game, const Move *move);
    escape_result (*act_for_host)(escape_game *game, const escape_action *action);

    bool (*next_event)(escape_game *game, int seat, const escape_language *language,
                       escape_event *event);
    /* Fills in all but the size, the time and the scene. */
    void (*report)(const escape_game *game, escape_status *status);
    /* Null in a mode for one, which has nobody to talk to. */
    const char *(*name_of)(const escape_game *game, int seat);
};

extern const Mode STORY_MODE;
extern const Mode TRIALS_MODE;
extern const Mode NOOK_MODE;

/* False for null, and for memory in which no game was created. */
static inline bool is_game(const escape_game *game) {
    return is_aligned(game) &&
           (game->mode == &STORY_MODE || game->mode == &TRIALS_MODE || game->mode == &NOOK_MODE);
}

#endif
