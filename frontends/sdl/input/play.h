/* Passing raw input to a table. The library makes gestures of it, and scans for a switch itself.
 * Each call that gives a bool is false for input that is not the table's. */
#ifndef SDL_INPUT_PLAY_H
#define SDL_INPUT_PLAY_H

#include "sdl/input/intents.h"

/* Whether a spot of the window is on the table, and nothing covers it there. */
bool play_is_under(const Desk *desk, Spot spot);

/* `spot` is the event's. What went down on the table is the table's until it comes up. */
bool play_take_mouse(Desk *desk, const SDL_Event *event, Spot spot);
bool play_take_finger(Desk *desk, const SDL_TouchFingerEvent *event, Spot spot);

bool play_take_key(Desk *desk, const SDL_KeyboardEvent *event, char character);
bool play_take_intent(Desk *desk, Intent intent);

/* The mouse has left the window; or, with `is_lost`, nothing more will be heard of any pointer. */
void play_leave(Desk *desk, bool is_lost);

#endif
