/* Roots, circles, decay and easing curves, with no floating point. */
#include "nook/model/fixed.h"

enum {
    SINE_STEP = 2 * FINE,
    BACK_OVERSHOOT = 111515, /* 1.70158, for an overshoot of a tenth */
    RADIAN = 14668           /* in fine degrees */
};

static const int32_t SINES[QUARTER_TURN / SINE_STEP + 1] = {
    0,     2287,  4572,  6850,  9121,  11380, 13626, 15855, 18064, 20252, 22415, 24550,
    26656, 28729, 30767, 32768, 34729, 36647, 38521, 40348, 42126, 43852, 45525, 47143,
    48703, 50203, 51643, 53020, 54332, 55578, 56756, 57865, 58903, 59870, 60764, 61584,
    62328, 62997, 63589, 64104, 64540, 64898, 65177, 65376, 65496, 65536};

int32_t square_root(int64_t number) {
    int64_t root = 0;
    for (int64_t bit = 1 << 29; bit > 0; bit /= 2) {
        if ((root + bit) * (root + bit) <= number) {
            root += bit;
        }
    }
    return (int32_t)root;
}

int32_t length_of(Vector from) {
    return square_root((int64_t)from.x * from.x + (int64_t)from.y * from.y);
}

int32_t distance_between(Vector first, Vector second) {
    return length_of(minus(first, second));
}

int32_t sine(int64_t angle) {
    int32_t in_turn = angle_wrapped(angle);
    int32_t in_half = in_turn % (2 * QUARTER_TURN);
    int32_t in_quarter = in_half > QUARTER_TURN ? 2 * QUARTER_TURN - in_half : in_half;
    int32_t step = (int32_t)least(in_quarter / SINE_STEP, COUNT_OF(SINES) - 2);
    int32_t beyond = in_quarter - step * SINE_STEP;
    int32_t height = SINES[step] + (SINES[step + 1] - SINES[step]) * beyond / SINE_STEP;
    return in_turn == in_half ? height : -height;
}

Vector turned(Vector from, int32_t angle) {
    if (angle == 0) {
        return from;
    }
    int64_t along = sine((int64_t)angle + QUARTER_TURN);
    int64_t across = sine(angle);
    return vector((from.x * along - from.y * across) / WHOLE,
                  (from.x * across + from.y * along) / WHOLE);
}

/* Halves the range again and again, by which side of a guess the vector lies on. */
int32_t direction_of(Vector from) {
    int32_t low = from.y > 0 || (from.y == 0 && from.x >= 0) ? 0 : 2 * QUARTER_TURN;
    int32_t high = low + 2 * QUARTER_TURN;
    while (high - low > 1) {
        int32_t guess = (low + high) / 2;
        if ((int64_t)from.y * sine(guess + QUARTER_TURN) >= (int64_t)from.x * sine(guess)) {
            low = guess;
        } else {
            high = guess;
        }
    }
    return low;
}

/* A short series for a 256th of the exponent, squared eight times. */
int32_t decay(int64_t exponent) {
    static const int64_t ONE = (int64_t)1 << 30;
    if (exponent > (int64_t)16 * WHOLE) {
        return 0;
    }
    int64_t small = exponent * (ONE / WHOLE / 256);
    int64_t power = ONE - small + small * small / (2 * ONE);
    for (int doubling = 0; doubling < 8; doubling++) {
        power = power * power / ONE;
    }
    return (int32_t)(power / (ONE / WHOLE));
}

/* It dies away by e to the sixth in its time. `swing` is its damped frequency over that rate. */
static int32_t damped(int64_t share, int64_t swing) {
    int64_t exponent = 6 * share;
    int64_t angle = exponent * swing / WHOLE * RADIAN / WHOLE;
    int64_t wave = sine(angle + QUARTER_TURN) + (int64_t)sine(angle) * WHOLE / swing;
    return WHOLE - share_of(wave, decay(exponent));
}

int32_t ease(Curve curve, int64_t elapsed_ms, int64_t duration_ms) {
    if (elapsed_ms < 0 || elapsed_ms >= duration_ms) {
        return elapsed_ms < 0 ? 0 : WHOLE;
    }
    int32_t done = (int32_t)(elapsed_ms * WHOLE / duration_ms);
    int32_t left = WHOLE - done;
    int32_t left_squared = share_of(left, left);
    switch (curve) {
    case CURVE_OUT_QUAD:
        return WHOLE - left_squared;
    case CURVE_IN_OUT_QUAD:
        return done < WHOLE / 2 ? 2 * share_of(done, done) : WHOLE - 2 * left_squared;
    case CURVE_OUT_CUBIC:
        return WHOLE - share_of(left_squared, left);
    case CURVE_OUT_BACK:
        return WHOLE +
               share_of(left_squared, BACK_OVERSHOOT - share_of(BACK_OVERSHOOT + WHOLE, left));
    case CURVE_MAGNETIC:
        return (2 * done + share_of(share_of(done, done), done)) / 3;
    case CURVE_SPRING:
        return damped(done, PERCENT(75));
    case CURVE_BOUNCE:
        return damped(done, PERCENT(198));
    default:
        return done;
    }
}

Spring spring_after(Spring spring, int64_t elapsed_ms) {
    if (elapsed_ms >= SPRING_SETTLED_MS) {
        return (Spring){0, 0};
    }
    int64_t age = greatest(elapsed_ms, 0) * WHOLE / SPRING_TIME_CONSTANT_MS;
    int64_t drift = ((int64_t)spring.speed + spring.offset) * age / WHOLE;
    int32_t remaining = decay(age);
    return (Spring){share_of(spring.offset + drift, remaining),
                    share_of(spring.speed - drift, remaining)};
}
