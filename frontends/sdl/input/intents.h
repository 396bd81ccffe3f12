/* What a key or a controller's button means, wherever the focus is. */
#ifndef SDL_INPUT_INTENTS_H
#define SDL_INPUT_INTENTS_H

#include "sdl/desk.h"

typedef enum Intent {
    INTENT_UP = DIRECTION_UP,
    INTENT_DOWN = DIRECTION_DOWN,
    INTENT_LEFT = DIRECTION_LEFT,
    INTENT_RIGHT = DIRECTION_RIGHT,
    INTENT_NEXT = DIRECTION_NEXT,
    INTENT_PREVIOUS = DIRECTION_PREVIOUS,
    INTENT_READ_ON,
    INTENT_READ_BACK,
    INTENT_LOOK_LEFT, /* these four are for a table alone */
    INTENT_LOOK_RIGHT,
    INTENT_ZOOM_IN,
    INTENT_ZOOM_OUT, /* the last of those that repeat while they are held */
    INTENT_NEXT_PART,
    INTENT_PREVIOUS_PART,
    INTENT_CHOOSE,
    INTENT_BACK,
    INTENT_TALK,
    INTENT_POINT,
    INTENT_MENU,
    INTENT_PASS, /* or, with nobody to pass to, show the keys */
    INTENT_NONE
} Intent;

static inline bool intent_repeats(Intent intent) {
    return intent <= INTENT_ZOOM_OUT;
}

void intent_begin(Desk *desk, Intent intent);
void intent_end(Desk *desk, Intent intent);

/* A letter, digit or sign that is not being typed into a field. */
void intent_use_shortcut(Desk *desk, char key);

#endif
