/* The time between a player's actions on a node. */
#include "app/stopwatch.h"

#include "app/state.h"

#include <string.h>

static bool is_on_same_node(const Lap *lap, const escape_action *action) {
    return lap->scene == action->scene && strcmp(lap->node, action->node) == 0;
}

void stopwatch_time(Stopwatch *stopwatch, escape_action *action, int64_t input_ms) {
    /* The latest is first, so a node that is not among them takes the place of the oldest. */
    Lap *laps = stopwatch->laps;
    size_t index = 0;
    while (index < STOPWATCH_LAPS - 1 && !is_on_same_node(&laps[index], action)) {
        index++;
    }
    if (is_on_same_node(&laps[index], action)) {
        action->gap_ms = (int32_t)clamp(input_ms - laps[index].input_ms, 1, INT32_MAX);
        if (action->verb == ESCAPE_VERB_RELEASE && laps[index].is_hold) {
            action->held_ms = action->gap_ms;
        }
    }
    memmove(laps + 1, laps, index * sizeof *laps);
    laps[0] = (Lap){
        .scene = action->scene, .input_ms = input_ms, .is_hold = action->verb == ESCAPE_VERB_HOLD};
    keep_text(laps[0].node, sizeof laps[0].node, action->node);
}
