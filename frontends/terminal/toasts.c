/* A toast stays long enough to be read, and gives way sooner when another is waiting. */
#include "terminal/toasts.h"

#include <string.h>

enum {
    ALONE_MS = 5000,
    ALONE_MS_PER_BYTE = 60,
    PRESSED_MS_PER_BYTE = 25,
    JUST_NOW_MS = 100
};

static void drop(Toasts *toasts, int index) {
    toasts->count--;
    for (; index < toasts->count; index++) {
        toasts->waiting[index] = toasts->waiting[index + 1];
        toasts->added_ms[index] = toasts->added_ms[index + 1];
    }
}

void toasts_turn_page(Toasts *toasts, uint64_t now_ms) {
    while (toasts->count > 0 && now_ms - toasts->added_ms[0] > JUST_NOW_MS) {
        drop(toasts, 0);
        toasts->first_shown_ms = now_ms;
    }
}

const escape_event *toasts_current(Toasts *toasts, uint64_t now_ms) {
    if (toasts->count > 0) {
        uint64_t length = strlen(toasts->waiting[0].caption);
        uint64_t stay_ms = toasts->count > 1 ? length * PRESSED_MS_PER_BYTE
                                             : ALONE_MS + length * ALONE_MS_PER_BYTE;
        if (now_ms - toasts->first_shown_ms >= stay_ms) {
            drop(toasts, 0);
            toasts->first_shown_ms = now_ms;
        }
    }
    return toasts->count > 0 ? &toasts->waiting[0] : NULL;
}

void toasts_add(Toasts *toasts, const escape_event *event, uint64_t now_ms) {
    /* Of a run of the same kind of news, only the latest matters. */
    if (toasts->count > 0 && strcmp(toasts->waiting[toasts->count - 1].name, event->name) == 0 &&
        (toasts->count > 1 || strcmp(toasts->waiting[0].caption, event->caption) == 0)) {
        toasts->count--;
    }
    if (toasts->count == TOAST_LIMIT) {
        drop(toasts, 1);
    }
    if (toasts->count == 0) {
        toasts->first_shown_ms = now_ms;
    }
    toasts->added_ms[toasts->count] = now_ms;
    toasts->waiting[toasts->count++] = *event;
}
