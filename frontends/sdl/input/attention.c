/* Moving the focus: as the app does on the stage, and elsewhere by what lies that way. */
#include "sdl/desk.h"

/* A step aside counts for more than a step ahead, so that rows and columns are followed. */
static const float ASIDE_WEIGHT = 4;

const Target *attention_focused(const Desk *desk) {
    return desk->attention.has_focused ? targets_find(desk, &desk->attention.focused) : NULL;
}

/* What is attended to is known only once a frame is drawn, and so shows in the next. */
static void show_in_next_frame(Desk *desk) {
    desk->canvas->is_unsettled = true;
    canvas_wake_in(desk->canvas, 0);
}

static const char *wanted_by_app(Desk *desk) {
    const escape_node *node = focus_follow(&desk->attention.focus, view_of(desk));
    return node != NULL ? node->id : "";
}

void attention_put(Desk *desk, const Target *target) {
    Attention *attention = &desk->attention;
    if (target == NULL) {
        return;
    }
    bool is_moved = !attention->has_focused || !target_is_same(&attention->focused, target);
    attention->focused = *target;
    attention->has_focused = true;
    const escape_node *node = node_of(desk, target->id);
    focus_put(&attention->focus, view_of(desk), node);
    keep_id(attention->wanted, wanted_by_app(desk));
    if (node != NULL && node->role == ESCAPE_ROLE_DIAL) {
        keep_id(desk->dial, node->id);
    }
    if (is_moved && desk_uses_focus(desk)) {
        scroller_reveal(desk, target->scroller, target->area);
        hand_follow_focus(desk, target);
        if (target->part == PART_STAGE) {
            driver_move_cursor(desk->driver, desk_place_at(desk, desk->hand.at));
        }
    }
    show_in_next_frame(desk);
    if (is_moved) {
        drafts_notice_focus(desk, target);
    }
}

/* A field if there is one, as that is what a drawer is opened for; otherwise its first node. */
static const Target *entrance_of(const Desk *desk, ScreenPart part) {
    const Target *best = NULL;
    int best_welcome = -1;
    for (int index = 0; index < desk->targets.count; index++) {
        const Target *target = &desk->targets.list[index];
        int welcome = (target->id[0] != '\0') + (target->command == COMMAND_TYPE);
        if (target->is_stop && target->part == part && welcome > best_welcome) {
            best = target;
            best_welcome = welcome;
        }
    }
    return best;
}

static const Target *starting_place(const Desk *desk, const char *wanted) {
    const Target *target = targets_of_node(desk, wanted);
    for (int part = 0; target == NULL && part < PART_COUNT; part++) {
        target = entrance_of(desk, (ScreenPart)part);
    }
    return target;
}

static bool is_nameable(const escape_node *node) {
    bool is_in_play = node->region == ESCAPE_REGION_STAGE ||
                      node->region == ESCAPE_REGION_INVENTORY ||
                      node->region == ESCAPE_REGION_TOOLBAR;
    return is_in_play && node->role != ESCAPE_ROLE_FIELD && node->role != ESCAPE_ROLE_CANVAS &&
           node->role != ESCAPE_ROLE_TABLE &&
           !node_is(node, ESCAPE_STATE_SCENERY | ESCAPE_STATE_BLURRED);
}

/* A new scene puts things under a resting mouse that nobody has pointed at. */
static void notice_mouse_moving(Desk *desk) {
    Attention *attention = &desk->attention;
    Spot mouse = desk->hand.at;
    if (attention->scene != view_of(desk)->scene) {
        attention->scene = view_of(desk)->scene;
        attention->mouse_at_first = mouse;
        attention->has_mouse_moved = false;
    }
    if (mouse.x != attention->mouse_at_first.x || mouse.y != attention->mouse_at_first.y) {
        attention->has_mouse_moved = true;
    }
}

static void follow_name(Desk *desk) {
    const Target *target = desk_uses_focus(desk) ? attention_focused(desk) : NULL;
    if (desk->means == MEANS_MOUSE && desk->hand.is_inside && !desk->hand.is_down &&
        desk->attention.has_mouse_moved) {
        target = targets_search(desk, desk->hand.at, is_nameable);
    }
    bool is_own = target != NULL && target->command != COMMAND_SET;
    const escape_node *node = is_own ? node_of(desk, target->id) : NULL;
    node = node != NULL && is_nameable(node) ? node : NULL;
    if (node != NULL && !is_same_id(node->id, desk->attention.named) &&
        node->region == ESCAPE_REGION_STAGE && node->verbs != 0) {
        feedback_cue(desk, "highlight");
    }
    keep_id(desk->attention.named, node != NULL ? node->id : "");
}

