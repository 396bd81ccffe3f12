/* Buttons, sticks and rumble. */
#include "sdl/input/pads.h"

enum {
    FIRST_REPEAT_MS = 400,
    REPEAT_MS = 130,
    /* A stick leans past the first of these, and must come back past the second. */
    LEANING = 18000,
    UPRIGHT = 10000,
    SHORTEST_RUMBLE_MS = 50 /* a motor takes this long to be felt */
};

static const struct {
    SDL_GameControllerButton button;
    Intent intent;
} BUTTONS[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_UP, INTENT_UP},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, INTENT_DOWN},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, INTENT_LEFT},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, INTENT_RIGHT},
    {SDL_CONTROLLER_BUTTON_A, INTENT_CHOOSE},
    {SDL_CONTROLLER_BUTTON_B, INTENT_BACK},
    {SDL_CONTROLLER_BUTTON_X, INTENT_POINT},
    {SDL_CONTROLLER_BUTTON_Y, INTENT_TALK},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, INTENT_PREVIOUS_PART},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, INTENT_NEXT_PART},
    {SDL_CONTROLLER_BUTTON_START, INTENT_MENU},
    {SDL_CONTROLLER_BUTTON_BACK, INTENT_PASS},
};

/* The first controller is the second player's, since the first has the mouse. Each keeps its
 * place, so that losing one does not hand the other to the wrong player. */
static Desk *holder_of(const Pads *pads, const Pad *pad) {
    return (pad - pads->list) % 2 == 0 ? pads->second : pads->first;
}

static Pad *find(Pads *pads, SDL_JoystickID id) {
    for (Pad *pad = pads->list; pad < pads->list + PAD_LIMIT; pad++) {
        if (pad->controller != NULL && pad->id == id) {
            return pad;
        }
    }
    return NULL;
}

static Desk *plug_in(Pads *pads, int device) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    Pad *pad = pads->list;
    while (pad < pads->list + PAD_LIMIT && pad->controller != NULL) {
        pad++;
    }
    if (pad == pads->list + PAD_LIMIT || find(pads, id) != NULL) {
        return NULL;
    }
    *pad = (Pad){SDL_GameControllerOpen(device),
                 id,
                 {INTENT_NONE, INTENT_NONE, INTENT_NONE},
                 .repeating = INTENT_NONE};
    Desk *desk = holder_of(pads, pad);
    if (pad->controller != NULL) {
        toasts_tell(desk, ESCAPE_TONE_TEAL,
                    "A controller is connected. A chooses, and B goes back.");
    }
    return desk;
}

static void unplug(Pad *pad, Desk *desk) {
    g_clear_pointer(&pad->controller, SDL_GameControllerClose);
    toasts_tell(desk, ESCAPE_TONE_AMBER,
                "The controller is gone. Connect it again, or go on with the keys or the mouse.");
    if (desk->means == MEANS_PAD) {
        desk->means = MEANS_KEYS;
        hand_cancel(desk);
        scanner_take_release(desk);
        drafts_stop_typing(desk);
        driver_pause(desk->driver);
    }
}

static void begin(Pad *pad, Desk *desk, Intent intent) {
    if (intent == INTENT_NONE) {
        return;
    }
    /* It has no letters, so a field that only has the focus is no longer being typed in. */
    if (desk->means != MEANS_PAD && !desk->drafts.is_spelling) {
        drafts_stop_typing(desk);
    }
    desk->means = MEANS_PAD;
    pad->repeating = intent_repeats(intent) ? intent : INTENT_NONE;
    pad->repeat_ms = SDL_GetTicks64() + desk_allow(desk, FIRST_REPEAT_MS);
    pad->pressed_for = intent == INTENT_CHOOSE ? desk : pad->pressed_for;
    intent_begin(desk, intent);
}

static void end(Pad *pad, Desk *desk, Intent intent) {
    pad->repeating = pad->repeating == intent ? INTENT_NONE : pad->repeating;
    intent_end(pad->pressed_for != NULL ? pad->pressed_for : desk, intent);
}

static SDL_Point lean_of(const Pad *pad, Lever lever) {
    const int *axes = pad->axes;
    if (lever == LEVER_TRIGGERS) {
        return (SDL_Point){
            axes[SDL_CONTROLLER_AXIS_TRIGGERRIGHT] - axes[SDL_CONTROLLER_AXIS_TRIGGERLEFT], 0};
    }
    return lever == LEVER_LEFT_STICK
               ? (SDL_Point){axes[SDL_CONTROLLER_AXIS_LEFTX], axes[SDL_CONTROLLER_AXIS_LEFTY]}
               : (SDL_Point){axes[SDL_CONTROLLER_AXIS_RIGHTX], axes[SDL_CONTROLLER_AXIS_RIGHTY]};
}

