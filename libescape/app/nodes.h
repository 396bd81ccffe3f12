/* Small questions about a view, for the app and the front ends. */
#ifndef APP_NODES_H
#define APP_NODES_H

#include <escape/view.h>

#include <stdbool.h>

/* Whether it has any of these states. */
static inline bool node_is(const escape_node *node, uint32_t states) {
    return (node->states & states) != 0;
}

static inline bool node_can(const escape_node *node, uint32_t verb) {
    return (node->verbs & ESCAPE_VERB_BIT(verb)) != 0;
}

static inline bool view_has_region(const escape_view *view, uint8_t region) {
    for (uint32_t index = 0; index < view->node_count; index++) {
        if (view->nodes[index].region == region) {
            return true;
        }
    }
    return false;
}

#endif
