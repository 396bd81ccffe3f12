/* One node of the stage as it is to be drawn in this frame, and the files that draw it. */
#ifndef TERMINAL_FIGURE_H
#define TERMINAL_FIGURE_H

#include "terminal/terminal.h"

typedef struct Figure {
    const escape_node *node;
    escape_pose pose;
    Rect rect;
    Style style;
    bool has_sprite;
    Sprite sprite;
} Figure;

/* stage_roles.c: what has no sprite. */
void figure_draw_by_role(const Figure *figure);
void figure_draw_glyph(const Figure *figure);
void figure_draw_progress(const Figure *figure);
void figure_draw_lines(Rect rect, const char *text, Style style);

/* stage_lines.c. Each is given the stage's place on the screen. */
Rect stage_cell_at(Rect stage, int64_t x, int64_t y);
Rect figure_tip(Rect stage, const Figure *figure);
void figure_draw_hand(Rect stage, const Figure *figure);
/* The mark is one character. A slash stands for a stroke that follows the line's angle. */
void stage_draw_path(Rect stage, const escape_point *points, uint32_t count, Run mark, Style style);

#endif
