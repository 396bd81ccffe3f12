/* What the full-screen client and the line-by-line one both ask of a view. */
#ifndef TERMINAL_QUESTIONS_H
#define TERMINAL_QUESTIONS_H

#include "app/nodes.h"

/* Whether it is a game with no partner, and so with no chat, notes, album or pockets. */
static inline bool view_is_solo(const escape_view *view) {
    return view_has_region(view, ESCAPE_REGION_STAGE) && escape_view_find(view, "role") == NULL &&
           escape_view_find(view, "app.talk") == NULL;
}

/* Whether it is a button for which the moment matters, even if it cannot be pressed just now. */
static inline bool node_is_trigger(const escape_node *node) {
    return node->role == ESCAPE_ROLE_BUTTON && node_is(node, ESCAPE_STATE_MOMENTARY);
}

static inline const escape_node *view_trigger(const escape_view *view) {
    FOR_EACH_IN(node, view, ESCAPE_REGION_STAGE) {
        if (node_is_trigger(node)) {
            return node;
        }
    }
    return NULL;
}

/* Whether the node is on a solo stage that has yet to start or has just stopped. A press that is
 * a moment early or late there needs no scolding. */
static inline bool view_is_resting(const escape_view *view, const escape_node *node) {
    FOR_EACH_IN(thing, view, ESCAPE_REGION_STAGE) {
        if (thing->verbs != 0) {
            return false;
        }
    }
    return node->region == ESCAPE_REGION_STAGE && view_is_solo(view);
}

#endif
