/* Taking each of SDL's events to the player whose it is. */
#include "sdl/client.h"

#include "sdl/input/keyboard.h"
#include "sdl/input/play.h"

/* What names no window, as a touch may not, is the first's. Null if its window has been closed. */
static Window *window_with(Client *client, uint32_t id) {
    for (Window *window = client->windows; window < client->windows + ESCAPE_SEAT_COUNT; window++) {
        if (window->handle != NULL && (id == 0 || SDL_GetWindowID(window->handle) == id)) {
            return window;
        }
    }
    return NULL;
}

/* A press is aimed at what was drawn, so what the last one changed is drawn before the next. */
static void catch_up(Client *client) {
    for (Window *window = client->windows; window < client->windows + ESCAPE_SEAT_COUNT; window++) {
        if (window->handle != NULL && (window->is_stale || window->frame_count == 0)) {
            client_draw(client, window);
        }
    }
}

static void note_input(Client *client, Desk *desk, bool is_press) {
    client->input_ms = uv_now(client->loop);
    canvas_wake_in(desk->canvas, 0);
    for (int index = 0; is_press && index < ESCAPE_SEAT_COUNT; index++) {
        client->windows[index].is_stale = true;
    }
}

static void take_window_event(Client *client, Window *window, uint8_t kind) {
    Desk *desk = window->desk;
    if (kind == SDL_WINDOWEVENT_CLOSE) {
        /* SDL follows the closing of an only window with SDL_QUIT. */
        if (client->windows[1].handle != NULL) {
            driver_quit(desk->driver);
        }
    } else if (kind == SDL_WINDOWEVENT_LEAVE) {
        desk->hand.is_inside = false;
        play_leave(desk, false);
    } else if (kind == SDL_WINDOWEVENT_FOCUS_LOST && client->sharing != SHARING_TWO_WINDOWS) {
        hand_cancel(desk);
        play_leave(desk, true);
    }
    window->is_hidden =
        (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
    if (window->is_hidden || kind == SDL_WINDOWEVENT_FOCUS_LOST) {
        desk_look_away(desk);
    }
    canvas_wake_in(&window->canvas, 0);
}

static bool is_pressed_by_mouse(const Desk *desk) {
    return desk->hand.is_down && !desk->hand.is_on_focus && desk->means != MEANS_TOUCH;
}

/* SDL gives a drag to the window that has the keyboard, which need not be where it began. */
static Window *window_with_mouse(Client *client, Window *named) {
    for (Window *window = client->windows; window < client->windows + ESCAPE_SEAT_COUNT; window++) {
        if (window->handle != NULL && is_pressed_by_mouse(window->desk)) {
            return window;
        }
    }
    return named;
}

/* A spot in `window`, from an event's place in `named`. */
static Spot spot_in(const Window *window, const Window *named, int x, int y) {
    SDL_Point corner;
    SDL_Point named_corner;
    SDL_GetWindowPosition(window->handle, &corner.x, &corner.y);
    SDL_GetWindowPosition(named->handle, &named_corner.x, &named_corner.y);
    return window_spot(window, x + named_corner.x - corner.x, y + named_corner.y - corner.y);
}

static Spot spot_of(const Window *window, const Window *named, const SDL_Event *event) {
    if (event->type == SDL_MOUSEWHEEL) {
        return window->desk->hand.at;
    }
    return event->type == SDL_MOUSEMOTION
               ? spot_in(window, named, event->motion.x, event->motion.y)
               : spot_in(window, named, event->button.x, event->button.y);
}

static Desk *take_mouse(Client *client, Window *named, const SDL_Event *event) {
    Window *window = window_with_mouse(client, named);
    /* The last press was let go where no window heard of it. */
    if (window != named && event->type == SDL_MOUSEBUTTONDOWN) {
        hand_cancel(window->desk);
        window = named;
    }
    Desk *desk = window->desk;
    Spot spot = spot_of(window, named, event);
    if (play_take_mouse(desk, event, spot)) {
        return desk;
    }
    if (event->type == SDL_MOUSEMOTION) {
        /* What a key or a finger is pressing is not pulled about by the mouse. */
        if (!desk->hand.is_down || is_pressed_by_mouse(desk)) {
            desk->means = MEANS_MOUSE;
            hand_move(desk, spot);
        }
        return desk;
    }
    desk->means = MEANS_MOUSE;
    if (event->type == SDL_MOUSEWHEEL) {
        hand_turn_wheel(desk, event->wheel.preciseY, (SDL_GetModState() & KMOD_CTRL) != 0);
        return desk;
    }
    bool is_down = event->type == SDL_MOUSEBUTTONDOWN;
    if (event->button.button == SDL_BUTTON_LEFT && is_down) {
        hand_press(desk, spot);
    } else if (event->button.button == SDL_BUTTON_LEFT) {
        hand_release(desk);
    } else if (event->button.button == SDL_BUTTON_RIGHT && is_down) {
        hand_move(desk, spot);
        hand_open_place_menu(desk);
    }
    return desk;
}

/* Which of the two fingers it is, or -1 for a third. */
static int finger_of(Client *client, const SDL_TouchFingerEvent *event) {
    for (int index = 0; index < COUNT_OF(client->fingers); index++) {
        if (event->type == SDL_FINGERDOWN && !client->has_finger[index]) {
            client->has_finger[index] = true;
            client->fingers[index] = event->fingerId;
        }
        if (client->has_finger[index] && client->fingers[index] == event->fingerId) {
            client->has_finger[index] = event->type != SDL_FINGERUP;
            return index;
        }
    }
    return -1;
}

static void take_finger(Client *client, Window *window, const SDL_TouchFingerEvent *event) {
    Desk *desk = window->desk;
    Spot spot = {event->x * window->canvas.whole.width, event->y * window->canvas.whole.height};
    if (play_take_finger(desk, event, spot)) {
        return;
    }
    int finger = finger_of(client, event);
    desk->means = MEANS_TOUCH;
    if (finger == 0 && event->type == SDL_FINGERDOWN) {
        hand_press(desk, spot);
    } else if (finger == 0 && event->type == SDL_FINGERMOTION) {
        hand_move(desk, spot);
    } else if (finger == 0) {
        hand_release(desk);
    } else if (finger == 1 && event->type != SDL_FINGERUP) {
        hand_pinch(desk, spot);
    } else if (finger == 1) {
        desk->hand.is_pinching = false;
    }
}

static Desk *take_key(Client *client, Window *window, const SDL_Event *event) {
    Desk *desk = window->desk;
    if (event->type == SDL_KEYDOWN && event->key.repeat == 0) {
        const SDL_Keysym *key = &event->key.keysym;
        if (key->sym == SDLK_F11 || (key->sym == SDLK_RETURN && (key->mod & KMOD_LALT) != 0)) {
            driver_set_comfort(desk->driver, COMFORT_FULL_SCREEN,
                               comfort_of(desk, COMFORT_FULL_SCREEN) == 0);
            return desk;
        }
        if (key->sym == SDLK_d && (key->mod & KMOD_CTRL) != 0 && (key->mod & KMOD_SHIFT) != 0) {
            driver_open_monitor(desk->driver);
            return desk;
        }
    }
    if (client->windows[1].handle != NULL) {
        desk = keyboard_owner(client->windows[0].desk, client->windows[1].desk, desk, event);
    }
    keyboard_take(desk, event);
    return desk;
}

static void take_file(Desk *desk, const char *path) {
    if (chooser_is_open(&desk->chooser)) {
        chooser_answer(desk, path);
    } else {
        driver_open_file(desk->driver, path);
    }
}

static bool is_press(uint32_t type) {
    return type != SDL_MOUSEMOTION && type != SDL_FINGERMOTION;
}

/* A script must know how many to wait for, so what a key goes on to make is not counted. */
static bool is_counted(const SDL_Event *event) {
    bool is_text = event->type > SDL_KEYUP && event->type < SDL_MOUSEMOTION;
    bool is_repeat = event->type == SDL_KEYDOWN && event->key.repeat != 0;
    return is_press(event->type) && !is_text && !is_repeat;
}

/* Gives the desk that it was for, if it is a player's own doing. */
static Desk *take_in_window(Client *client, Window *window, const SDL_Event *event) {
    switch (event->type) {
    case SDL_WINDOWEVENT:
        take_window_event(client, window, event->window.event);
        return NULL;
    case SDL_DROPFILE:
        take_file(window->desk, event->drop.file);
        SDL_free(event->drop.file);
        return window->desk;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
        return take_mouse(client, window, event);
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        take_finger(client, window, &event->tfinger);
        return window->desk;
    default:
        return take_key(client, window, event);
    }
}

/* The id of the window that an event is in, 0 if it does not say, or -1 if it is not of that kind.
 */
static int64_t window_id_of(const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYUP:
        /* The key's press may have closed the window that it comes up in. */
        return 0;
    case SDL_DROPFILE:
        return event->drop.windowID;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return event->tfinger.windowID;
    case SDL_WINDOWEVENT:
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
    case SDL_KEYDOWN:
    case SDL_TEXTINPUT:
    case SDL_TEXTEDITING:
    case SDL_TEXTEDITING_EXT:
        /* All these begin alike. */
        return event->window.windowID;
    default:
        return -1;
    }
}

