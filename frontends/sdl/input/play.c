/* The mouse, fingers, keys and a controller, as escape/table.h numbers them. */
#include "sdl/input/play.h"

enum {
    HUNDREDTHS = 100,
    MOST_NOTCHES = 20
};

static const struct {
    Intent intent;
    int key;
} INTENT_KEYS[] = {
    {INTENT_UP, ESCAPE_KEY_UP},
    {INTENT_DOWN, ESCAPE_KEY_DOWN},
    {INTENT_LEFT, ESCAPE_KEY_LEFT},
    {INTENT_RIGHT, ESCAPE_KEY_RIGHT},
    {INTENT_NEXT, ESCAPE_KEY_TAB},
    {INTENT_PREVIOUS, ESCAPE_KEY_TAB + ESCAPE_KEY_SHIFT},
    {INTENT_CHOOSE, ESCAPE_KEY_ENTER},
    {INTENT_READ_ON, ESCAPE_KEY_DOWN + ESCAPE_KEY_SHIFT},
    {INTENT_READ_BACK, ESCAPE_KEY_UP + ESCAPE_KEY_SHIFT},
    {INTENT_LOOK_LEFT, ESCAPE_KEY_LEFT + ESCAPE_KEY_SHIFT},
    {INTENT_LOOK_RIGHT, ESCAPE_KEY_RIGHT + ESCAPE_KEY_SHIFT},
    {INTENT_ZOOM_IN, '+'},
    {INTENT_ZOOM_OUT, '-'},
    {INTENT_POINT, 'r'},
    {INTENT_TALK, 'x'},
};

/* Whether the table is being played, with nothing over it, and so has the keys and the switch. */
static bool is_on(const Desk *desk) {
    const escape_node *table = view_table(view_of(desk));
    return table != NULL && node_is(table, ESCAPE_STATE_PRIMARY) &&
           targets_of_node(desk, table->id) != NULL;
}

bool play_is_under(const Desk *desk, Spot spot) {
    const Target *target = targets_under(desk, spot);
    return target != NULL && target->command == COMMAND_PLAY;
}

static void give(Desk *desk, int kind, int number, Spot spot) {
    driver_give_input(desk->driver, kind, number, table_point_at(&desk->table, spot));
}

/* ---- Pointers --------------------------------------------------------------------------- */

static bool has_finger_down(const Pointers *pointers) {
    for (int index = 0; index < FINGER_LIMIT; index++) {
        if (pointers->has_finger[index]) {
            return true;
        }
    }
    return false;
}

void play_leave(Desk *desk, bool is_lost) {
    Pointers *pointers = &desk->pointers;
    bool is_pressed = pointers->is_mouse_down || has_finger_down(pointers);
    if (is_pressed ? is_lost : pointers->is_mouse_over) {
        give(desk, ESCAPE_INPUT_CANCEL, 0, desk->hand.at);
        *pointers = (Pointers){0};
    }
}

static void press(Desk *desk, int pointer, Spot spot) {
    attention_put(desk, targets_under(desk, spot));
    give(desk, ESCAPE_INPUT_DOWN, pointer, spot);
}

static void take_button(Desk *desk, const SDL_MouseButtonEvent *event, Spot spot) {
    bool is_down = event->type == SDL_MOUSEBUTTONDOWN;
    if (event->button == SDL_BUTTON_RIGHT && is_down) {
        give(desk, ESCAPE_INPUT_SECOND, 0, spot);
    } else if (event->button == SDL_BUTTON_LEFT && is_down) {
        desk->pointers.is_mouse_down = true;
        press(desk, ESCAPE_MOUSE, spot);
    } else if (event->button == SDL_BUTTON_LEFT && desk->pointers.is_mouse_down) {
        desk->pointers.is_mouse_down = false;
        give(desk, ESCAPE_INPUT_UP, ESCAPE_MOUSE, spot);
    }
}

bool play_take_mouse(Desk *desk, const SDL_Event *event, Spot spot) {
    Pointers *pointers = &desk->pointers;
    if (!pointers->is_mouse_down && (desk->hand.is_down || !play_is_under(desk, spot))) {
        play_leave(desk, false);
        return false;
    }
    desk->means = MEANS_MOUSE;
    desk->hand.at = spot;
    desk->hand.is_inside = true;
    pointers->is_mouse_over = true;
    if (event->type == SDL_MOUSEMOTION) {
        give(desk, ESCAPE_INPUT_MOVE, ESCAPE_MOUSE, spot);
    } else if (event->type == SDL_MOUSEWHEEL) {
        float notches = within(event->wheel.preciseY, -MOST_NOTCHES, MOST_NOTCHES);
        give(desk, ESCAPE_INPUT_WHEEL, (int)lroundf(notches * HUNDREDTHS), spot);
    } else {
        take_button(desk, &event->button, spot);
    }
    return true;
}

