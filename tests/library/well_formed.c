/* Checking a view's shape. The fuzzers use this too, so it owes nothing to cmocka. */
#include "library/well_formed.h"

#include <escape/game.h>

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum {
    TOUCH_TARGET = 138 /* 44 pixels, on a stage that is 320 wide */
};

static bool is_printable(const char *text) {
    for (const unsigned char *byte = (const unsigned char *)text; *byte != '\0'; byte++) {
        bool is_high_control = byte[0] == 0xC2 && byte[1] < 0xA0;
        if ((*byte < ' ' && *byte != '\n') || *byte == 0x7F || is_high_control) {
            return false;
        }
    }
    return true;
}

static bool is_on_stage(int32_t x, int32_t y) {
    return x >= 0 && y >= 0 && x <= ESCAPE_STAGE_SIZE && y <= ESCAPE_STAGE_SIZE;
}

/* A hand turns about its box's centre, so half of the box is empty and may hang over the edge. */
static bool lies_on_stage(const escape_node *node) {
    if (node->rotation != 0 && (node->states & ESCAPE_STATE_SCENERY) != 0) {
        return is_on_stage(node->x + node->width / 2, node->y + node->height / 2);
    }
    return is_on_stage(node->x, node->y) &&
           is_on_stage(node->x + node->width, node->y + node->height);
}

static bool is_among_first(const escape_view *view, uint32_t count, const char *id) {
    const escape_node *found = escape_view_find(view, id);
    return found != NULL && found < view->nodes + count;
}

static const char *fault_in_node(const escape_view *view, uint32_t index) {
    const escape_node *node = escape_view_node(view, index);
    if (node->id[0] == '\0' || strlen(node->id) >= ESCAPE_ID_SIZE ||
        is_among_first(view, index, node->id)) {
        return "its id is empty, too long or taken";
    }
    if (node->parent[0] != '\0' && !is_among_first(view, index, node->parent)) {
        return "its parent is not an earlier node";
    }
    if (node->label[0] == '\0' || !is_printable(node->label) || !is_printable(node->text) ||
        !is_printable(node->glyph) || !is_printable(node->media) || !is_printable(node->art)) {
        return "it has no label, or has a control character";
    }
    if (node->region >= ESCAPE_REGION_COUNT || node->role >= ESCAPE_ROLE_COUNT ||
        node->tone >= ESCAPE_TONE_COUNT || node->verbs >> ESCAPE_VERB_COUNT != 0 ||
        node->states >> ESCAPE_STATE_BIT_COUNT != 0) {
        return "it has a region, role, tone, verb or state with no name";
    }
    if (node->value < node->minimum || node->value > node->maximum) {
        return "its value is out of its range";
    }
    if (node->width < 0 || node->height < 0 || !lies_on_stage(node)) {
        return "its box is off the stage";
    }
    for (uint32_t point = 0; point < node->point_count; point++) {
        if (!is_on_stage(node->points[point].x, node->points[point].y)) {
            return "it has a point off the stage";
        }
    }
    /* A table is told its size even when it is only looked at. */
    if (node->verbs != 0 && (node->states & (ESCAPE_STATE_SCENERY | ESCAPE_STATE_BLURRED)) != 0 &&
        node->role != ESCAPE_ROLE_TABLE) {
        return "it takes verbs but cannot be focused";
    }
    bool is_touched = node->verbs != 0 || (node->states & ESCAPE_STATE_TARGET) != 0;
    if (node->region == ESCAPE_REGION_STAGE && is_touched &&
        (node->width < TOUCH_TARGET || node->height < TOUCH_TARGET)) {
        return "it is too small for a finger";
    }
    return NULL;
}

const char *fault_in_view(const escape_view *view) {
    static char message[200];
    if (view == NULL || view->node_count == 0) {
        return "there is no view, or nothing in it";
    }
    for (uint32_t index = 0; index < view->node_count; index++) {
        const char *fault = fault_in_node(view, index);
        if (fault != NULL) {
            snprintf(message, sizeof message, "%s: %s", view->nodes[index].id, fault);
            return message;
        }
    }
    return NULL;
}
