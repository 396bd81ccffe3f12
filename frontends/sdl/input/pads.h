/* Game controllers: who holds which, what their buttons mean, and their rumble. */
#ifndef SDL_INPUT_PADS_H
#define SDL_INPUT_PADS_H

#include "sdl/input/intents.h"

enum {
    PAD_LIMIT = 4
};

typedef enum Lever {
    LEVER_LEFT_STICK,
    LEVER_RIGHT_STICK,
    LEVER_TRIGGERS, /* the two, against each other */
    LEVER_COUNT
} Lever;

typedef struct Pad {
    SDL_GameController *controller; /* null if this place is free */
    SDL_JoystickID id;
    Intent leaning[LEVER_COUNT];
    Intent repeating;
    uint64_t repeat_ms;
    int axes[SDL_CONTROLLER_AXIS_MAX]; /* as of the last event, so that no flick is missed */
    Desk *pressed_for; /* the press itself may hand the controller to the other player */
} Pad;

typedef struct Pads {
    Pad list[PAD_LIMIT];
    /* The players in sight. With one window, they are the same. */
    Desk *first;
    Desk *second;
} Pads;

/* Gives the desk that it was for, or null. */
Desk *pads_take(Pads *pads, const SDL_Event *event);

/* Repeats what is held, and plays the rumble that each desk asks for. True while either goes on. */
bool pads_keep_time(Pads *pads);

void pads_close(Pads *pads);

#endif
