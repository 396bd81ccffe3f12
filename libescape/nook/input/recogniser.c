/* One pointer makes a tap, a long press or a drag. A second adds a pinch, a rotation or a pan. */
#include "nook/input/recogniser.h"

#include <escape/game.h>

#include <string.h>

enum {
    SAMPLE_MS = 40,
    /* A pointer that has been still for this long is let go with no speed. */
    STALE_MS = 60,
    /* A finger lands less exactly than it stays. */
    SAME_TAP_PIXELS = 24
};

/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot stand in them. */
#define VECTOR_FIELDS(member)                                                                      \
    FIELD(Recogniser, member.x, -FAR_AWAY, FAR_AWAY),                                              \
        FIELD(Recogniser, member.y, -FAR_AWAY, FAR_AWAY)
#define SAMPLE_FIELDS(member)                                                                      \
    FIELD(Recogniser, member.time_ms, 0, ESCAPE_TIME_LIMIT_MS), VECTOR_FIELDS(member.at)
/* NOLINTEND(bugprone-macro-parentheses) */

const Field RECOGNISER_FIELDS[] = {
    TIMER_FIELDS(Recogniser, waits, (int64_t)DWELL_MS *EXTENDED_PATIENCE),
    FIELD(Recogniser, contact, CONTACT_NONE, CONTACT_SPENT),
    FIELD(Recogniser, pointer, 0, UINT8_MAX),
    SAMPLE_FIELDS(down),
    SAMPLE_FIELDS(last),
    SAMPLE_FIELDS(earlier[0]),
    SAMPLE_FIELDS(earlier[1]),
    VECTOR_FIELDS(still_at),
    FIELD(Recogniser, has_strayed, 0, 1),
    FIELD(Recogniser, tap_count, 0, 2),
    VECTOR_FIELDS(tap_at),
    FIELD(Recogniser, has_second, 0, 1),
    FIELD(Recogniser, second_pointer, 0, UINT8_MAX),
    SAMPLE_FIELDS(second_down),
    VECTOR_FIELDS(second_at),
    VECTOR_FIELDS(first_span),
    VECTOR_FIELDS(first_middle),
    FIELD(Recogniser, is_pinching, 0, 1),
    FIELD(Recogniser, is_rotating, 0, 1),
    FIELD(Recogniser, is_panning, 0, 1),
    FIELD(Recogniser, stroke_count, 0, SHAKE_STROKES - 1),
    SAMPLE_FIELDS(stroke),
    END_OF_FIELDS,
};

static void give(Listening *listening, GestureKind kind, Vector at, Vector shift, int32_t amount) {
    if (listening->count < MOST_GESTURES) {
        listening->gestures[listening->count++] = (Gesture){kind, at, shift, amount};
    }
}

static void give_plain(Listening *listening, GestureKind kind, Vector at, int32_t amount) {
    give(listening, kind, at, (Vector){0, 0}, amount);
}

static bool is_beyond(Vector from, Vector to, int pixel_count) {
    return distance_between(from, to) > pixel_count * FINE;
}

static int64_t after(const Listening *listening, int span_ms) {
    return listening->time_ms + (int64_t)span_ms * listening->patience;
}

void recogniser_reset(Recogniser *recogniser) {
    memset(recogniser, 0, sizeof *recogniser);
}

/* ---- One pointer ------------------------------------------------------------------------ */

static void end_taps(Recogniser *recogniser, Listening *listening) {
    if (recogniser->tap_count > 0) {
        give_plain(listening, GESTURE_TAPS_END, recogniser->tap_at, recogniser->tap_count);
    }
    recogniser->tap_count = 0;
    recogniser->waits[WAIT_TAPS] = 0;
}

static void press(Recogniser *recogniser, int pointer, Vector at, Listening *listening) {
    if (is_beyond(recogniser->tap_at, at, SAME_TAP_PIXELS)) {
        end_taps(recogniser, listening);
    }
    Sample now = {listening->time_ms, at};
    recogniser->contact = CONTACT_PRESS;
    recogniser->pointer = (uint8_t)pointer;
    recogniser->down = now;
    recogniser->last = now;
    recogniser->earlier[0] = now;
    recogniser->earlier[1] = now;
    recogniser->still_at = at;
    recogniser->has_strayed = false;
    recogniser->waits[WAIT_TAPS] = 0;
    recogniser->waits[WAIT_DWELL] = 0;
    recogniser->waits[WAIT_DRAG] = listening->time_ms + DRAG_MS;
    recogniser->waits[WAIT_LONG_PRESS] = after(listening, LONG_PRESS_MS);
    give_plain(listening, GESTURE_PRESS, at, recogniser->tap_count);
}

