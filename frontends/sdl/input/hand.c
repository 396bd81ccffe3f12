/* Clicks, drags, long presses, pinches and the wheel. To the game, a drag is a pick and a place. */
#include "sdl/input/commands.h"

enum {
    LONG_PRESS_MS = 500,
    CURSOR_EVERY_MS = 120,
    SLOP_POINTS = 10 /* a press that has moved less is still a click */
};

static bool is_on_stage(const Desk *desk, Spot spot) {
    const Target *target = targets_under(desk, spot);
    return target != NULL && target->part == PART_STAGE;
}

static bool is_destination(const escape_node *node) {
    return node_is(node, ESCAPE_STATE_TARGET) && node_can(node, ESCAPE_VERB_PRESS);
}

static const Target *destination_of(const Desk *desk) {
    return desk->hand.is_dragging ? targets_search(desk, desk->hand.at, is_destination) : NULL;
}

static bool pressed_can(const Desk *desk, uint32_t verb) {
    const escape_node *node = node_of(desk, desk->hand.pressed.id);
    return node != NULL && node_can(node, verb) && desk->hand.pressed.command != COMMAND_AIM;
}

static void begin_press(Desk *desk, const Target *target) {
    Hand *hand = &desk->hand;
    hand->is_down = true;
    hand->is_on_focus = false;
    hand->pressed = target != NULL ? *target : (Target){.command = COMMAND_NOTHING};
    hand->start = hand->at;
    hand->start_ms = SDL_GetTicks64();
    /* A trigger acts as it goes down or not at all, even if it has woken by the time it is let go.
     */
    const escape_node *node = node_of(desk, hand->pressed.id);
    hand->is_spent = node != NULL && node_is_trigger(node);
    hand->turning = (Turning){.steps = 0};
    hand->may_be_long = pressed_can(desk, ESCAPE_VERB_HOLD) ||
                        (desk->means == MEANS_TOUCH && hand->pressed.part == PART_STAGE);
}

static bool is_pressing_momentary(const Desk *desk) {
    return pressed_can(desk, ESCAPE_VERB_HOLD) &&
           node_is_momentary(node_of(desk, desk->hand.pressed.id));
}

static void begin_hold(Desk *desk) {
    Hand *hand = &desk->hand;
    hand->is_spent = hand->is_holding = true;
    hand->may_be_long = false;
    driver_apply(desk->driver, (escape_action){.node = hand->pressed.id, .verb = ESCAPE_VERB_HOLD});
}

void hand_press_hold(Desk *desk, const Target *target) {
    hand_cancel(desk);
    begin_press(desk, target);
    desk->hand.is_on_focus = true;
    if (is_pressing_momentary(desk)) {
        begin_hold(desk);
    }
}

void hand_follow_focus(Desk *desk, const Target *target) {
    if (!desk->hand.is_down || desk->hand.is_on_focus) {
        desk->hand.at = area_centre(target->area);
    }
}

void hand_press(Desk *desk, Spot spot) {
    Hand *hand = &desk->hand;
    hand_cancel(desk);
    hand->at = spot;
    hand_move(desk, spot);
    begin_press(desk, targets_under(desk, spot));
    const Target *pressed = &hand->pressed;
    if (desk->shows_place_menu && pressed->command != COMMAND_PLACE_TOOL) {
        desk->shows_place_menu = false;
        hand->is_spent = true;
        return;
    }
    drafts_notice_press(desk, pressed);
    /* A field's own button leaves the caret where it is. */
    if (pressed->is_stop && pressed->command != COMMAND_SEND) {
        attention_put(desk, pressed);
    } else if (pressed->part == PART_STAGE && desk->attention.focused.part == PART_DRAWER) {
        attention_return_to_play(desk);
    }
    if (pressed->command == COMMAND_TYPE) {
        command_perform(desk, *pressed);
        desk->drafts.click = CLICK_PLACES;
    } else if (pressed->command == COMMAND_SLIDE) {
        turning_slide(desk);
    } else if (pressed->command == COMMAND_DRAW) {
        desk->sketch.point_count = 0;
        sketch_move(desk, desk_place_at(desk, spot));
        command_perform(desk, *pressed);
    } else if (is_pressing_momentary(desk)) {
        begin_hold(desk);
    } else {
        return;
    }
    hand->is_spent = true;
    hand->may_be_long = false;
}

