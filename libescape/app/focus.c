/* Moving the focus: by geometry on the stage, and in reading order elsewhere. */
#include "app/focus.h"

#include "app/nodes.h"
#include "app/state.h"

#include <string.h>

enum {
    /* A step aside counts for more than a step ahead, so that rows and columns are followed. */
    ASIDE_WEIGHT = 4
};

static bool is_loose_piece(const escape_node *node) {
    return node != NULL && node->role == ESCAPE_ROLE_PIECE && node->parent[0] == '\0';
}

static bool is_occupied(const escape_view *view, const escape_node *node) {
    for (uint32_t index = 0; index < view->node_count; index++) {
        if (strcmp(view->nodes[index].parent, node->id) == 0) {
            return true;
        }
    }
    return false;
}

/* A button that must be pressed at just the right moment, until its trial is over; or null. */
static const escape_node *find_trigger(const escape_view *view) {
    FOR_EACH_IN(node, view, ESCAPE_REGION_STAGE) {
        if (node->role == ESCAPE_ROLE_BUTTON && node_is(node, ESCAPE_STATE_MOMENTARY) &&
            node_is(node, ESCAPE_STATE_PRIMARY)) {
            return node;
        }
    }
    return NULL;
}

static bool can_rest_in_play(const escape_view *view, const escape_node *node) {
    /* A stray arrow key must not leave that press with nothing under it. */
    if (find_trigger(view) != NULL) {
        return node == find_trigger(view);
    }
    if (node->region != ESCAPE_REGION_STAGE) {
        return (node->verbs != 0 || node->role == ESCAPE_ROLE_BUTTON) &&
               (node->region == ESCAPE_REGION_DOCUMENTS || node->region == ESCAPE_REGION_INVENTORY);
    }
    /* A table that is only to be looked at still takes its size as input. */
    if (node->role == ESCAPE_ROLE_TABLE) {
        return !node_is(node, ESCAPE_STATE_SCENERY);
    }
    /* What lies under a canvas is only there to be drawn on. */
    if (escape_view_find(view, "canvas") != NULL) {
        return node->verbs != 0;
    }
    /* Things that cannot be used can still be read, unless something in them says it all. */
    return node->verbs != 0 || node->role == ESCAPE_ROLE_BUTTON ||
           (!node_is(node, ESCAPE_STATE_SCENERY | ESCAPE_STATE_PARTNERS | ESCAPE_STATE_BLURRED) &&
            node->role != ESCAPE_ROLE_PATH && !is_occupied(view, node));
}

static bool can_rest_on(const Focus *focus, const escape_view *view, const escape_node *node) {
    bool is_control = node->verbs != 0 || node->role == ESCAPE_ROLE_BUTTON;
    switch (focus->layer) {
    case LAYER_DIALOG:
        return node->region == ESCAPE_REGION_DIALOG && is_control;
    case LAYER_MENU:
        return node->region == ESCAPE_REGION_MENU && is_control;
    case LAYER_PANEL:
        return node->region == focus->panel && is_control;
    case LAYER_CARRYING:
        return node_is(node, ESCAPE_STATE_TARGET) && node->verbs != 0;
    default:
        return can_rest_in_play(view, node);
    }
}

static Layer top_layer(const Focus *focus, const escape_view *view) {
    if (view_has_region(view, ESCAPE_REGION_DIALOG)) {
        return LAYER_DIALOG;
    }
    if (view_has_region(view, ESCAPE_REGION_MENU)) {
        return LAYER_MENU;
    }
    if (focus->panel != NO_PANEL) {
        return LAYER_PANEL;
    }
    return view_carried(view) != NULL ? LAYER_CARRYING : LAYER_PLAY;
}

/* How good a place this is for the focus to start. */
static int welcome(const Focus *focus, const escape_view *view, const escape_node *node) {
    if (focus->layer == LAYER_CARRYING) {
        return 2 * (node->region == view_carried(view)->region) + !is_occupied(view, node);
    }
    return 2 * node_is(node, ESCAPE_STATE_PRIMARY) + (node->verbs != 0);
}

static const escape_node *starting_place(const Focus *focus, const escape_view *view) {
    const escape_node *best = NULL;
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = &view->nodes[index];
        if (can_rest_on(focus, view, node) &&
            (best == NULL || welcome(focus, view, node) > welcome(focus, view, best))) {
            best = node;
        }
    }
    return best;
}

static uint32_t hash_title(const escape_view *view, Layer layer) {
    uint8_t region = layer == LAYER_DIALOG ? ESCAPE_REGION_DIALOG : ESCAPE_REGION_MENU;
    uint32_t hash = 0;
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = &view->nodes[index];
        bool is_title = node->region == region && node->role == ESCAPE_ROLE_HEADING;
        for (const char *letter = node->label; is_title && *letter != '\0'; letter++) {
            hash = hash * 31 + (uint8_t)*letter;
        }
    }
    return hash;
}

