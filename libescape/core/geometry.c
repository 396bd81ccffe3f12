/* Circles, with no floating point. */
#include "core/geometry.h"

/* Bhaskara's approximation, which is out by less than two units in a thousand. */
static int times_sine(int length, int degrees) {
    int angle = wrapped(degrees, FULL_TURN);
    int64_t arch = (int64_t)(angle % HALF_TURN) * (HALF_TURN - angle % HALF_TURN);
    int64_t divisor = 40500 - arch;
    int height = (int)((4 * arch * length + divisor / 2) / divisor);
    return angle < HALF_TURN ? height : -height;
}

escape_point point_round(escape_point centre, int length, int degrees) {
    return (escape_point){(int16_t)(centre.x + times_sine(length, degrees)),
                          (int16_t)(centre.y - times_sine(length, degrees + HALF_TURN / 2))};
}