/* Its place among the table's fingers, or -1. */
static int place_of_finger(const Desk *desk, const SDL_TouchFingerEvent *event, Spot spot) {
    const Pointers *pointers = &desk->pointers;
    bool is_new = event->type == SDL_FINGERDOWN && play_is_under(desk, spot);
    int free_place = -1;
    for (int index = FINGER_LIMIT - 1; index >= 0; index--) {
        if (pointers->has_finger[index] && pointers->fingers[index] == event->fingerId) {
            return index;
        }
        free_place = pointers->has_finger[index] ? free_place : index;
    }
    return is_new ? free_place : -1;
}

bool play_take_finger(Desk *desk, const SDL_TouchFingerEvent *event, Spot spot) {
    int place = place_of_finger(desk, event, spot);
    if (place < 0) {
        return false;
    }
    desk->means = MEANS_TOUCH;
    desk->pointers.fingers[place] = event->fingerId;
    desk->pointers.has_finger[place] = event->type != SDL_FINGERUP;
    if (event->type == SDL_FINGERDOWN) {
        press(desk, place + 1, spot);
    } else {
        give(desk, event->type == SDL_FINGERUP ? ESCAPE_INPUT_UP : ESCAPE_INPUT_MOVE, place + 1,
             spot);
    }
    return true;
}

/* ---- Keys ------------------------------------------------------------------------------- */

/* Those that steer and choose are the tools' while one of them has the focus. */
static bool give_key(Desk *desk, int key) {
    const Target *focused = attention_focused(desk);
    bool steers = key == ' ' || key >= ESCAPE_KEY_TAB;
    bool is_away = focused != NULL && focused->command != COMMAND_PLAY &&
                   comfort_of(desk, COMFORT_SINGLE_SWITCH) == 0;
    if (!is_on(desk) || (steers && is_away) || !view_table_takes_key(view_of(desk), key)) {
        return false;
    }
    attention_put(desk, targets_of_node(desk, view_table(view_of(desk))->id));
    if (key == ' ' || key == ESCAPE_KEY_ENTER) {
        scanner_notice_press(desk);
    }
    give(desk, ESCAPE_INPUT_KEY, key, desk->hand.at);
    return true;
}

bool play_take_intent(Desk *desk, Intent intent) {
    for (int index = 0; index < COUNT_OF(INTENT_KEYS); index++) {
        if (INTENT_KEYS[index].intent == intent) {
            return give_key(desk, INTENT_KEYS[index].key);
        }
    }
    return false;
}

/* What the keyboard can say, and an intent cannot; or 0. */
static int key_for(const SDL_Keysym *key, char character) {
    bool is_shifted = (key->mod & KMOD_SHIFT) != 0;
    if (!is_shifted) {
        return character;
    }
    switch (key->sym) {
    case SDLK_LEFT:
        return ESCAPE_KEY_LEFT + ESCAPE_KEY_SHIFT;
    case SDLK_RIGHT:
        return ESCAPE_KEY_RIGHT + ESCAPE_KEY_SHIFT;
    case SDLK_UP:
        return ESCAPE_KEY_UP + ESCAPE_KEY_SHIFT;
    case SDLK_DOWN:
        return ESCAPE_KEY_DOWN + ESCAPE_KEY_SHIFT;
    case SDLK_SLASH:
        return '?';
    default:
        return g_ascii_toupper(character);
    }
}

bool play_take_key(Desk *desk, const SDL_KeyboardEvent *event, char character) {
    int key = key_for(&event->keysym, character);
    bool repeats = key >= ESCAPE_KEY_SHIFT || strchr("+=-,.", key) != NULL;
    if (key == 0 || (event->repeat != 0 && !repeats) || !give_key(desk, key)) {
        return false;
    }
    desk->means = MEANS_KEYS;
    if (key == ' ') {
        desk->attention.choosing_key = (int)event->keysym.scancode;
    }
    return true;
}
