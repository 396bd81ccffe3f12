/* The stage: its backdrop, its things from back to front, and what players put on it. */
#ifndef SDL_STAGE_STAGE_H
#define SDL_STAGE_STAGE_H

#include "sdl/desk.h"

/* stage.c */
void stage_draw(Desk *desk, Area frame);

/* scene.c: fits the stage's square into a frame. */
void scene_place(Desk *desk, Area frame);

/* Darkens all that has been drawn, until it is ready and for a moment after. */
void scene_reveal(Desk *desk, Key scene, bool is_ready);

/* Its layers behind the things, or those in front. False while the first is still to come. */
bool backdrop_draw(Desk *desk, const escape_node *node, bool is_in_front);

/* A length of the stage, in pixels. */
static inline float units(const Desk *desk, float count) {
    return count * stage_unit(desk);
}

/* figure.c */
void figure_draw(Desk *desk, const escape_node *node);
Area figure_box(const Desk *desk, const escape_node *node, float x, float y);

/* writing.c: each is given the box of the thing that is written on. */
void writing_draw(Desk *desk, Area box, Writing writing, const char *text);
void writing_draw_drum(Desk *desk, Area box, Writing writing, const escape_node *node);
void writing_draw_entry(Desk *desk, Area box, Writing writing, const escape_node *node);
void writing_draw_name_tag(Desk *desk, Area box, const escape_node *node);

/* marks.c */
void marks_draw_line(Desk *desk, const escape_node *node);
void marks_draw_canvas(Desk *desk, const escape_node *node);
void marks_draw_pointer(Desk *desk, const escape_node *node);

#endif
