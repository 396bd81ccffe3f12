/* The picture that a jigsaw is cut from. It is painted on another thread, as finely as the zoom
 * needs, and kept at every half size so that it can be shrunk quickly and cleanly. */
#ifndef SDL_TABLE_PRINT_H
#define SDL_TABLE_PRINT_H

#include "sdl/paint/gallery.h"

#include <escape/table.h>

enum {
    PRINT_LEVEL_LIMIT = 8
};

typedef struct Proof {
    cairo_surface_t *levels[PRINT_LEVEL_LIMIT]; /* the largest first; all null if there is none */
    int long_side;
    Finish finish;
} Proof;

/* All zero is an empty one. */
typedef struct Print {
    Key subject;
    Size board;
    Proof proof;
    uint32_t edition; /* changes with its pixels */
    struct PrintJob *job;
} Print;

/* Starts on whatever this frame lacks, and wakes the canvas when that has come. `unit` is the
 * canvas's pixels to one of the table's. */
void print_follow(Print *print, Canvas *canvas, const escape_frame *frame, float unit);
void print_close(Print *print);

/* Makes it the source, in a space whose units are the board's and `scale` pixels long. */
void print_use(const Print *print, cairo_t *cairo, double scale);

#endif
