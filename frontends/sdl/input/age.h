/* How long ago an input really happened. SDL2 stamps an event only when it is asked for, which is
 * late by as long as the last frame or wait took. */
#ifndef SDL_INPUT_AGE_H
#define SDL_INPUT_AGE_H

#include <SDL.h>
#include <stdbool.h>

/* Times are the monotonic clock's, and go round as X11's do. */
typedef struct InputClock {
    uint32_t earlier_poll_ms; /* all that is now being taken came after this */
    uint32_t poll_ms;
    uint32_t stamp_ms; /* the window system's own, for the key or button that SDL reports next */
    bool has_stamp;
} InputClock;

void input_clock_start(InputClock *clock);

/* The events that wait are about to be taken. */
void input_clock_begin_poll(InputClock *clock);

/* It must be asked about every event, in order. */
uint32_t input_clock_time_of(InputClock *clock, const SDL_Event *event);

uint32_t input_clock_now_ms(void);

#endif
