/* News that is shown for a while, one piece at a time. */
#ifndef TERMINAL_TOASTS_H
#define TERMINAL_TOASTS_H

#include <escape/view.h>

enum {
    TOAST_LIMIT = 4
};

typedef struct Toasts {
    escape_event waiting[TOAST_LIMIT];
    uint64_t added_ms[TOAST_LIMIT];
    int count;
    uint64_t first_shown_ms;
} Toasts;

void toasts_add(Toasts *toasts, const escape_event *event, uint64_t now_ms);

/* Forgets the news of a scene that has ended, but not what came with its ending. */
void toasts_turn_page(Toasts *toasts, uint64_t now_ms);

/* The one to show now, or null. */
const escape_event *toasts_current(Toasts *toasts, uint64_t now_ms);

#endif
