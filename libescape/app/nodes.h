/* Small questions about a view, for the app and the front ends. */
#ifndef APP_NODES_H
#define APP_NODES_H

#include <escape/view.h>

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

/* Whether it has any of these states. */
static inline bool node_is(const escape_node *node, uint32_t states) {
    return (node->states & states) != 0;
}

static inline bool node_can(const escape_node *node, uint32_t verb) {
    return (node->verbs & ESCAPE_VERB_BIT(verb)) != 0;
}

/* Whether the app has added it, and no game. */
static inline bool node_is_apps(const escape_node *node) {
    return strncmp(node->id, "app.", strlen("app.")) == 0;
}

static inline bool node_is_switch(const escape_node *node) {
    return node->role == ESCAPE_ROLE_TOGGLE || node->role == ESCAPE_ROLE_HOLD;
}

/* Anything else that is selected is simply the chosen one of a set. */
static inline bool node_is_carried(const escape_node *node) {
    return node->role == ESCAPE_ROLE_PIECE && node_is(node, ESCAPE_STATE_SELECTED);
}

/* Whether it is a number, or one of several options, that goes up and down by steps. */
static inline bool node_is_stepped(const escape_node *node) {
    return node->role == ESCAPE_ROLE_DIAL || node->role == ESCAPE_ROLE_SLIDER ||
           node->role == ESCAPE_ROLE_CHOICE;
}

/* Whether Left and Right are for stepping it; Up and Down step only a dial on the stage. One that
 * is held still for a moment keeps those keys, or a late press would lose the focus. */
static inline bool node_steps_across(const escape_node *node) {
    if (node->region != ESCAPE_REGION_STAGE) {
        return node_can(node, ESCAPE_VERB_STEP);
    }
    return node_is_stepped(node) && node->role != ESCAPE_ROLE_DIAL;
}

/* Whether it acts only while it is down, and can be put down now. */
static inline bool node_is_momentary(const escape_node *node) {
    return node_is(node, ESCAPE_STATE_MOMENTARY) && node_can(node, ESCAPE_VERB_HOLD);
}

/* Whether it is a button that is kept going round by tapping it in rhythm. */
static inline bool node_is_tapped(const escape_node *node) {
    return node->role == ESCAPE_ROLE_BUTTON && node->verbs != 0 && node->motion.duration_ms > 0 &&
           node->motion.repeat == ESCAPE_REPEAT_LOOP;
}

/* Whether a digit can set it. A slider must stay within them, and show its value as it is. */
static inline bool node_takes_digits(const escape_node *node) {
    if (node->role != ESCAPE_ROLE_SLIDER) {
        return node->role == ESCAPE_ROLE_DIAL;
    }
    const char *glyph = node->glyph;
    return node->minimum >= 0 && node->maximum <= 9 &&
           (glyph[0] == '\0' || (glyph[0] - '0' == node->value && glyph[1] == '\0'));
}

/* Whether it is a line that a player drew, which lies over all else. */
static inline bool node_is_ink(const escape_node *node) {
    return node->role == ESCAPE_ROLE_PATH &&
           (strcmp(node->art, "pen") == 0 || strcmp(node->art, "highlighter") == 0);
}

/* Whether frames are still owed to its motion. */
static inline bool node_is_moving(const escape_node *node, int64_t time_ms) {
    const escape_motion *motion = &node->motion;
    return motion->duration_ms > 0 && (motion->repeat != ESCAPE_REPEAT_NEVER ||
                                       time_ms - motion->duration_ms < motion->start_ms);
}

/* With less motion, a thing waits where it began until it is due where it is going; and one that
 * would never stop is held there. Its value is news, and still moves. */
static inline escape_pose node_pose_shown(const escape_node *node, int64_t time_ms, bool may_move) {
    escape_pose pose = {.value = 0};
    escape_node_pose(node, time_ms, &pose);
    if (may_move || !node_is_moving(node, time_ms)) {
        return pose;
    }
    const escape_pose *to = &node->motion.to;
    return node->motion.repeat == ESCAPE_REPEAT_NEVER
               ? (escape_pose){node->x, node->y, node->rotation, pose.value}
               : (escape_pose){to->x, to->y, to->rotation, pose.value};
}

/* The states that may each have a picture of their own, in the order that they are tried. Gives
 * null past the last, and "" for one that the node does not have. */
static inline const char *node_variant(const escape_node *node, int index) {
    if (index == 0) {
        return node->motion.duration_ms > 0 ? "running" : "";
    }
    if (index == 1) {
        return node_is_switch(node) && node->value == 1 ? "on" : "";
    }
    const char *state = escape_name(ESCAPE_NAMES_STATE, (uint32_t)index - 2);
    return state == NULL || node_is(node, 1U << (index - 2)) ? state : "";
}

static inline bool node_runs_value(const escape_node *node) {
    return node->motion.duration_ms > 0 && node->motion.to.value != node->value;
}

/* Whether a bar shows how far its value has come, unless its picture has a better way. */
static inline bool node_has_progress(const escape_node *node) {
    return node->maximum > node->minimum &&
           (node->role == ESCAPE_ROLE_GAUGE || (node_runs_value(node) && !node_is_stepped(node)));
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
