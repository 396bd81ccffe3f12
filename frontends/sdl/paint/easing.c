/* Values that change over time. Each asks for frames for as long as it moves, and no longer. */
#include "sdl/paint/canvas.h"

enum {
    /* With no GPU, slow and endless movement is drawn half as often, to spare the processor; and in
     * a very large window, seldom enough to take only a share of it. */
    UNHURRIED_FRAME_MS = 30,
    UNHURRIED_SHARE = 3
};

typedef struct Easing {
    Key key;
    uint64_t frame_number;
    uint64_t start_ms;
    float from;
    float goal;
} Easing;

static Easing *find(Canvas *canvas, Key key, float from, float goal) {
    Easing *easing = g_hash_table_lookup(canvas->easings, &key);
    if (easing == NULL) {
        easing = g_new(Easing, 1);
        *easing = (Easing){.key = key, .start_ms = canvas->now_ms, .from = from, .goal = goal};
        g_hash_table_insert(canvas->easings, &easing->key, easing);
    }
    easing->frame_number = canvas->frame_number;
    return easing;
}

static float value_now(Canvas *canvas, const Easing *easing, int duration_ms) {
    float left = 1 - (float)(canvas->now_ms - easing->start_ms) / (float)duration_ms;
    if (left <= 0 || canvas->is_still || easing->from == easing->goal) {
        return easing->goal;
    }
    canvas->is_unsettled = true;
    canvas_wake_in(canvas, 0);
    return mix(easing->goal, easing->from, left * left * left);
}

float ease_to(Canvas *canvas, Key key, float goal, int duration_ms) {
    /* What is only measured may not be where it will be drawn. */
    if (canvas->is_measuring) {
        return goal;
    }
    Easing *easing = find(canvas, key, goal, goal);
    if (easing->goal != goal) {
        easing->from = value_now(canvas, easing, duration_ms);
        easing->goal = goal;
        easing->start_ms = canvas->now_ms;
    }
    return value_now(canvas, easing, duration_ms);
}

float ease_turn(Canvas *canvas, Key key, float goal, int duration_ms) {
    Easing *easing = find(canvas, key, goal, goal);
    if (easing->goal != goal) {
        easing->from = goal - remainderf(goal - value_now(canvas, easing, duration_ms), 360);
        easing->goal = goal;
        easing->start_ms = canvas->now_ms;
    }
    return value_now(canvas, easing, duration_ms);
}

void ease_put(Canvas *canvas, Key key, float value) {
    Easing *easing = find(canvas, key, value, value);
    easing->from = easing->goal = value;
}

float ease_in(Canvas *canvas, Key key, int duration_ms) {
    return canvas->is_measuring ? 1 : value_now(canvas, find(canvas, key, 0, 1), duration_ms);
}

bool ease_is_new(Canvas *canvas, Key key) {
    if (canvas->is_measuring) {
        return false;
    }
    bool is_new = !g_hash_table_contains(canvas->easings, &key);
    find(canvas, key, 0, 0);
    return is_new;
}

bool ease_keep_stirring(Canvas *canvas) {
    if (canvas->is_still || canvas->is_resting) {
        return false;
    }
    float unhurried_ms = fmaxf(UNHURRIED_FRAME_MS, UNHURRIED_SHARE * canvas->frame_cost_ms);
    canvas_wake_in(canvas, canvas->lacks_gpu ? (uint64_t)unhurried_ms : 0);
    return true;
}

float ease_cycle(Canvas *canvas, int period_ms) {
    ease_keep_stirring(canvas);
    return canvas->is_still ? 0 : (float)(canvas->ambient_ms % period_ms) / (float)period_ms;
}

float ease_pulse(Canvas *canvas, int period_ms) {
    return (1 - cosf(ease_cycle(canvas, period_ms) * TURN_RADIANS)) / 2;
}

static gboolean is_unused(void *key, void *easing, void *canvas) {
    (void)key;
    return ((Easing *)easing)->frame_number != ((Canvas *)canvas)->frame_number;
}

void ease_forget_unused(Canvas *canvas) {
    g_hash_table_foreach_remove(canvas->easings, is_unused, canvas);
}
