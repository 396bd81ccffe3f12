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

/* The opacity, now, of a layer that breathes. */
float scene_breath(Canvas *canvas);

/* Its layers behind the things, or those in front. False while the first is still to come. */
bool backdrop_draw(Desk *desk, const escape_node *node, bool is_in_front);

/* A length of the stage, in pixels. */
static inline float units(const Desk *desk, float count) {
    return count * stage_unit(desk);
}

/* Where a thing's motion has taken it, with the fractions that smooth drawing needs. */
typedef struct Stance {
    Spot place;
    float rotation;
    float value;
} Stance;

/* How a node that steps shows its setting. */
typedef enum Build {
    BUILD_NONE,
    BUILD_DRUM,
    BUILD_ROTARY,
    BUILD_TRACK,
    BUILD_CHOICE
} Build;

/* How a thing is shown in this frame. */
typedef struct Figure {
    const escape_node *node;
    Key key;
    Picture *picture;
    Area box;
    float value;
    Build build;
    Manner manner;
    bool is_hovered;
    bool is_plain;
} Figure;

/* stance.c: it asks for frames for as long as the thing moves, and no longer. */
Stance stance_of(Desk *desk, const escape_node *node, Key key);

/* fittings.c: what the window adds to a picture, such as arrows, a knob or a bar. */
Build fittings_build_of(const Desk *desk, const escape_node *node);
void fittings_draw_reading(Desk *desk, const Figure *figure);
/* `entry` is where its setting is written. */
void fittings_draw_arrows(Desk *desk, const Figure *figure, Writing entry);
void fittings_draw_marks(Desk *desk, const Figure *figure);

/* poses.c: `whole` and `manner` are those of the thing or the backdrop that it is part of. */
void poses_draw(Desk *desk, const ArtLayer *layer, Area whole, Manner manner);

/* layers.c: a thing's pictures. */
void layers_draw(Desk *desk, const Figure *figure);

/* figure.c */
void figure_draw(Desk *desk, const escape_node *node);
Area figure_box(const Desk *desk, const escape_node *node, float x, float y);

/* writing.c: each is given the box of the thing that is written on. */
void writing_draw(Desk *desk, Area box, Writing writing, const char *text);
void writing_draw_drum(Desk *desk, Area box, Writing writing, const escape_node *node);
void writing_draw_entry(Desk *desk, Area box, Writing writing, const escape_node *node);
void writing_draw_name_tag(Desk *desk, Area box, const escape_node *node);

/* marks.c */
void marks_draw_trail(Desk *desk, const escape_node *node);
void marks_draw_ink(Desk *desk, const escape_node *node);
void marks_draw_canvas(Desk *desk, const escape_node *node);
void marks_draw_pointer(Desk *desk, const escape_node *node);
/* The cursors and pings that have just gone, as they fade. */
void marks_draw_afterimages(Desk *desk);

#endif
