/* Acting on the focus, and the shortcuts. */
#include "sdl/input/intents.h"

#include "sdl/input/commands.h"
#include "sdl/input/play.h"
#include "sdl/screen/screen.h"

/* An arrow turns what has the focus, if that turns its way. */
static bool turn(Desk *desk, const Target *target, Direction direction) {
    const escape_node *node = node_of(desk, target->id);
    bool is_vertical = direction == DIRECTION_UP || direction == DIRECTION_DOWN;
    bool is_own = target->command == COMMAND_TURN || target->command == COMMAND_SLIDE;
    if (node == NULL || !is_own ||
        (node_steps_across(node) ? is_vertical
                                 : !is_vertical || !node_can(node, ESCAPE_VERB_STEP))) {
        return false;
    }
    int step = direction == DIRECTION_UP || direction == DIRECTION_RIGHT ? 1 : -1;
    command_send_number(desk, node->id, ESCAPE_VERB_STEP, step);
    return true;
}

static void steer(Desk *desk, Direction direction) {
    const Target *target = attention_focused(desk);
    if (target == NULL) {
        return;
    }
    bool is_vertical = direction == DIRECTION_UP || direction == DIRECTION_DOWN;
    if (target->command == COMMAND_DRAW) {
        sketch_nudge(desk, direction);
    } else if (target->command == COMMAND_SCROLL && is_vertical &&
               scroller_nudge(desk, target->number, direction == DIRECTION_DOWN ? 1 : -1)) {
        return;
    } else if (!turn(desk, target, direction)) {
        attention_move(desk, direction);
    }
}

static void choose(Desk *desk) {
    const Target *target = attention_focused(desk);
    if (target == NULL) {
        return;
    }
    const escape_node *node = node_of(desk, target->id);
    hand_follow_focus(desk, target);
    if (node != NULL && node_can(node, ESCAPE_VERB_HOLD) && target->command == COMMAND_ACTIVATE) {
        hand_press_hold(desk, target);
    } else {
        command_perform(desk, *target);
    }
}

static void read_on(Desk *desk, float lines) {
    if (chooser_is_open(&desk->chooser)) {
        chooser_choose(desk, lines > 0 ? BROWSING_ON : BROWSING_BACK);
        return;
    }
    const Target *target = attention_focused(desk);
    int scroller = target != NULL ? target->scroller : NO_SCROLLER;
    if (target != NULL && target->part == PART_DRAWER) {
        scroller = SCROLLER_DRAWER;
    }
    scroller_nudge(desk, scroller != NO_SCROLLER ? scroller : SCROLLER_READING, lines);
}

/* A tool that wants a place takes that of the thing with the focus, if it is on one. */
static void use_tool(Desk *desk, const escape_node *tool) {
    const Target *target = attention_focused(desk);
    if (tool == NULL || view_has_region(view_of(desk), ESCAPE_REGION_DIALOG)) {
        return;
    }
    if (node_is_momentary(tool) && targets_of_node(desk, tool->id) != NULL) {
        hand_press_hold(desk, targets_of_node(desk, tool->id));
    } else if (node_is(tool, ESCAPE_STATE_FREE) && target != NULL && target->part == PART_STAGE &&
               is_same_id(target->id, desk->attention.named)) {
        command_place(desk, tool->id, desk_place_at(desk, area_centre(target->area)));
    } else {
        command_take_tool(desk, tool->id);
    }
}

static bool can_open_drawer(const Desk *desk, Drawer drawer) {
    const escape_view *view = view_of(desk);
    return node_of(desk, "app.talk") != NULL && !view_has_region(view, ESCAPE_REGION_DIALOG) &&
           (drawer == DRAWER_CHAT || !view_has_region(view, ESCAPE_REGION_MENU));
}

