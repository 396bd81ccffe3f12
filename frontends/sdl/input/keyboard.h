/* A keyboard: one player's, or shared by two with a half each. */
#ifndef SDL_INPUT_KEYBOARD_H
#define SDL_INPUT_KEYBOARD_H

#include "sdl/desk.h"

/* Whose key it is, of two who share the keyboard: the one who is typing, or else the one on whose
 * half it lies, or else `usual`. A key that chose comes up for the one whom it went down for. */
Desk *keyboard_owner(Desk *left, Desk *right, Desk *usual, const SDL_Event *event);

/* Takes a key, some text, or an input method's composition. */
void keyboard_take(Desk *desk, const SDL_Event *event);

#endif
