/* Places on the stage. */
#ifndef CORE_GEOMETRY_H
#define CORE_GEOMETRY_H

#include "core/basics.h"

#include <escape/view.h>

enum {
    FULL_TURN = 360,
    HALF_TURN = FULL_TURN / 2,
    CLOCK_HOURS = 12,
    DEGREES_TO_AN_HOUR = FULL_TURN / CLOCK_HOURS
};

typedef struct Box {
    int16_t x;
    int16_t y;
    int16_t width;
    int16_t height;
} Box;

/* The box of a control in the stage's bottom row, which has room for three. */
#define CONTROL_AT(x) ((Box){x, 813, 300, 187})
#define WIDE_CONTROL_AT(x) ((Box){x, 813, 600, 187})

/* Equal boxes in rows, starting from `first`. */
typedef struct Grid {
    Box first;
    int16_t columns;
    int16_t step_x;
    int16_t step_y;
} Grid;

static inline Box grid_box(const Grid *grid, int index) {
    Box box = grid->first;
    box.x = (int16_t)(box.x + index % grid->columns * grid->step_x);
    box.y = (int16_t)(box.y + index / grid->columns * grid->step_y);
    return box;
}

static inline escape_point box_centre(Box box) {
    return (escape_point){(int16_t)(box.x + box.width / 2), (int16_t)(box.y + box.height / 2)};
}

static inline Box box_around(escape_point centre, int width, int height) {
    return (Box){(int16_t)(centre.x - width / 2), (int16_t)(centre.y - height / 2), (int16_t)width,
                 (int16_t)height};
}

/* Where a hand of this length points, turned clockwise from straight up. */
escape_point point_round(escape_point centre, int length, int degrees);

/* The numeral at a position on a clock's face, where the top one is 12. */
static inline int numeral_at(int position) {
    return wrapped(position - 1, CLOCK_HOURS) + 1;
}

#endif