static Intent leaning_of(const Pad *pad, Lever lever) {
    /* Left, right, up and down. */
    static const Intent WAYS[LEVER_COUNT][4] = {
        {INTENT_LEFT, INTENT_RIGHT, INTENT_UP, INTENT_DOWN},
        {INTENT_LOOK_LEFT, INTENT_LOOK_RIGHT, INTENT_READ_BACK, INTENT_READ_ON},
        {INTENT_ZOOM_OUT, INTENT_ZOOM_IN, INTENT_NONE, INTENT_NONE},
    };
    SDL_Point lean = lean_of(pad, lever);
    int reach = MAX(abs(lean.x), abs(lean.y));
    if (reach < LEANING || pad->leaning[lever] != INTENT_NONE) {
        return reach < UPRIGHT ? INTENT_NONE : pad->leaning[lever];
    }
    return WAYS[lever][abs(lean.x) > abs(lean.y) ? lean.x > 0 : 2 + (lean.y > 0)];
}

static bool follow_levers(Pad *pad, Desk *desk) {
    bool has_changed = false;
    for (Lever lever = 0; lever < LEVER_COUNT; lever++) {
        Intent leaning = leaning_of(pad, lever);
        if (leaning != pad->leaning[lever]) {
            end(pad, desk, pad->leaning[lever]);
            begin(pad, desk, leaning);
            pad->leaning[lever] = leaning;
            has_changed = true;
        }
    }
    return has_changed;
}

Desk *pads_take(Pads *pads, const SDL_Event *event) {
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        return plug_in(pads, event->cdevice.which);
    }
    /* Every controller's event begins alike. */
    Pad *pad = find(pads, event->cdevice.which);
    if (pad == NULL) {
        return NULL;
    }
    Desk *desk = holder_of(pads, pad);
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        unplug(pad, desk);
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        pad->axes[event->caxis.axis % SDL_CONTROLLER_AXIS_MAX] = event->caxis.value;
        return follow_levers(pad, desk) ? desk : NULL;
    } else {
        for (int index = 0; index < COUNT_OF(BUTTONS); index++) {
            if (BUTTONS[index].button == event->cbutton.button) {
                (event->cbutton.state == SDL_PRESSED ? begin : end)(pad, desk,
                                                                    BUTTONS[index].intent);
            }
        }
    }
    return desk;
}

/* A pattern is spans of rumble and of rest, in turn. */
static bool play_rumble(Pads *pads, Desk *desk) {
    Rumble *rumble = &desk->feedback.rumble;
    if (rumble->played < rumble->count && SDL_GetTicks64() >= rumble->due_ms) {
        uint32_t span_ms = (uint32_t)greatest(rumble->spans_ms[rumble->played], SHORTEST_RUMBLE_MS);
        uint16_t strength = (uint16_t)(UINT16_MAX * rumble->force / 100);
        for (Pad *pad = pads->list; pad < pads->list + PAD_LIMIT; pad++) {
            if (pad->controller != NULL && holder_of(pads, pad) == desk &&
                rumble->played % 2 == 0) {
                SDL_GameControllerRumble(pad->controller, strength, strength, span_ms);
            }
        }
        rumble->due_ms = SDL_GetTicks64() + span_ms;
        rumble->played++;
    }
    return rumble->played < rumble->count;
}

bool pads_keep_time(Pads *pads) {
    bool is_busy = play_rumble(pads, pads->first);
    is_busy = play_rumble(pads, pads->second) || is_busy;
    for (Pad *pad = pads->list; pad < pads->list + PAD_LIMIT; pad++) {
        if (pad->controller == NULL || pad->repeating == INTENT_NONE) {
            continue;
        }
        Desk *desk = holder_of(pads, pad);
        is_busy = true;
        if (SDL_GetTicks64() >= pad->repeat_ms) {
            pad->repeat_ms = SDL_GetTicks64() + desk_allow(desk, REPEAT_MS);
            intent_begin(desk, pad->repeating);
            canvas_wake_in(desk->canvas, 0);
        }
    }
    return is_busy;
}

void pads_close(Pads *pads) {
    for (Pad *pad = pads->list; pad < pads->list + PAD_LIMIT; pad++) {
        g_clear_pointer(&pad->controller, SDL_GameControllerClose);
    }
}
