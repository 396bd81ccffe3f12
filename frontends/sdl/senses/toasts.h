/* News at the top of the screen, one at a time, and captions for sounds at its foot. */
#ifndef SDL_SENSES_TOASTS_H
#define SDL_SENSES_TOASTS_H

#include "sdl/input/targets.h"

#include <escape/game.h>

enum {
    TOAST_LIMIT = 4,
    TOAST_TEXT_SIZE = ESCAPE_TEXT_BYTES + 1
};

typedef struct Toast {
    char text[TOAST_TEXT_SIZE];
    char speaker[ESCAPE_NAME_BYTES + 1]; /* if these are the partner's words */
    char picture[ESCAPE_ID_SIZE];
    uint8_t tone;
    bool outlasts_scene;
    bool is_call;
    uint64_t made_ms;
    uint64_t shown_ms; /* 0 until it has been */
} Toast;

typedef struct Toasts {
    Toast list[TOAST_LIMIT];
    int count;
    char caption[2 * ESCAPE_CAPTION_SIZE];
    char last_sound[ESCAPE_CAPTION_SIZE];
    uint64_t captioned_ms;
} Toasts;

/* An answer to what the player has just done goes ahead of those that wait. */
void toasts_add(Desk *desk, Toast toast, bool is_answer);

/* What is true only for a moment is shown at once, in place of the last such, and does not linger.
 */
void toasts_call(Desk *desk, Toast toast);
void toasts_drop_calls(Desk *desk);

/* The window's own answer. */
void toasts_tell(Desk *desk, uint8_t tone, const char *text);

void toasts_caption(Desk *desk, const char *text);

/* Drops the last scene's news, or else the partner's words once the chat is open. */
void toasts_begin_scene(Desk *desk);
void toasts_drop_messages(Desk *desk);

/* What is to be shown now, or null and "". These ask for the frame in which that changes. */
const Toast *toasts_shown(Desk *desk);
const char *toasts_shown_caption(Desk *desk);

#endif
