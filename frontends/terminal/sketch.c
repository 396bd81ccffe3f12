/* Drawing on a canvas, with the arrows or the mouse. */
#include "terminal/terminal.h"

#include <curses.h>
#include <string.h>

void sketch_begin(Terminal *terminal, const escape_node *canvas) {
    terminal->sketch = (Sketch){.column = STAGE_COLUMNS / 2, .row = STAGE_ROWS / 2};
    snprintf(terminal->sketch.canvas, sizeof terminal->sketch.canvas, "%s", canvas->id);
}

void sketch_set_pen(Terminal *terminal, bool is_down) {
    Sketch *sketch = &terminal->sketch;
    if (sketch->point_count > 0) {
        escape_value stroke = {.kind = ESCAPE_VALUE_STROKE,
                               .points = sketch->points,
                               .point_count = sketch->point_count};
        driver_apply(
            terminal->driver,
            (escape_action){.node = sketch->canvas, .verb = ESCAPE_VERB_DRAW, .value = stroke});
    }
    sketch->points[0] = stage_point_at(sketch->column, sketch->row);
    sketch->point_count = is_down ? 1 : 0;
}

void sketch_move(Terminal *terminal, int column, int row) {
    Sketch *sketch = &terminal->sketch;
    if (sketch->point_count == ESCAPE_STROKE_POINTS) {
        sketch_set_pen(terminal, true);
    }
    sketch->column = larger(smaller(column, STAGE_COLUMNS - 1), 0);
    sketch->row = larger(smaller(row, STAGE_ROWS - 1), 0);
    if (sketch->point_count > 0) {
        sketch->points[sketch->point_count++] = stage_point_at(sketch->column, sketch->row);
    }
}

void sketch_take_key(Terminal *terminal, int key) {
    Sketch *sketch = &terminal->sketch;
    if (key == KEY_ESCAPE) {
        sketch_set_pen(terminal, false);
        sketch->canvas[0] = '\0';
    } else if (key == '\r' || key == ' ') {
        sketch_set_pen(terminal, sketch->point_count == 0);
    } else if (key == KEY_LEFT || key == KEY_RIGHT) {
        /* A cell is twice as tall as it is wide. */
        sketch_move(terminal, sketch->column + (key == KEY_LEFT ? -2 : 2), sketch->row);
    } else if (key == KEY_UP || key == KEY_DOWN) {
        sketch_move(terminal, sketch->column, sketch->row + (key == KEY_UP ? -1 : 1));
    }
}
