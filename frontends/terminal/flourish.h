/* What an event looks like: a tint on the stage's edge, and stars. */
#ifndef TERMINAL_FLOURISH_H
#define TERMINAL_FLOURISH_H

#include "terminal/screen.h"

typedef struct Scatter Scatter;

typedef struct Flourish {
    const Scatter *scatter; /* or null */
    uint8_t scatter_tone;
    uint64_t scattered_ms;
    uint8_t tint;
    uint64_t tinted_until_ms;
} Flourish;

void flourish_take_event(Flourish *flourish, const escape_event *event, uint64_t now_ms);

/* Each draws over what is there, hides none of it, and gives whether there is more to come. */
bool flourish_draw_tint(const Flourish *flourish, Rect stage, uint64_t now_ms);
bool flourish_draw_stars(const Flourish *flourish, Rect area, uint64_t now_ms);

#endif
