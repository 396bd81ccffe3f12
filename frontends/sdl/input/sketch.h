/* A stroke that is being drawn on a photograph. */
#ifndef SDL_INPUT_SKETCH_H
#define SDL_INPUT_SKETCH_H

#include "app/focus.h"
#include "sdl/input/targets.h"

typedef struct Sketch {
    char canvas[ESCAPE_ID_SIZE];
    escape_point offset;  /* of the pen, from the middle of the stage */
    uint32_t point_count; /* 0 while the pen is up */
    escape_point points[ESCAPE_STROKE_POINTS];
} Sketch;

escape_point sketch_pen(const Sketch *sketch);

void sketch_move(Desk *desk, escape_point place);
void sketch_nudge(Desk *desk, Direction direction);

/* Lowers the pen, or lifts it and sends the stroke. */
void sketch_flip_pen(Desk *desk, const char *canvas);

#endif
