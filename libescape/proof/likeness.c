/* Comparing views and events. */
#include "proof/likeness.h"

#include <stddef.h>
#include <string.h>

/* A node has no padding from its `point_count` to its `rotation`, and a motion has none at all. */
enum {
    NUMBERS_START = offsetof(escape_node, point_count),
    NUMBERS_END = offsetof(escape_node, rotation) + sizeof(int32_t),
    NUMBER_BYTES = NUMBERS_END - NUMBERS_START
};

_Static_assert(NUMBERS_START == 8 * sizeof(void *) && NUMBER_BYTES == 48 &&
                   sizeof(escape_motion) == 32 && offsetof(escape_node, motion) == NUMBERS_END &&
                   sizeof(escape_node) == NUMBERS_END + sizeof(escape_motion),
               "a node has changed, and nodes_are_alike must follow it");

static bool are_equal(const char *first, const char *second) {
    return strcmp(first, second) == 0;
}

static bool nodes_are_alike(const escape_node *first, const escape_node *second) {
    return memcmp((const char *)first + NUMBERS_START, (const char *)second + NUMBERS_START,
                  NUMBER_BYTES + sizeof(escape_motion)) == 0 &&
           are_equal(first->id, second->id) && are_equal(first->parent, second->parent) &&
           are_equal(first->label, second->label) && are_equal(first->text, second->text) &&
           are_equal(first->art, second->art) && are_equal(first->glyph, second->glyph) &&
           are_equal(first->media, second->media) &&
           (first->point_count == 0 ||
            memcmp(first->points, second->points, first->point_count * sizeof(escape_point)) == 0);
}

bool views_are_alike(const escape_view *first, const escape_view *second) {
    if (first->time_ms != second->time_ms || first->scene != second->scene ||
        first->node_count != second->node_count) {
        return false;
    }
    for (uint32_t index = 0; index < first->node_count; index++) {
        if (!nodes_are_alike(&first->nodes[index], &second->nodes[index])) {
            return false;
        }
    }
    return true;
}

bool events_are_alike(const escape_event *first, const escape_event *second) {
    return first->effects == second->effects && first->tone == second->tone &&
           are_equal(first->name, second->name) && are_equal(first->caption, second->caption) &&
           first->semitones == second->semitones && first->pan == second->pan &&
           first->extra_volume == second->extra_volume && first->extra_force == second->extra_force;
}
