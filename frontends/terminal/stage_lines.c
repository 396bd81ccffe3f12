/* Lines on the stage: paths, and the hands of things that turn. */
#include "terminal/figure.h"

#include <math.h>
#include <stdlib.h>

/* It is rounded down, so that what is off the stage stays off it. */
static int cell_of(double units, int cells) {
    return (int)floor(fmax(fmin(units / ESCAPE_STAGE_SIZE, 2), -1) * cells);
}

static Rect cell_anywhere(Rect stage, double x, double y) {
    return (Rect){stage.column + cell_of(x, STAGE_COLUMNS), stage.row + cell_of(y, STAGE_ROWS), 1,
                  1};
}

Rect stage_cell_at(Rect stage, int64_t x, int64_t y) {
    return cell_anywhere(stage, fmax(fmin((double)x, ESCAPE_STAGE_SIZE - 1), 0),
                         fmax(fmin((double)y, ESCAPE_STAGE_SIZE - 1), 0));
}

/* A cell is about twice as tall as it is wide. */
static Run stroke_for(int across, int down) {
    if (2 * abs(across) <= abs(down)) {
        return run_of("│");
    }
    if (abs(across) > 5 * abs(down)) {
        return run_of("─");
    }
    return run_of((across > 0) == (down > 0) ? "╲" : "╱");
}

static void put_on_stage(Rect stage, int column, int row, Run mark, Style style) {
    if (rect_holds(stage, column, row)) {
        screen_put(column, row, mark, 1, style);
    }
}

static void draw_line(Rect stage, Rect from, Rect to, Run mark, Style style) {
    int across = to.column - from.column;
    int down = to.row - from.row;
    int steps = larger(larger(abs(across), abs(down)), 1);
    if (mark.start[0] == '/') {
        mark = stroke_for(across, down);
        /* Slanting strokes side by side would look like hatching. */
        steps = abs(across) <= 5 * abs(down) ? larger(abs(down), 1) : steps;
    }
    for (int step = 0; step <= steps; step++) {
        put_on_stage(stage, from.column + (int)lround((double)across * step / steps),
                     from.row + (int)lround((double)down * step / steps), mark, style);
    }
}

void stage_draw_path(Rect stage, const escape_point *points, uint32_t count, Run mark,
                     Style style) {
    for (uint32_t index = count > 1 ? 1 : 0; index < count; index++) {
        escape_point start = points[index > 0 ? index - 1 : 0];
        draw_line(stage, stage_cell_at(stage, start.x, start.y),
                  stage_cell_at(stage, points[index].x, points[index].y), mark, style);
    }
}

static Rect along_hand(Rect stage, const Figure *figure, double length) {
    const escape_node *node = figure->node;
    double angle = figure->pose.rotation * M_PI / 180;
    return cell_anywhere(stage, figure->pose.x + node->width / 2.0 + length * sin(angle),
                         figure->pose.y + node->height / 2.0 - length * cos(angle));
}

Rect figure_tip(Rect stage, const Figure *figure) {
    return along_hand(stage, figure, figure->node->height / 2.0);
}

void figure_draw_hand(Rect stage, const Figure *figure) {
    const Sprite *sprite = &figure->sprite;
    Rect tip = figure_tip(stage, figure);
    Style style = figure->style;
    if (sprite->hand_line.start[0] != '_') {
        Rect pivot = along_hand(stage, figure, 0);
        style.ground = screen_ground_at(pivot.column, pivot.row);
        style.tone = sprite_tone_of(sprite, sprite->hand_line, figure->style.tone);
        draw_line(stage, pivot, tip, sprite->hand_line, style);
    }
    style = figure->style;
    style.tone = sprite_tone_of(sprite, sprite->hand_tip, style.tone);
    style.is_bold = true;
    put_on_stage(stage, tip.column, tip.row, sprite->hand_tip, style);
}