static void begin_drag(Recogniser *recogniser, Listening *listening) {
    Vector shift = minus(recogniser->last.at, recogniser->down.at);
    /* The taps before it are dropped, or the first would move what is now in the hand. */
    recogniser->tap_count = 0;
    recogniser->contact = CONTACT_DRAG;
    recogniser->still_at = recogniser->last.at;
    recogniser->waits[WAIT_DRAG] = 0;
    recogniser->waits[WAIT_LONG_PRESS] = after(listening, LONG_PRESS_MS);
    give(listening, GESTURE_DRAG_BEGINS, recogniser->down.at, shift, 0);
    give(listening, GESTURE_DRAG, recogniser->last.at, shift, 0);
}

static bool is_undecided(const Recogniser *recogniser) {
    return recogniser->contact == CONTACT_PRESS || recogniser->contact == CONTACT_LONG_PRESS;
}

static void move_first(Recogniser *recogniser, Vector at, Listening *listening) {
    Vector shift = minus(at, recogniser->last.at);
    if (shift.x == 0 && shift.y == 0) {
        return;
    }
    recogniser->last = (Sample){listening->time_ms, at};
    if (listening->time_ms - recogniser->earlier[1].time_ms >= SAMPLE_MS) {
        recogniser->earlier[0] = recogniser->earlier[1];
        recogniser->earlier[1] = recogniser->last;
    }
    bool is_dragging = recogniser->contact == CONTACT_DRAG;
    if (is_beyond(recogniser->still_at, at, STILL_PIXELS)) {
        recogniser->still_at = at;
        recogniser->waits[WAIT_LONG_PRESS] = is_dragging ? after(listening, LONG_PRESS_MS) : 0;
    }
    if (is_dragging) {
        give(listening, GESTURE_DRAG, at, shift, 0);
    } else if (is_undecided(recogniser) && !listening->is_tap_only) {
        recogniser->has_strayed |= is_beyond(recogniser->down.at, at, DRAG_PIXELS);
        if (recogniser->has_strayed && recogniser->waits[WAIT_DRAG] == 0) {
            begin_drag(recogniser, listening);
        }
    }
}

static void drop(const Recogniser *recogniser, Listening *listening) {
    const Sample *from = &recogniser->earlier[0];
    Vector velocity = {0, 0};
    if (listening->time_ms - recogniser->last.time_ms < STALE_MS) {
        velocity = times(minus(recogniser->last.at, from->at), SECOND_MS,
                         greatest(listening->time_ms - from->time_ms, SAMPLE_MS / 4));
    }
    bool is_flick = length_of(velocity) >= FLICK_SPEED * FINE &&
                    listening->time_ms - recogniser->down.time_ms <= FLICK_MS;
    give(listening, GESTURE_DROP, recogniser->last.at, velocity, is_flick);
}

static void tap(Recogniser *recogniser, Listening *listening) {
    int count = listening->is_tap_only ? 1 : recogniser->tap_count + 1;
    recogniser->tap_at = recogniser->down.at;
    recogniser->tap_count = (uint8_t)count;
    give_plain(listening, GESTURE_TAP, recogniser->tap_at, count);
    if (count == 3 || listening->is_tap_only) {
        end_taps(recogniser, listening);
    } else {
        /* A tap at the very end of the window is still within it. */
        recogniser->waits[WAIT_TAPS] =
            after(listening, count == 1 ? DOUBLE_TAP_MS : TRIPLE_TAP_MS) + 1;
    }
}

static void lift_first(Recogniser *recogniser, Listening *listening) {
    int64_t held_ms = listening->time_ms - recogniser->down.time_ms;
    if (is_undecided(recogniser) && recogniser->has_strayed) {
        begin_drag(recogniser, listening);
    }
    if (recogniser->contact == CONTACT_DRAG) {
        drop(recogniser, listening);
    } else if (recogniser->contact == CONTACT_PRESS &&
               (held_ms <= (int64_t)TAP_MS * listening->patience || listening->is_tap_only)) {
        tap(recogniser, listening);
    } else if (recogniser->contact == CONTACT_PRESS) {
        end_taps(recogniser, listening);
        give_plain(listening, GESTURE_SLOW_TAP, recogniser->down.at, 0);
    } else {
        end_taps(recogniser, listening);
        give_plain(listening, GESTURE_LIFT, recogniser->last.at,
                   recogniser->contact == CONTACT_LONG_PRESS);
    }
    recogniser->contact = recogniser->has_second ? CONTACT_SPENT : CONTACT_NONE;
    recogniser->pointer = recogniser->second_pointer;
    recogniser->has_second = false;
    recogniser->waits[WAIT_DRAG] = 0;
    recogniser->waits[WAIT_LONG_PRESS] = 0;
}

