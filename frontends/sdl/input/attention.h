/* What the player attends to: the focus, and what is under the mouse. */
#ifndef SDL_INPUT_ATTENTION_H
#define SDL_INPUT_ATTENTION_H

#include "app/focus.h"
#include "sdl/input/targets.h"

typedef struct Attention {
    Focus focus;                 /* the app's, which knows where play should start and go on */
    char wanted[ESCAPE_ID_SIZE]; /* where that last was. It is followed only when it moves. */
    Target focused;
    bool has_focused;
    Target hovered;
    bool has_hovered;
    bool awaits_part; /* the focus goes there once it has been drawn */
    ScreenPart awaited;
    int choosing_key;           /* the scancode of the one that last chose, or 0 */
    char named[ESCAPE_ID_SIZE]; /* the node whose name is shown */
    uint32_t scene;
    Spot mouse_at_first; /* in that scene */
    bool has_mouse_moved;
} Attention;

/* Call this once a frame's targets are known. */
void attention_follow_targets(Desk *desk);

/* The target that has the focus, or null. */
const Target *attention_focused(const Desk *desk);

void attention_put(Desk *desk, const Target *target);
void attention_move(Desk *desk, Direction direction);

/* To the next part of the screen that has a stop, or with -1 to the one before. */
void attention_change_part(Desk *desk, int step);

void attention_visit(Desk *desk, ScreenPart part);
void attention_return_to_play(Desk *desk);

#endif
