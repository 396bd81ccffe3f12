/* What the full-screen client and the line-by-line one both ask of a view. */
#ifndef TERMINAL_QUESTIONS_H
#define TERMINAL_QUESTIONS_H

#include "app/app.h"
#include "app/nodes.h"

/* Whether it is a game with no partner, and so with no chat, notes, album or pockets. */
static inline bool view_is_solo(const escape_view *view) {
    return view_has_region(view, ESCAPE_REGION_STAGE) && escape_view_find(view, "role") == NULL &&
           escape_view_find(view, "app.talk") == NULL;
}

static inline const char *view_brief(const escape_view *view) {
    FOR_EACH_IN(node, view, ESCAPE_REGION_BRIEF) {
        if (node->role == ESCAPE_ROLE_TEXT) {
            return node->label;
        }
    }
    return "";
}

/* The table, if a jigsaw is being played on it and nothing lies over it; or null. */
static inline const escape_node *view_played_table(const escape_view *view) {
    const escape_node *table = view_table(view);
    bool is_covered =
        view_has_region(view, ESCAPE_REGION_DIALOG) || view_has_region(view, ESCAPE_REGION_MENU);
    return table != NULL && node_is(table, ESCAPE_STATE_PRIMARY) && !is_covered ? table : NULL;
}

/* One on a page or in a dialog takes typing as soon as it has the focus. */
static inline bool field_is_typed_in_place(const escape_node *node) {
    return node->role == ESCAPE_ROLE_FIELD &&
           (node->region == ESCAPE_REGION_MENU || node->region == ESCAPE_REGION_DIALOG);
}

/* Whether it is one of the things in a room that is being explored: to press it is to look. */
static inline bool node_is_of_room(const escape_node *node) {
    return node->role == ESCAPE_ROLE_BUTTON && node_is(node, ESCAPE_STATE_TARGET);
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