static void begin_drag(Desk *desk) {
    const escape_node *carried = view_carried(view_of(desk));
    desk->hand.is_dragging = true;
    if (carried == NULL || !is_same_id(carried->id, desk->hand.pressed.id)) {
        driver_activate(desk->driver, desk->hand.pressed.id);
    }
}

/* The hand has left the spot where it went down. */
static void pull(Desk *desk, Spot from) {
    Hand *hand = &desk->hand;
    const Target *pressed = &hand->pressed;
    hand->may_be_long = false;
    if (pressed->command == COMMAND_ACTIVATE && pressed_can(desk, ESCAPE_VERB_PLACE)) {
        hand->is_spent = true;
        begin_drag(desk);
    } else if (pressed->part == PART_STAGE && pressed_can(desk, ESCAPE_VERB_STEP)) {
        hand->is_spent = turning_pull(desk, from) || hand->is_spent;
    } else if (pressed->part == PART_STAGE && desk->staging.zoom > 1) {
        hand->is_spent = true;
        command_zoom(desk, from, hand->at, 1);
    } else if (scroller_drag(desk, pressed->scroller, from.y - hand->at.y)) {
        hand->is_spent = true;
    }
}

static void pinch(Desk *desk, Spot from, Spot to, Spot other) {
    float factor = spot_distance(to, other) / fmaxf(spot_distance(from, other), 1);
    Spot before = {(from.x + other.x) / 2, (from.y + other.y) / 2};
    Spot after = {(to.x + other.x) / 2, (to.y + other.y) / 2};
    command_zoom(desk, before, after, factor);
}

void hand_move(Desk *desk, Spot spot) {
    Hand *hand = &desk->hand;
    Spot from = hand->at;
    hand->at = spot;
    hand->is_inside = true;
    if (is_on_stage(desk, spot) && SDL_GetTicks64() - hand->cursor_sent_ms >= CURSOR_EVERY_MS) {
        hand->cursor_sent_ms = SDL_GetTicks64();
        driver_move_cursor(desk->driver, desk_place_at(desk, spot));
    }
    const Target *destination = destination_of(desk);
    hand->has_destination = destination != NULL;
    if (destination != NULL) {
        hand->destination = *destination;
    }
    if (!hand->is_down || hand->is_dragging || hand->is_holding || desk->shows_place_menu) {
        return;
    }
    if (hand->is_pinching) {
        pinch(desk, from, spot, hand->other_finger);
    } else if (hand->pressed.command == COMMAND_TYPE) {
        desk->drafts.click = desk->drafts.click == CLICK_PLACES ? CLICK_PLACES : CLICK_EXTENDS;
    } else if (hand->pressed.command == COMMAND_SLIDE) {
        turning_slide(desk);
    } else if (hand->pressed.command == COMMAND_DRAW) {
        sketch_move(desk, desk_place_at(desk, spot));
    } else if (hand->is_spent || spot_distance(hand->start, spot) > points(desk, SLOP_POINTS)) {
        pull(desk, from);
    }
}

void hand_pinch(Desk *desk, Spot other) {
    Hand *hand = &desk->hand;
    if (!hand->is_down || hand->pressed.part != PART_STAGE || hand->is_dragging ||
        hand->is_holding) {
        return;
    }
    if (hand->is_pinching) {
        pinch(desk, hand->other_finger, other, hand->at);
    }
    hand->is_pinching = true;
    hand->other_finger = other;
    hand->is_spent = true;
    hand->may_be_long = false;
    desk->sketch.point_count = 0;
}