const escape_node *focus_follow(Focus *focus, const escape_view *view) {
    if (view->scene != focus->scene) {
        *focus = focus_start();
        focus->scene = view->scene;
    }
    Layer layer = top_layer(focus, view);
    uint32_t title_hash = hash_title(view, layer);
    bool is_new_page = layer >= LAYER_MENU && title_hash != focus->title_hash;
    if (layer > focus->layer || is_new_page) {
        focus->ids[layer][0] = '\0';
    }
    focus->layer = layer;
    focus->title_hash = title_hash;

    const escape_node *node = escape_view_find(view, focus->ids[layer]);
    /* Once a piece has been put in its place, the next loose one is wanted. */
    bool is_placed = layer == LAYER_PLAY && focus->is_on_loose_piece && !is_loose_piece(node);
    if (is_placed || !focus_put(focus, view, node)) {
        node = starting_place(focus, view);
        focus_put(focus, view, node);
    }
    return node;
}

bool focus_put(Focus *focus, const escape_view *view, const escape_node *node) {
    if (node == NULL || !can_rest_on(focus, view, node)) {
        return false;
    }
    keep_text(focus->ids[focus->layer], ESCAPE_ID_SIZE, node->id);
    if (focus->layer == LAYER_PLAY) {
        focus->is_on_loose_piece = is_loose_piece(node);
    }
    return true;
}

static void move_in_order(Focus *focus, const escape_view *view, const escape_node *from,
                          bool is_forward) {
    uint32_t count = view->node_count;
    uint32_t index = (uint32_t)(from - view->nodes);
    do {
        index = (index + (is_forward ? 1 : count - 1)) % count;
    } while (!focus_put(focus, view, &view->nodes[index]));
}

typedef struct Span {
    int64_t start;
    int64_t end;
} Span;

static Span span_of(const escape_node *node, bool is_vertical) {
    return is_vertical ? (Span){node->y, (int64_t)node->y + node->height}
                       : (Span){node->x, (int64_t)node->x + node->width};
}

/* How far `to` is in that direction, or -1 if it does not lie that way. */
static int64_t distance(const escape_node *from, const escape_node *to, Direction direction) {
    bool is_vertical = direction == DIRECTION_UP || direction == DIRECTION_DOWN;
    bool is_forward = direction == DIRECTION_DOWN || direction == DIRECTION_RIGHT;
    Span here = span_of(from, is_vertical);
    Span there = span_of(to, is_vertical);
    int64_t twice_middle = there.start + there.end;
    int64_t ahead = is_forward ? twice_middle - 2 * here.end : 2 * here.start - twice_middle;

    Span our_lane = span_of(from, !is_vertical);
    Span their_lane = span_of(to, !is_vertical);
    int64_t gap = greatest(our_lane.start, their_lane.start) - least(our_lane.end, their_lane.end);
    int64_t drift = our_lane.start + our_lane.end - their_lane.start - their_lane.end;
    if (ahead <= 0 || (!is_vertical && gap >= 0)) {
        return -1;
    }
    return ahead + ASIDE_WEIGHT * greatest(gap, 0) + greatest(drift, -drift);
}

static bool move_on_stage(Focus *focus, const escape_view *view, const escape_node *from,
                          Direction direction) {
    const escape_node *best = NULL;
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = &view->nodes[index];
        if (node->region == ESCAPE_REGION_STAGE && distance(from, node, direction) >= 0 &&
            can_rest_on(focus, view, node) &&
            (best == NULL || distance(from, node, direction) < distance(from, best, direction))) {
            best = node;
        }
    }
    return focus_put(focus, view, best);
}

void focus_move(Focus *focus, const escape_view *view, Direction direction) {
    const escape_node *from = focus_follow(focus, view);
    if (from == NULL) {
        return;
    }
    /* Left and Right are its own, so Up and Down must lead to its neighbours on either side. */
    if (from->region == ESCAPE_REGION_STAGE && node_steps_across(from) &&
        direction <= DIRECTION_DOWN) {
        direction = direction == DIRECTION_UP ? DIRECTION_PREVIOUS : DIRECTION_NEXT;
    }
    if (from->region == ESCAPE_REGION_STAGE && direction < DIRECTION_NEXT) {
        /* Off the end of a row, as in reading, comes the start of the next. */
        if (move_on_stage(focus, view, from, direction) || direction == DIRECTION_UP ||
            direction == DIRECTION_DOWN) {
            return;
        }
    }
    move_in_order(focus, view, from,
                  direction == DIRECTION_DOWN || direction == DIRECTION_RIGHT ||
                      direction == DIRECTION_NEXT);
    /* Up and down stay in a list, as they stay on the stage. */
    const escape_node *to = focus_follow(focus, view);
    if (direction <= DIRECTION_DOWN && to != NULL && to->region == ESCAPE_REGION_STAGE) {
        focus_put(focus, view, from);
    }
}