/* A release is not, or the frame before it could take long enough to make a tap a long press. */
static bool is_aimed(const SDL_Event *event, const Window *window) {
    switch (event->type) {
    case SDL_KEYDOWN:
        /* Typing depends on nothing that is drawn, and is not slowed by a frame for each letter. */
        return window != NULL && (!drafts_are_typing(window->desk) || window->desk->is_changed);
    case SDL_MOUSEWHEEL:
        /* Nor is zooming, for each of a touchpad's many small turns. */
        return window != NULL && !play_is_under(window->desk, window->desk->hand.at);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_FINGERDOWN:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERAXISMOTION:
        return true;
    default:
        return false;
    }
}

void routing_take(Client *client, const SDL_Event *event) {
    bool is_pads =
        event->type >= SDL_CONTROLLERAXISMOTION && event->type <= SDL_CONTROLLERDEVICEREMOVED;
    int64_t id = window_id_of(event);
    Window *window = id >= 0 ? window_with(client, (uint32_t)id) : NULL;
    uint32_t happened_ms = input_clock_time_of(&client->input_clock, event);
    if (is_aimed(event, window)) {
        catch_up(client);
    }
    Driver *driver = client->windows[0].desk->driver;
    driver_set_input_age(driver, input_clock_now_ms() - happened_ms);
    Desk *desk = NULL;
    if (event->type == SDL_QUIT) {
        driver_quit(driver);
    } else if (is_pads) {
        desk = pads_take(&client->pads, event);
    } else if (window != NULL) {
        desk = take_in_window(client, window, event);
    } else if (event->type == SDL_DROPTEXT) {
        SDL_free(event->drop.file);
    }
    driver_set_input_age(driver, 0);
    if (desk != NULL) {
        client->input_count += is_counted(event);
        note_input(client, desk, is_press(event->type));
    }
}