static void hover(Recogniser *recogniser, Vector at, Listening *listening) {
    if (is_beyond(recogniser->still_at, at, DWELL_PIXELS)) {
        recogniser->still_at = at;
        recogniser->waits[WAIT_DWELL] = listening->has_dwell ? after(listening, DWELL_MS) : 0;
    }
    recogniser->last = (Sample){listening->time_ms, at};
    give_plain(listening, GESTURE_HOVER, at, 0);
}

/* ---- Two fingers ------------------------------------------------------------------------ */

static Vector span_of(const Recogniser *recogniser) {
    return minus(recogniser->second_at, recogniser->last.at);
}

static Vector middle_of(const Recogniser *recogniser) {
    return between(recogniser->last.at, recogniser->second_at, WHOLE / 2);
}

static void add_second(Recogniser *recogniser, int pointer, Vector at, Listening *listening) {
    recogniser->has_second = true;
    recogniser->second_pointer = (uint8_t)pointer;
    recogniser->second_down = (Sample){listening->time_ms, at};
    recogniser->second_at = at;
    recogniser->first_span = span_of(recogniser);
    recogniser->first_middle = middle_of(recogniser);
    recogniser->is_pinching = false;
    recogniser->is_rotating = false;
    recogniser->is_panning = false;
    recogniser->tap_count = 0;
    recogniser->waits[WAIT_DRAG] = 0;
    recogniser->waits[WAIT_LONG_PRESS] = 0;
    if (recogniser->contact != CONTACT_DRAG) {
        recogniser->contact = CONTACT_SPREAD;
    }
}

/* Turning a piece shuts out moving the view, and the other way round; but a drag allows both. */
static void compare_fingers(Recogniser *recogniser, Vector old_span, Vector old_middle,
                            Listening *listening) {
    bool is_dragging = recogniser->contact == CONTACT_DRAG;
    Vector span = span_of(recogniser);
    Vector middle = middle_of(recogniser);
    Vector from = recogniser->is_rotating ? old_span : recogniser->first_span;
    int32_t turn = turn_between(direction_of(from), direction_of(span));
    bool may_rotate = listening->can_rotate &&
                      (is_dragging || !(recogniser->is_pinching || recogniser->is_panning));
    if (recogniser->is_rotating ||
        (may_rotate && apart(turn, 0) >= (int64_t)ROTATION_DEGREES * FINE)) {
        recogniser->is_rotating = true;
        give_plain(listening, GESTURE_ROTATE, middle, turn);
    }
    if (recogniser->is_rotating && !is_dragging) {
        return;
    }
    from = recogniser->is_panning ? old_middle : recogniser->first_middle;
    if (!is_dragging &&
        (recogniser->is_panning || is_beyond(from, middle, TWO_FINGER_PAN_PIXELS))) {
        recogniser->is_panning = true;
        give(listening, GESTURE_TWO_FINGER_PAN, middle, minus(middle, from), 0);
    }
    int64_t was =
        greatest(length_of(recogniser->is_pinching ? old_span : recogniser->first_span), FINE);
    int64_t now = greatest(length_of(span), FINE);
    if (recogniser->is_pinching || apart(was, now) * 100 > was * PINCH_PERCENT) {
        recogniser->is_pinching = true;
        give_plain(listening, GESTURE_PINCH, middle, bounded(now * WHOLE / was));
    }
}

static void lift_second(Recogniser *recogniser, Listening *listening) {
    const Sample *down = &recogniser->second_down;
    recogniser->has_second = false;
    if (recogniser->contact != CONTACT_DRAG) {
        recogniser->contact = CONTACT_SPENT;
        give_plain(listening, GESTURE_LIFT, recogniser->last.at, 0);
    } else if (listening->time_ms - down->time_ms <= (int64_t)TAP_MS * listening->patience &&
               !is_beyond(down->at, recogniser->second_at, DRAG_PIXELS)) {
        give_plain(listening, GESTURE_SECOND_FINGER_TAP, down->at, 0);
    }
}

/* ---- Events ----------------------------------------------------------------------------- */