void intent_begin(Desk *desk, Intent intent) {
    if (play_take_intent(desk, intent) || (intent == INTENT_CHOOSE && scanner_take_press(desk))) {
        return;
    }
    switch (intent) {
    case INTENT_UP:
    case INTENT_DOWN:
    case INTENT_LEFT:
    case INTENT_RIGHT:
        steer(desk, (Direction)intent);
        break;
    case INTENT_NEXT:
    case INTENT_PREVIOUS:
        attention_move(desk, (Direction)intent);
        break;
    case INTENT_READ_ON:
    case INTENT_READ_BACK:
        read_on(desk, intent == INTENT_READ_ON ? 2 : -2);
        break;
    case INTENT_NEXT_PART:
    case INTENT_PREVIOUS_PART:
        attention_change_part(desk, intent == INTENT_NEXT_PART ? 1 : -1);
        break;
    case INTENT_CHOOSE:
        choose(desk);
        break;
    case INTENT_BACK:
        command_go_back(desk);
        break;
    case INTENT_TALK:
        intent_use_shortcut(desk, DRAWERS[DRAWER_CHAT].key);
        break;
    case INTENT_POINT:
        use_tool(desk, node_of(desk, "app.ping"));
        break;
    case INTENT_MENU:
        chooser_close(&desk->chooser);
        if (node_of(desk, "app.menu") != NULL) {
            driver_activate(desk->driver, "app.menu");
        }
        break;
    case INTENT_PASS:
        command_show_keys(desk, node_of(desk, "app.pass") == NULL && !desk->shows_keys);
        use_tool(desk, node_of(desk, "app.pass"));
        break;
    case INTENT_LOOK_LEFT:
    case INTENT_LOOK_RIGHT:
    case INTENT_ZOOM_IN:
    case INTENT_ZOOM_OUT:
    case INTENT_NONE:
        break;
    }
}

void intent_end(Desk *desk, Intent intent) {
    if (intent == INTENT_CHOOSE) {
        scanner_take_release(desk);
        hand_release_hold(desk);
    }
}

static const escape_node *focused_stepper(const Desk *desk) {
    const Target *target = attention_focused(desk);
    const escape_node *node = target != NULL ? node_of(desk, target->id) : NULL;
    return node != NULL && node_is_stepped(node) && target->command != COMMAND_AIM ? node : NULL;
}

/* A digit sets a dial or a short slider, or goes to the thing that has that number on it. */
static void use_digit(Desk *desk, char digit) {
    const escape_node *dial = desk_chosen_dial(desk, false);
    const escape_node *focused = focused_stepper(desk);
    if (dial == NULL && focused != NULL && focused->region == ESCAPE_REGION_STAGE &&
        focused->role != ESCAPE_ROLE_CHOICE) {
        dial = focused;
    }
    if (dial != NULL) {
        if (node_takes_digits(dial)) {
            command_send_number(desk, dial->id, ESCAPE_VERB_SET, digit - '0');
        }
        return;
    }
    FOR_EACH_IN(node, view_of(desk), ESCAPE_REGION_STAGE) {
        const Target *target = targets_of_node(desk, node->id);
        if (node->glyph[0] == digit && node->glyph[1] == '\0' && target != NULL) {
            bool can_be_pressed = node_can(node, ESCAPE_VERB_PRESS);
            attention_put(desk, target);
            if (can_be_pressed) {
                choose(desk);
            }
            return;
        }
    }
}

void intent_use_shortcut(Desk *desk, char key) {
    const escape_view *view = view_of(desk);
    bool has_dialog = view_has_region(view, ESCAPE_REGION_DIALOG);
    if (chooser_is_open(&desk->chooser)) {
        return;
    }
    for (int drawer = 0; drawer < DRAWER_COUNT; drawer++) {
        if (key == DRAWERS[drawer].key && can_open_drawer(desk, (Drawer)drawer)) {
            command_visit_drawer(desk, (Drawer)drawer);
            return;
        }
    }
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = &view->nodes[index];
        if (node->key == key && has_dialog && node->region == ESCAPE_REGION_DIALOG) {
            command_take_tool(desk, node->id);
            return;
        }
        if (node->key == key && !has_dialog) {
            use_tool(desk, node);
            return;
        }
    }
    if (key == POCKETS_KEY) {
        attention_visit(desk, PART_POCKETS);
    } else if (g_ascii_isdigit(key) && !has_dialog) {
        use_digit(desk, key);
    } else if (strchr("+=-", key) != NULL && focused_stepper(desk) != NULL) {
        command_send_number(desk, focused_stepper(desk)->id, ESCAPE_VERB_STEP, key == '-' ? -1 : 1);
    }
}
