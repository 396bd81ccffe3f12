/* Painting the marks of escape/table.h with Cairo. */
#ifndef SDL_TABLE_BRUSH_H
#define SDL_TABLE_BRUSH_H

#include "sdl/table/stock.h"

typedef struct Brush {
    Canvas *canvas;
    cairo_t *cairo; /* its origin is the table's corner, and its units are the canvas's pixels */
    float unit;     /* those, to one of the table's */
    uint32_t style;
    bool is_moving;  /* the layer that is being painted */
    bool is_hurried; /* what is stretched is not smoothed */
    Print print;
    Stock stock;
    GHashTable *glows;  /* a surface for each colour */
    GHashTable *labels; /* by their words and colour */
    Spot nudge;         /* that put the last cutting on whole pixels */
} Brush;

/* brush.c */
void brush_open(Brush *brush);
void brush_close(Brush *brush);
void brush_paint(Brush *brush, const escape_mark *mark);

/* A surface, with the point `centre` of it put at `place`. */
void brush_stamp(Brush *brush, cairo_surface_t *surface, Spot centre, Spot place, float growth,
                 float degrees, float opacity);

/* pieces.c: a piece, or its outline. */
void brush_paint_piece(Brush *brush, const escape_mark *mark);

/* labels.c */
GHashTable *brush_create_labels(void);
void brush_paint_text(Brush *brush, const escape_mark *mark);

static inline float brush_length(const Brush *brush, int32_t fine) {
    return (float)fine * brush->unit / ESCAPE_FINE;
}

static inline Spot brush_place(const Brush *brush, const escape_mark *mark) {
    return (Spot){brush_length(brush, mark->x), brush_length(brush, mark->y)};
}

static inline float mark_opacity(const escape_mark *mark) {
    return (float)colour_channel(mark->colour, 3) / 255;
}

static inline Colour mark_solid_colour(const escape_mark *mark) {
    return mark->colour | 0xFFU;
}

#endif