static void follow_waiting(Client *client, const Window *typist) {
    for (Window *window = client->windows; window < client->windows + ESCAPE_SEAT_COUNT; window++) {
        bool waits = typist != NULL && window != typist;
        if (window->handle != NULL && window->desk->is_waiting_for_keys != waits) {
            window->desk->is_waiting_for_keys = waits;
            window->is_stale = true;
            canvas_wake_in(&window->canvas, 0);
        }
    }
}

/* An input method swallows keys, so it is on only while there is a field for it. */
void routing_follow_typing(Client *client) {
    const Window *typist = NULL;
    for (Window *window = client->windows; window < client->windows + ESCAPE_SEAT_COUNT; window++) {
        if (window->handle != NULL && drafts_are_typing(window->desk) &&
            !window->desk->drafts.is_spelling) {
            typist = window;
        }
    }
    follow_waiting(client, typist);
    if (typist != NULL) {
        Area caret = typist->desk->drafts.caret;
        float density = typist->canvas.density;
        SDL_Rect place = {(int)(caret.x / density), (int)(caret.y / density), 1,
                          (int)(caret.height / density)};
        if (!SDL_RectEquals(&place, &client->caret)) {
            client->caret = place;
            SDL_SetTextInputRect(&place);
        }
    }
    if ((typist != NULL) != SDL_IsTextInputActive()) {
        (typist != NULL ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}
