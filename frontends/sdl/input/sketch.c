/* Gathering a stroke's points. */
#include "sdl/desk.h"

enum {
    MIDDLE = ESCAPE_STAGE_SIZE / 2,
    LEAST_STEP = 14, /* a room's photos hold only so many points */
    KEY_STEP = 25
};

escape_point sketch_pen(const Sketch *sketch) {
    return (escape_point){(int16_t)(MIDDLE + sketch->offset.x),
                          (int16_t)(MIDDLE + sketch->offset.y)};
}

static void lower(Sketch *sketch) {
    sketch->points[0] = sketch_pen(sketch);
    sketch->point_count = 1;
}

static void lift(Desk *desk) {
    Sketch *sketch = &desk->sketch;
    escape_value stroke = {
        .kind = ESCAPE_VALUE_STROKE, .points = sketch->points, .point_count = sketch->point_count};
    sketch->point_count = 0;
    driver_apply(
        desk->driver,
        (escape_action){.node = sketch->canvas, .verb = ESCAPE_VERB_DRAW, .value = stroke});
}

void sketch_flip_pen(Desk *desk, const char *canvas) {
    if (desk->sketch.point_count > 0) {
        lift(desk);
    } else {
        keep_id(desk->sketch.canvas, canvas);
        lower(&desk->sketch);
    }
}

void sketch_move(Desk *desk, escape_point place) {
    Sketch *sketch = &desk->sketch;
    sketch->offset = (escape_point){(int16_t)(place.x - MIDDLE), (int16_t)(place.y - MIDDLE)};
    if (sketch->point_count == 0) {
        return;
    }
    escape_point last = sketch->points[sketch->point_count - 1];
    if (hypot(place.x - last.x, place.y - last.y) >= LEAST_STEP) {
        sketch->points[sketch->point_count++] = place;
    }
    if (sketch->point_count == ESCAPE_STROKE_POINTS) {
        lift(desk);
        lower(sketch);
    }
}

void sketch_nudge(Desk *desk, Direction direction) {
    escape_point pen = sketch_pen(&desk->sketch);
    int16_t *along = direction == DIRECTION_UP || direction == DIRECTION_DOWN ? &pen.y : &pen.x;
    int step = direction == DIRECTION_DOWN || direction == DIRECTION_RIGHT ? KEY_STEP : -KEY_STEP;
    *along = (int16_t)clamp(*along + step, 0, ESCAPE_STAGE_SIZE);
    sketch_move(desk, pen);
}
