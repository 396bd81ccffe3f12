/* Drawing a frame of the table as marks. Nothing here changes the game. */
#ifndef NOOK_DRAW_H
#define NOOK_DRAW_H

#include "nook/play/stir.h"

enum {
    /* A piece at rest may have a shadow, a number on it and at its home, and its colour's name. */
    MOST_MARKS = 7 * MOST_PIECES + 2048,
    FRAME_TEXT_BYTES = 12 * 1024
};

/* 0xRRGGBB. A mark's colour is made of one with tint. */
typedef uint32_t Colour;

typedef struct Palette {
    Colour selection;
    Colour hover;
    Colour error;
    Colour success;
    Colour warning;
    Colour magnetic;
    Colour gold;
    Colour cloth;
    Colour board;
    Colour tray;
    Colour wood; /* of the board's frame and the tray's rail */
    Colour ink;  /* on the cloth and the tray */
} Palette;

#define WHITE 0xFFFFFFU
#define BLACK 0x000000U
#define LABEL_GROUND 0x1C1612U

typedef struct Pen {
    const Nook *game;
    const Cut *cut;
    int64_t time_ms;
    Shot shot;
    Palette palette;
    PieceSet lively; /* those that are left out of the still marks */
    bool is_calm;    /* nothing may move by itself */
    int64_t next_ms; /* when what has been drawn so far will differ */
    escape_mark *marks;
    uint32_t mark_count;
    Words words;
} Pen;

/* ---- pen.c ------------------------------------------------------------------------------ */

Palette palette_for(const Nook *game);
uint32_t tint(Colour colour, int32_t opacity);

/* How far through something that began at `start_ms` this frame is, as a share; or -1 before and
 * after it. It notes when the next frame is needed. */
int32_t pen_progress(Pen *pen, int64_t start_ms, int32_t duration_ms);
/* The same on a curve, and WHOLE after its end. In a calm frame it is always over. */
int32_t pen_ease(Pen *pen, Curve curve, int64_t start_ms, int32_t duration_ms);
/* An angle that goes round once a period. It stands still once the player has long been idle. */
int32_t pen_phase(Pen *pen, int32_t period_ms);
/* From 0 to WHOLE and back, once a second. */
int32_t pen_pulse(Pen *pen);

Vector pen_point(const Pen *pen, Vector on_board);
Area pen_board(const Pen *pen);
Area pen_screen(const Pen *pen);
/* A piece as it would lie flat in a pose on the board. */
Look pen_flat(const Pen *pen, Pose pose);
/* From 0 to `count` - 1, and the same whenever it is asked. */
int32_t scatter(int64_t seed, int index, int32_t count);

/* Each gives the mark, to be adjusted. */
escape_mark *mark_piece(Pen *pen, int piece, Look look, int bevel);
escape_mark *mark_outline(Pen *pen, int piece, Look look, uint32_t colour, int32_t stroke);
escape_mark *mark_picture(Pen *pen, Area area, int32_t opacity);
escape_mark *mark_box(Pen *pen, Area area, uint32_t colour, int32_t radius);
escape_mark *mark_disc(Pen *pen, Vector at, int32_t width, uint32_t colour);
escape_mark *mark_glow(Pen *pen, Vector at, int32_t width, uint32_t colour);
escape_mark *mark_line(Pen *pen, Vector from, Vector to, uint32_t colour, int32_t stroke);
escape_mark *mark_star(Pen *pen, Vector at, int32_t width, uint32_t colour, int point_count);
escape_mark *mark_text(Pen *pen, Vector at, int32_t height, uint32_t colour, const char *text);

/* A soft light round a piece, and a line on its edge. */
void mark_halo(Pen *pen, int piece, Look look, Colour colour, int32_t strength);
/* Words on a pill, kept on the screen. */
void mark_label(Pen *pen, Vector at, Colour colour, const char *text, int32_t opacity);

/* ---- furniture.c ------------------------------------------------------------------------ */

/* With no pattern or ornament, for those whom it would hinder. */
bool is_table_plain(const Nook *game);
void draw_cloth(Pen *pen);
void draw_board(Pen *pen);

/* ---- pieces.c --------------------------------------------------------------------------- */

PieceSet lively_pieces(const Nook *game, int64_t time_ms);
/* Whether loose pieces bear the names of their colours. */
bool shows_hues(const Nook *game);
void draw_still_pieces(Pen *pen);
void draw_lively_pieces(Pen *pen);
void draw_airborne_pieces(Pen *pen);

/* The parts of one piece. */
void draw_shadow(Pen *pen, int piece, Look look);
void draw_loose(Pen *pen, int piece, Look look);
Look moving_look(Pen *pen, int piece);
bool is_airborne(const Pen *pen, int piece);
void draw_glow(Pen *pen, int piece, Look look);

/* ---- tray.c ----------------------------------------------------------------------------- */

void draw_tray(Pen *pen);

/* ---- field.c ---------------------------------------------------------------------------- */

/* Under the pieces that move: ghosts, guides, the magnet's field and the trail. */
void draw_field(Pen *pen);

/* ---- sparks.c --------------------------------------------------------------------------- */

void draw_burst(Pen *pen, Vector at, int32_t radius, int64_t start_ms, Colour colour);
void draw_bolt(Pen *pen, Vector from, Vector to, int64_t seed, int32_t opacity);
void draw_sparks(Pen *pen);

/* ---- coaching.c ------------------------------------------------------------------------- */

void draw_coaching(Pen *pen);

/* ---- aids.c ----------------------------------------------------------------------------- */

/* Over all else: progress, the map, shortcuts, the scan, and rings round the pointer. */
void draw_aids(Pen *pen);

/* ---- ceremony.c ------------------------------------------------------------------------- */

void draw_welcome(Pen *pen);
void draw_offer(Pen *pen);
void draw_finale(Pen *pen);
void draw_rewards(Pen *pen);

#endif
