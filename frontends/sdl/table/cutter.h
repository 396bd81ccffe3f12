/* Painting one piece, or its outline, shadow or halo. */
#ifndef SDL_TABLE_CUTTER_H
#define SDL_TABLE_CUTTER_H

#include "sdl/table/print.h"

typedef enum Form {
    FORM_PIECE,
    FORM_BLACK_EDGED_PIECE,
    FORM_SHAPE,
    FORM_STROKE,
    FORM_BLUR
} Form;

/* All its fields are four bytes long, so that it can be a key. */
typedef struct Pattern {
    Form form;
    Colour colour; /* opaque; 0 for a piece */
    float scale;   /* pixels to one of the board's */
    int quarters;  /* of a turn, clockwise */
    float weight;  /* a bevel's strength up to 1; or a line's width or a blur's radius, in pixels */
} Pattern;

/* Its pixels lie on the grid that the whole picture would have, so that neighbours meet exactly. */
typedef struct Cutting {
    cairo_surface_t *surface; /* null if there was no memory for it */
    Spot centre;              /* the piece's, from the surface's corner */
} Cutting;

Cutting cutter_paint(const escape_outline *outline, const Print *print, Pattern pattern);

/* How far a blur of this radius spreads, as the deviation of the Gaussian that it is close to. */
float cutter_deviation(int radius);

/* The shorter side of the box round an outline, in the board's pixels. */
float cutter_side(const escape_outline *outline);

#endif
