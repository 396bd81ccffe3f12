/* An action that the view has allowed, reduced to the one form that rules need to handle. */
#ifndef CORE_MOVE_H
#define CORE_MOVE_H

#include "core/view_builder.h"

#include <escape/game.h>

#include <string.h>

enum {
    /* A deadline that input can cancel is this late, and no more lag than this is allowed for. */
    GRACE_MS = 300,
    MEASURED_LIMIT_MS = MINUTE_MS
};

typedef struct Move {
    const char *kind;
    int index; /* the part's number, less one */
    int seat;
    uint8_t owner;
    uint32_t verb; /* steps, flips, holds and releases become SET */
    int32_t value; /* in the part's range, unless it is an input */
    /* As the client measured them, or 0 if it did not. */
    int32_t held_ms;
    int32_t gap_ms;
    int32_t lag_ms;
    const char *target_kind; /* "" unless it is placed on a node */
    int target_index;
    escape_point point; /* on the stage, as are the points, unless it is an input's */
    const escape_point *points;
    uint32_t point_count;
    char text[ESCAPE_TEXT_BYTES + 1]; /* clean, not empty, and no longer than the field allows */
} Move;

/* Whether an action is whole and within the limits that hold for all actions. */
escape_result action_check(const escape_action *action);

/* Whether it sets 0 or 1, as the host's switches are set. */
bool action_sets_flag(const escape_action *action);

/* Starts the search for what an action names. Describe the seat's view, then call move_read. */
void move_begin_search(ViewBuilder *search, const escape_action *action);

escape_result move_read(const ViewBuilder *search, const escape_action *action, Move *move);

/* Puts the piece in its target, and any that was there where the piece came from. `slots` holds
 * each piece's slot, counting from 1; 0 is a target with no number, such as a tray, which holds
 * many. */
void move_swap_into_slot(const Move *move, uint8_t *slots, int piece_count);

bool is_on_stage(escape_point point);

static inline bool move_is(const Move *move, const char *kind) {
    return strcmp(move->kind, kind) == 0;
}

#endif
