/* Geometry and easing in fixed point. Lengths and angles are fine: in 256ths of a pixel or a
 * degree. Shares, such as a scale or an animation's progress, are out of WHOLE. */
#ifndef NOOK_FIXED_H
#define NOOK_FIXED_H

#include "core/basics.h"

#include <escape/table.h>

enum {
    FINE = ESCAPE_FINE,
    WHOLE = ESCAPE_LIFE_SIZE,
    QUARTER_TURN = 90 * FINE,
    WHOLE_TURN = 4 * QUARTER_TURN,
    /* No coordinate goes past this, so the product of two always fits in 64 bits. */
    FAR_AWAY = 1 << 26
};

#define PIXELS(count) ((int32_t)((int64_t)(count)*FINE))
#define DEGREES(count) PIXELS(count)
#define PERCENT(count) ((int32_t)((int64_t)(count)*WHOLE / 100))

typedef escape_fine_point Vector;

typedef struct Pose {
    Vector at;
    int32_t angle; /* from 0 to less than WHOLE_TURN */
} Pose;

typedef enum Curve {
    CURVE_LINEAR,
    CURVE_OUT_QUAD,
    CURVE_IN_OUT_QUAD,
    CURVE_OUT_CUBIC,
    CURVE_OUT_BACK,
    CURVE_MAGNETIC, /* fastest as it arrives */
    CURVE_SPRING,   /* with a damping ratio of 0.8 */
    CURVE_BOUNCE    /* the same, of 0.45 */
} Curve;

static inline int32_t bounded(int64_t number) {
    return (int32_t)clamp(number, -FAR_AWAY, FAR_AWAY);
}

static inline int32_t share_of(int64_t number, int64_t share) {
    return bounded(number * share / WHOLE);
}

static inline int32_t blend(int64_t from, int64_t to, int64_t share) {
    return bounded(from + (to - from) * share / WHOLE);
}

static inline Vector vector(int64_t x, int64_t y) {
    return (Vector){bounded(x), bounded(y)};
}

static inline Vector pixels(int64_t x, int64_t y) {
    return vector(x * FINE, y * FINE);
}

static inline Vector plus(Vector first, Vector second) {
    return vector((int64_t)first.x + second.x, (int64_t)first.y + second.y);
}

static inline Vector minus(Vector first, Vector second) {
    return vector((int64_t)first.x - second.x, (int64_t)first.y - second.y);
}

static inline Vector times(Vector from, int64_t numerator, int64_t denominator) {
    return vector(from.x * numerator / denominator, from.y * numerator / denominator);
}

static inline Vector between(Vector from, Vector to, int64_t share) {
    return (Vector){blend(from.x, to.x, share), blend(from.y, to.y, share)};
}

static inline Vector kept_within(Vector point, Vector first, Vector last) {
    return vector(clamp(point.x, first.x, last.x), clamp(point.y, first.y, last.y));
}

static inline int32_t angle_wrapped(int64_t angle) {
    return wrapped(angle, WHOLE_TURN);
}

/* The shorter turn from one angle to another: clockwise is positive. */
static inline int32_t turn_between(int32_t from, int32_t to) {
    return angle_wrapped((int64_t)to - from + WHOLE_TURN / 2) - WHOLE_TURN / 2;
}

int32_t square_root(int64_t number);
int32_t length_of(Vector from);
int32_t distance_between(Vector first, Vector second);

/* A share, from -WHOLE to WHOLE. */
int32_t sine(int64_t angle);
Vector turned(Vector from, int32_t angle);
/* Clockwise from the right. */
int32_t direction_of(Vector from);

/* e to the power of minus `exponent`. Both are shares. */
int32_t decay(int64_t exponent);

/* How far along a curve is. It is 0 before its start, and WHOLE from its end on. */
int32_t ease(Curve curve, int64_t elapsed_ms, int64_t duration_ms);

/* A critically damped spring, which is let go with an offset from its rest and a speed. */
typedef struct Spring {
    int32_t offset;
    int32_t speed; /* per time constant */
} Spring;

enum {
    SPRING_TIME_CONSTANT_MS = 14,
    SPRING_SETTLED_MS = 16 * SPRING_TIME_CONSTANT_MS
};

Spring spring_after(Spring spring, int64_t elapsed_ms);

#endif
