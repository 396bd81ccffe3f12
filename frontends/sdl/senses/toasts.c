/* The queue of toasts, and how long each is shown. */
#include "sdl/desk.h"

enum {
    TOAST_MS = 2200,
    MS_TO_READ_A_LETTER = 45,
    TOGETHER_MS = 1500,
    /* A scene's first news may come just before its view. */
    SAME_MOMENT_MS = 100
};

static void remove_at(Toasts *toasts, int index) {
    toasts->count--;
    memmove(&toasts->list[index], &toasts->list[index + 1],
            (size_t)(toasts->count - index) * sizeof(Toast));
}

void toasts_add(Desk *desk, Toast toast, bool is_answer) {
    Toasts *toasts = &desk->toasts;
    for (int index = toasts->count - 1; index >= 0; index--) {
        if (strcmp(toasts->list[index].text, toast.text) == 0) {
            remove_at(toasts, index);
        }
    }
    /* Room is made by dropping what has waited longest, and never what is being read. */
    if (toasts->count == TOAST_LIMIT) {
        remove_at(toasts, 1);
    }
    int place = is_answer ? 0 : toasts->count;
    memmove(&toasts->list[place + 1], &toasts->list[place],
            (size_t)(toasts->count - place) * sizeof(Toast));
    toast.made_ms = SDL_GetTicks64();
    toasts->list[place] = toast;
    toasts->count++;
    canvas_wake_in(desk->canvas, 0);
}

void toasts_tell(Desk *desk, uint8_t tone, const char *text) {
    Toast toast = {.tone = tone, .outlasts_scene = true};
    g_strlcpy(toast.text, text, sizeof toast.text);
    toasts_add(desk, toast, true);
}

void toasts_begin_scene(Desk *desk) {
    for (int index = desk->toasts.count - 1; index >= 0; index--) {
        const Toast *toast = &desk->toasts.list[index];
        if (!toast->outlasts_scene && SDL_GetTicks64() - toast->made_ms > SAME_MOMENT_MS) {
            remove_at(&desk->toasts, index);
        }
    }
}

void toasts_drop_calls(Desk *desk) {
    for (int index = desk->toasts.count - 1; index >= 0; index--) {
        if (desk->toasts.list[index].is_call) {
            remove_at(&desk->toasts, index);
        }
    }
}

void toasts_call(Desk *desk, Toast toast) {
    toasts_drop_calls(desk);
    toast.is_call = true;
    toasts_add(desk, toast, true);
}

void toasts_drop_messages(Desk *desk) {
    for (int index = desk->toasts.count - 1; index >= 0; index--) {
        if (desk->toasts.list[index].speaker[0] != '\0') {
            remove_at(&desk->toasts, index);
        }
    }
}

static uint64_t time_to_read(const Desk *desk, const char *text) {
    return desk_allow(desk, TOAST_MS + (uint64_t)g_utf8_strlen(text, -1) * MS_TO_READ_A_LETTER);
}

const Toast *toasts_shown(Desk *desk) {
    Toasts *toasts = &desk->toasts;
    uint64_t now_ms = SDL_GetTicks64();
    while (toasts->count > 0) {
        Toast *first = &toasts->list[0];
        first->shown_ms = first->shown_ms != 0 ? first->shown_ms : now_ms;
        /* It has less time if more wait. */
        uint64_t span_ms = time_to_read(desk, first->text) / (uint64_t)toasts->count;
        uint64_t end_ms = first->shown_ms + (first->is_call ? TOAST_MS : span_ms);
        if (now_ms < end_ms) {
            canvas_wake_in(desk->canvas, end_ms - now_ms);
            return first;
        }
        remove_at(toasts, 0);
    }
    return NULL;
}

void toasts_caption(Desk *desk, const char *text) {
    Toasts *toasts = &desk->toasts;
    if (text[0] == '\0' || comfort_of(desk, COMFORT_CAPTIONS) == 0) {
        return;
    }
    /* Sounds that come together are captioned together, or the first could not be read. */
    bool is_together = toasts->caption[0] != '\0' && strcmp(toasts->last_sound, text) != 0 &&
                       SDL_GetTicks64() - toasts->captioned_ms < desk_allow(desk, TOGETHER_MS);
    g_snprintf(toasts->caption, sizeof toasts->caption, "%s%s%s",
               is_together ? toasts->last_sound : "", is_together ? " " : "", text);
    g_strlcpy(toasts->last_sound, text, sizeof toasts->last_sound);
    toasts->captioned_ms = SDL_GetTicks64();
    canvas_wake_in(desk->canvas, 0);
}

const char *toasts_shown_caption(Desk *desk) {
    Toasts *toasts = &desk->toasts;
    uint64_t now_ms = SDL_GetTicks64();
    uint64_t end_ms = toasts->captioned_ms + time_to_read(desk, toasts->caption);
    if (now_ms >= end_ms) {
        toasts->caption[0] = '\0';
    } else if (toasts->caption[0] != '\0') {
        canvas_wake_in(desk->canvas, end_ms - now_ms);
    }
    return toasts->caption;
}