static void feel_motion(Recogniser *recogniser, Vector force, Listening *listening) {
    const Sample *last = &recogniser->stroke;
    if (length_of(force) < SHAKE_FORCE) {
        return;
    }
    bool is_in_time = listening->time_ms - last->time_ms <= SHAKE_STROKE_MS;
    bool is_reversed = (int64_t)force.x * last->at.x + (int64_t)force.y * last->at.y < 0;
    if (is_in_time && !is_reversed && recogniser->stroke_count > 0) {
        return;
    }
    recogniser->stroke_count = (uint8_t)(is_in_time ? recogniser->stroke_count + 1 : 1);
    recogniser->stroke = (Sample){listening->time_ms, force};
    if (recogniser->stroke_count == SHAKE_STROKES) {
        recogniser->stroke_count = 0;
        give_plain(listening, GESTURE_SHAKE, (Vector){0, 0}, 0);
    }
}

static void move(Recogniser *recogniser, bool is_first, Vector at, Listening *listening) {
    Vector old_span = span_of(recogniser);
    Vector old_middle = middle_of(recogniser);
    if (is_first) {
        move_first(recogniser, at, listening);
    } else {
        recogniser->second_at = at;
    }
    if (recogniser->has_second) {
        compare_fingers(recogniser, old_span, old_middle, listening);
    }
}

static void cancel(Recogniser *recogniser, Listening *listening) {
    recogniser_reset(recogniser);
    give_plain(listening, GESTURE_CANCEL, (Vector){0, 0}, 0);
}

void recognise(Recogniser *recogniser, int kind, int pointer, escape_point point,
               Listening *listening) {
    Vector at = pixels(point.x, point.y);
    bool is_idle = recogniser->contact == CONTACT_NONE;
    bool is_first = !is_idle && pointer == recogniser->pointer;
    bool is_second = recogniser->has_second && pointer == recogniser->second_pointer;
    if (kind == ESCAPE_INPUT_MOTION) {
        feel_motion(recogniser, (Vector){point.x, point.y}, listening);
    } else if (kind == ESCAPE_INPUT_CANCEL) {
        cancel(recogniser, listening);
    } else if (kind == ESCAPE_INPUT_DOWN) {
        /* A pointer that goes down twice has had its lifting lost on the way. */
        if (is_first || is_second) {
            cancel(recogniser, listening);
        }
        if (recogniser->contact == CONTACT_NONE) {
            press(recogniser, pointer, at, listening);
        } else if (!recogniser->has_second) {
            add_second(recogniser, pointer, at, listening);
        }
    } else if (is_first || is_second) {
        move(recogniser, is_first, at, listening);
        if (kind == ESCAPE_INPUT_UP) {
            (is_first ? lift_first : lift_second)(recogniser, listening);
        }
    } else if (is_idle && kind == ESCAPE_INPUT_MOVE && pointer == ESCAPE_MOUSE) {
        hover(recogniser, at, listening);
    }
}

/* ---- Time ------------------------------------------------------------------------------- */

int64_t recogniser_deadline(const Recogniser *recogniser) {
    int64_t deadline_ms = ESCAPE_NEVER;
    for (int wait = 0; wait < WAIT_COUNT; wait++) {
        if (recogniser->waits[wait] != 0) {
            deadline_ms = least(deadline_ms, recogniser->waits[wait]);
        }
    }
    return deadline_ms;
}

static bool has_ended(Recogniser *recogniser, int wait, const Listening *listening) {
    if (recogniser->waits[wait] != listening->time_ms || listening->time_ms == 0) {
        return false;
    }
    recogniser->waits[wait] = 0;
    return true;
}

void recogniser_meet_deadline(Recogniser *recogniser, Listening *listening) {
    if (has_ended(recogniser, WAIT_DRAG, listening) && recogniser->has_strayed &&
        is_undecided(recogniser)) {
        begin_drag(recogniser, listening);
    }
    if (has_ended(recogniser, WAIT_LONG_PRESS, listening)) {
        if (recogniser->contact == CONTACT_PRESS) {
            recogniser->contact = CONTACT_LONG_PRESS;
            recogniser->tap_count = 0;
            give_plain(listening, GESTURE_LONG_PRESS, recogniser->last.at, 0);
        } else if (recogniser->contact == CONTACT_DRAG && !recogniser->has_second) {
            give_plain(listening, GESTURE_REST, recogniser->last.at, 0);
        }
    }
    if (has_ended(recogniser, WAIT_TAPS, listening)) {
        end_taps(recogniser, listening);
    }
    if (has_ended(recogniser, WAIT_DWELL, listening)) {
        give_plain(listening, GESTURE_DWELL, recogniser->last.at, 0);
    }
}
