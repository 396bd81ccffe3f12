/* X11 says when a key or a button moved. For anything else, the best guess is half-way between the
 * poll that found it and the one before. */
#include "sdl/input/age.h"

#include <SDL_syswm.h>
#include <glib.h>

enum {
    /* An event takes a moment to come from the server, and may just miss a poll. */
    TRANSIT_MS = 100
};

uint32_t input_clock_now_ms(void) {
    return (uint32_t)(g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND);
}

void input_clock_start(InputClock *clock) {
    *clock = (InputClock){.poll_ms = input_clock_now_ms()};
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

void input_clock_begin_poll(InputClock *clock) {
    clock->earlier_poll_ms = clock->poll_ms;
    clock->poll_ms = input_clock_now_ms();
    clock->has_stamp = false;
}

static void take_stamp(InputClock *clock, const SDL_SysWMmsg *message) {
#ifdef SDL_VIDEO_DRIVER_X11
    const XEvent *event = &message->msg.x11.event;
    if (message->subsystem != SDL_SYSWM_X11 || event->type < KeyPress ||
        event->type > ButtonRelease) {
        return;
    }
    clock->stamp_ms =
        (uint32_t)(event->type <= KeyRelease ? event->xkey.time : event->xbutton.time);
    /* A server on another machine has another clock. */
    uint32_t now_ms = input_clock_now_ms();
    clock->has_stamp = now_ms - clock->stamp_ms <= now_ms - clock->earlier_poll_ms + TRANSIT_MS;
#else
    (void)clock;
    (void)message;
#endif
}

uint32_t input_clock_time_of(InputClock *clock, const SDL_Event *event) {
    if (event->type == SDL_SYSWMEVENT) {
        take_stamp(clock, event->syswm.msg);
    }
    bool is_stamped = event->type == SDL_KEYDOWN || event->type == SDL_KEYUP ||
                      event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    if (is_stamped && clock->has_stamp) {
        clock->has_stamp = false;
        return clock->stamp_ms;
    }
    return clock->poll_ms - (clock->poll_ms - clock->earlier_poll_ms) / 2;
}