/* With no destination, the piece is put back. */
static void end_press(Desk *desk, const Target *destination) {
    Hand *hand = &desk->hand;
    Hand before = *hand;
    hand->is_down = hand->is_dragging = hand->is_holding = hand->is_pinching = false;
    hand->has_destination = false;
    const escape_node *carried = view_carried(view_of(desk));
    if (before.is_dragging && carried != NULL && is_same_id(carried->id, before.pressed.id)) {
        driver_activate(desk->driver, destination != NULL ? destination->id : before.pressed.id);
    } else if (before.is_holding && pressed_can(desk, ESCAPE_VERB_RELEASE)) {
        driver_apply(desk->driver,
                     (escape_action){.node = before.pressed.id, .verb = ESCAPE_VERB_RELEASE});
    } else if (before.pressed.command == COMMAND_DRAW && desk->sketch.point_count > 0) {
        sketch_flip_pen(desk, before.pressed.id);
    }
}

void hand_cancel(Desk *desk) {
    if (desk->hand.is_down) {
        end_press(desk, NULL);
    }
}

static void let_go_over(Desk *desk, const Target *under) {
    Hand *hand = &desk->hand;
    bool is_click = !hand->is_spent && target_is_same(under, &hand->pressed);
    end_press(desk, destination_of(desk));
    /* A long text is scrolled by pulling it. */
    if (is_click && hand->pressed.command != COMMAND_SCROLL) {
        command_perform(desk, hand->pressed);
    }
}

void hand_release(Desk *desk) {
    if (desk->hand.is_down && !desk->hand.is_on_focus) {
        let_go_over(desk, targets_under(desk, desk->hand.at));
    }
}

void hand_release_hold(Desk *desk) {
    if (desk->hand.is_down && desk->hand.is_on_focus) {
        let_go_over(desk, attention_focused(desk));
    }
}

void hand_open_place_menu(Desk *desk) {
    if (is_on_stage(desk, desk->hand.at) && node_of(desk, "app.ping") != NULL) {
        desk->shows_place_menu = true;
        desk->place_menu = desk->hand.at;
    }
}

void hand_keep_time(Desk *desk) {
    Hand *hand = &desk->hand;
    if (!hand->is_down || !hand->may_be_long) {
        return;
    }
    uint64_t due_ms = hand->start_ms + desk_allow(desk, LONG_PRESS_MS);
    uint64_t now_ms = SDL_GetTicks64();
    if (now_ms < due_ms) {
        canvas_wake_in(desk->canvas, due_ms - now_ms);
        return;
    }
    hand->may_be_long = false;
    if (pressed_can(desk, ESCAPE_VERB_HOLD) && node_of(desk, hand->pressed.id)->value != 1) {
        begin_hold(desk);
    } else if (desk->means == MEANS_TOUCH) {
        hand->is_spent = true;
        hand_open_place_menu(desk);
    }
}

static bool can_be_turned(const escape_node *node) {
    return node->region == ESCAPE_REGION_STAGE && node_can(node, ESCAPE_VERB_STEP);
}

void hand_turn_wheel(Desk *desk, float notches, bool zooms) {
    Hand *hand = &desk->hand;
    const Target *under = targets_under(desk, hand->at);
    const Target *dial = targets_search(desk, hand->at, can_be_turned);
    if (zooms && is_on_stage(desk, hand->at)) {
        command_zoom(desk, hand->at, hand->at, expf(notches / 4));
    } else if (dial != NULL || chooser_is_open(&desk->chooser)) {
        /* A touchpad gives a notch in many small parts. */
        int steps = (int)(hand->wheeled += notches);
        hand->wheeled -= (float)steps;
        if (steps != 0 && dial != NULL) {
            command_send_number(desk, dial->id, ESCAPE_VERB_STEP, steps);
        } else if (steps != 0) {
            chooser_choose(desk, steps > 0 ? BROWSING_BACK : BROWSING_ON);
        }
    } else if (under != NULL) {
        scroller_nudge(desk, under->scroller, -notches);
    }
}
