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
    Sprite sprite; /* all zero if it has none */
} Figure;

/* stage.c */
Rect stage_rect_of(const Terminal *terminal, const escape_node *node, const escape_pose *pose);

/* stage_sprites.c */
void figure_draw_sprite(const Terminal *terminal, const Figure *figure);
bool figure_has_key_in_words(const Figure *figure);

/* stage_tracks.c. A band's rectangle has the columns of the track that it lies along. */
void figure_draw_indicator(Terminal *terminal, const Figure *figure);
Rect figure_band_rect(const Terminal *terminal, const Figure *figure);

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