static void follow_mouse(Desk *desk) {
    Attention *attention = &desk->attention;
    bool is_over = desk->means == MEANS_MOUSE && desk->hand.is_inside;
    const Target *target = is_over ? targets_under(desk, desk->hand.at) : NULL;
    if (target != NULL ? !target_is_hovered(desk, target) : attention->has_hovered) {
        show_in_next_frame(desk);
    }
    attention->has_hovered = target != NULL;
    if (target != NULL) {
        attention->hovered = *target;
    }
}

void attention_follow_targets(Desk *desk) {
    Attention *attention = &desk->attention;
    const char *wanted = wanted_by_app(desk);
    const Target *focused = attention_focused(desk);
    bool is_writing = drafts_are_typing(desk) && attention->focused.part == PART_DRAWER;
    bool is_moved = !is_same_id(wanted, attention->wanted) && !is_writing;
    keep_id(attention->wanted, wanted);
    if (attention->awaits_part && entrance_of(desk, attention->awaited) != NULL) {
        attention_put(desk, entrance_of(desk, attention->awaited));
        drafts_accept_invitation(desk);
    } else if (focused == NULL || (is_moved && targets_of_node(desk, wanted) != NULL)) {
        attention_put(desk, starting_place(desk, wanted));
    }
    attention->awaits_part = false;
    follow_mouse(desk);
    notice_mouse_moving(desk);
    follow_name(desk);
}

void attention_visit(Desk *desk, ScreenPart part) {
    desk->attention.awaits_part = true;
    desk->attention.awaited = part;
}

void attention_return_to_play(Desk *desk) {
    drafts_stop_typing(desk);
    desk->attention.has_focused = false;
}

void attention_change_part(Desk *desk, int step) {
    int part = (int)desk->attention.focused.part;
    for (int tries = 1; tries < PART_COUNT; tries++) {
        part = (part + step + PART_COUNT) % PART_COUNT;
        const Target *target = entrance_of(desk, (ScreenPart)part);
        const Target *remembered = targets_of_node(desk, desk->attention.wanted);
        if (target != NULL) {
            attention_put(desk, remembered != NULL && remembered->part == target->part ? remembered
                                                                                       : target);
            return;
        }
    }
}

static void move_in_order(Desk *desk, const Target *from, int step) {
    const Targets *targets = &desk->targets;
    int index = (int)(from - targets->list);
    for (int tries = 0; tries < targets->count; tries++) {
        index = (index + step + targets->count) % targets->count;
        if (targets->list[index].is_stop) {
            attention_put(desk, &targets->list[index]);
            return;
        }
    }
}

/* How far `to` is in that direction, or less than 0 if it does not lie that way. */
static float distance(Area from, Area to, Direction direction) {
    if (direction == DIRECTION_LEFT || direction == DIRECTION_RIGHT) {
        from = (Area){from.y, from.x, from.height, from.width};
        to = (Area){to.y, to.x, to.height, to.width};
    }
    bool is_forward = direction == DIRECTION_DOWN || direction == DIRECTION_RIGHT;
    float ahead = is_forward ? to.y - area_bottom(from) : from.y - area_bottom(to);
    float aside = fmaxf(-area_overlap(from, to).width, 0);
    if (ahead < -fminf(from.height, to.height) / 2) {
        return -1;
    }
    return fmaxf(ahead, 0) + ASIDE_WEIGHT * aside +
           fabsf(area_centre(to).x - area_centre(from).x) / 100;
}

static const Target *neighbour(const Desk *desk, const Target *from, Direction direction,
                               bool stays_in_part) {
    const Target *best = NULL;
    for (int index = 0; index < desk->targets.count; index++) {
        const Target *target = &desk->targets.list[index];
        float far = distance(from->area, target->area, direction);
        if (target->is_stop && target != from && far >= 0 &&
            (!stays_in_part || target->part == from->part) &&
            (best == NULL || far < distance(from->area, best->area, direction))) {
            best = target;
        }
    }
    return best;
}

void attention_move(Desk *desk, Direction direction) {
    const Target *from = attention_focused(desk);
    if (from == NULL) {
        return;
    }
    if (direction >= DIRECTION_NEXT) {
        move_in_order(desk, from, direction == DIRECTION_NEXT ? 1 : -1);
        return;
    }
    if (from->part == PART_STAGE && from->command != COMMAND_AIM &&
        is_same_id(from->id, desk->attention.wanted)) {
        focus_move(&desk->attention.focus, view_of(desk), direction);
        attention_put(desk, targets_of_node(desk, wanted_by_app(desk)));
        return;
    }
    const Target *to = neighbour(desk, from, direction, true);
    bool is_vertical = direction == DIRECTION_UP || direction == DIRECTION_DOWN;
    /* Past the last control of a card, there may be more to read. */
    if (to == NULL && is_vertical &&
        scroller_nudge(desk, from->scroller, direction == DIRECTION_DOWN ? 1 : -1)) {
        return;
    }
    attention_put(desk, to != NULL ? to : neighbour(desk, from, direction, false));
}
