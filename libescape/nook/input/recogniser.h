/* Turns raw pointer events into gestures. It knows nothing of pieces, and works in whole pixels. */
#ifndef NOOK_RECOGNISER_H
#define NOOK_RECOGNISER_H

#include "core/fields.h"
#include "nook/model/fixed.h"

enum {
    TAP_MS = 200,
    DRAG_MS = 100,
    DRAG_PIXELS = 10,
    DOUBLE_TAP_MS = 300,
    TRIPLE_TAP_MS = 400,
    LONG_PRESS_MS = 500,
    STILL_PIXELS = 5,
    FLICK_MS = 200,
    FLICK_SPEED = 500, /* pixels a second */
    PINCH_PERCENT = 10,
    ROTATION_DEGREES = 5,
    TWO_FINGER_PAN_PIXELS = 20,
    SHAKE_FORCE = 2000,    /* thousandths of g */
    SHAKE_STROKE_MS = 250, /* half of a cycle at 2 Hz */
    SHAKE_STROKES = 4,
    DWELL_MS = 1500,
    DWELL_PIXELS = 20,
    EXTENDED_PATIENCE = 3,
    MOST_GESTURES = 6
};

typedef enum GestureKind {
    GESTURE_HOVER,       /* a mouse moves with no button down */
    GESTURE_PRESS,       /* a first pointer goes down; one of the others will follow */
    GESTURE_TAP,         /* `amount` is 1, 2 or 3: it is given at once */
    GESTURE_SLOW_TAP,    /* too slow to begin a double tap, and not yet a long press */
    GESTURE_TAPS_END,    /* no more can follow those `amount` */
    GESTURE_LONG_PRESS,  /* the pointer is still down */
    GESTURE_LIFT,        /* it ends as no other gesture; `amount` is 1 after a long press */
    GESTURE_DRAG_BEGINS, /* `shift` is the way that it has come from `at` */
    GESTURE_DRAG,        /* by `shift` */
    GESTURE_REST,        /* a long press in the course of a drag */
    GESTURE_DROP,        /* `shift` is its velocity, and `amount` is 1 for a flick */
    GESTURE_PINCH,       /* by the share `amount`, about `at` */
    GESTURE_ROTATE,      /* by the angle `amount` */
    GESTURE_TWO_FINGER_PAN,
    GESTURE_SECOND_FINGER_TAP,
    GESTURE_SHAKE,
    GESTURE_DWELL,
    GESTURE_CANCEL
} GestureKind;

typedef struct Gesture {
    GestureKind kind;
    Vector at; /* fine, like `shift` */
    Vector shift;
    int32_t amount;
} Gesture;

/* What the recogniser is told with each event, and the gestures that it gives back. */
typedef struct Listening {
    int64_t time_ms;
    int patience; /* by which the times of taps, presses and dwells are multiplied */
    bool is_tap_only;
    bool has_dwell;
    bool can_rotate;
    int count;
    Gesture gestures[MOST_GESTURES];
} Listening;

typedef enum Contact {
    CONTACT_NONE,
    CONTACT_PRESS,
    CONTACT_LONG_PRESS,
    CONTACT_DRAG,
    CONTACT_SPREAD, /* two fingers, with no drag under way */
    CONTACT_SPENT   /* one of those is left, and does nothing */
} Contact;

enum {
    WAIT_DRAG,
    WAIT_LONG_PRESS,
    WAIT_TAPS,
    WAIT_DWELL,
    WAIT_COUNT
};

typedef struct Sample {
    int64_t time_ms;
    Vector at;
} Sample;

typedef struct Recogniser {
    int64_t waits[WAIT_COUNT];
    uint8_t contact;
    uint8_t pointer;
    Sample down;
    Sample last;
    Sample earlier[2]; /* for the velocity */
    Vector still_at;   /* what a long press or a dwell is measured from */
    bool has_strayed;  /* further than a tap may */

    uint8_t tap_count;
    Vector tap_at;

    bool has_second;
    uint8_t second_pointer;
    Sample second_down;
    Vector second_at;
    Vector first_span; /* from one finger to the other, as the second went down */
    Vector first_middle;
    bool is_pinching;
    bool is_rotating;
    bool is_panning;

    uint8_t stroke_count;
    Sample stroke;
} Recogniser;

extern const Field RECOGNISER_FIELDS[];

/* Any input but a size, a key, the wheel or the second button. */
void recognise(Recogniser *recogniser, int kind, int pointer, escape_point point,
               Listening *listening);

int64_t recogniser_deadline(const Recogniser *recogniser);
void recogniser_meet_deadline(Recogniser *recogniser, Listening *listening);

/* Forgets every pointer and tap, and gives no gesture. */
void recogniser_reset(Recogniser *recogniser);

#endif
