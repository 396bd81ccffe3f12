/* Small questions about a view, for the app and the front ends. */
#ifndef APP_NODES_H
#define APP_NODES_H

#include <escape/view.h>

#include <stdbool.h>
#include <stddef.h>

/* Whether it has any of these states. */
static inline bool node_is(const escape_node *node, uint32_t states) {
    return (node->states & states) != 0;
}

static inline bool node_can(const escape_node *node, uint32_t verb) {
    return (node->verbs & ESCAPE_VERB_BIT(verb)) != 0;
}

static inline bool node_is_switch(const escape_node *node) {
    return node->role == ESCAPE_ROLE_TOGGLE || node->role == ESCAPE_ROLE_HOLD;
}

static inline bool node_is_on_page(const escape_node *node) {
    return node->region == ESCAPE_REGION_MENU || node->region == ESCAPE_REGION_DIALOG;
}

/* The first node of a region, from `index` on, or null. */
static inline const escape_node *view_search(const escape_view *view, uint8_t region,
                                             uint32_t index) {
    while (index < view->node_count && view->nodes[index].region != region) {
        index++;
    }
    return index < view->node_count ? &view->nodes[index] : NULL;
}

static inline const escape_node *view_first_in(const escape_view *view, uint8_t region) {
    return view_search(view, region, 0);
}

/* The one after it in its region, or null. */
static inline const escape_node *view_next_in(const escape_view *view, const escape_node *node) {
    return view_search(view, node->region, (uint32_t)(node - view->nodes) + 1);
}

#define FOR_EACH_IN(node, view, region)                                                            \
    for (const escape_node *(node) = view_first_in(view, region); (node) != NULL;                  \
         (node) = view_next_in(view, node))

static inline bool view_has_region(const escape_view *view, uint8_t region) {
    return view_first_in(view, region) != NULL;
}

#endif
