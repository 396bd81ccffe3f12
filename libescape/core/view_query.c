/* Reading a finished view. */
#include "core/basics.h"

#include <escape/game.h>

#include <string.h>

/* How finely an eased motion is divided. */
static const int64_t EASE_STEPS = 1 << 16;

const escape_node *escape_view_node(const escape_view *view, uint32_t index) {
    return view != NULL && index < view->node_count ? &view->nodes[index] : NULL;
}

const escape_node *escape_view_find(const escape_view *view, const char *id) {
    if (view == NULL || id == NULL) {
        return NULL;
    }
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = &view->nodes[index];
        if (node->id[0] == id[0] && strcmp(node->id, id) == 0) {
            return node;
        }
    }
    return NULL;
}

/* How far into one run of the motion it is, from 0 to its duration. */
static int64_t progress_ms(const escape_motion *motion, int64_t time_ms) {
    int64_t duration_ms = motion->duration_ms;
    int64_t start_ms = clamp(motion->start_ms, -ESCAPE_TIME_LIMIT_MS, ESCAPE_TIME_LIMIT_MS);
    int64_t since_ms = greatest(clamp(time_ms, 0, ESCAPE_TIME_LIMIT_MS) - start_ms, 0);
    switch (motion->repeat) {
    case ESCAPE_REPEAT_LOOP:
        return since_ms % duration_ms;
    case ESCAPE_REPEAT_BOUNCE:
        since_ms %= 2 * duration_ms;
        return least(since_ms, 2 * duration_ms - since_ms);
    default:
        return least(since_ms, duration_ms);
    }
}

static int32_t between(int32_t from, int32_t to, int64_t part, int64_t whole) {
    return (int32_t)(from + ((int64_t)to - from) * part / whole);
}

escape_result escape_node_pose(const escape_node *node, int64_t time_ms, escape_pose *pose) {
    if (node == NULL || pose == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    const escape_motion *motion = &node->motion;
    if (motion->duration_ms <= 0) {
        *pose = (escape_pose){node->x, node->y, node->rotation, node->value};
        return ESCAPE_OK;
    }
    int64_t part = progress_ms(motion, time_ms);
    int64_t whole = motion->duration_ms;
    if (motion->curve == ESCAPE_CURVE_EASE) {
        int64_t step = part * EASE_STEPS / whole;
        part = step * step * (3 * EASE_STEPS - 2 * step) / (EASE_STEPS * EASE_STEPS);
        whole = EASE_STEPS;
    }
    *pose = (escape_pose){
        .x = between(node->x, motion->to.x, part, whole),
        .y = between(node->y, motion->to.y, part, whole),
        .rotation = between(node->rotation, motion->to.rotation, part, whole),
        .value = between(node->value, motion->to.value, part, whole),
    };
    return ESCAPE_OK;
}
