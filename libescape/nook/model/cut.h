/* How a picture is cut. A cut is a grid of cells, and a piece is one cell; where the count asks for
 * it, a few are two cells wide. The board's top left corner is the table's origin.
 *
 * A code names a cut by its seed, so the same seed must give the same cut in every later version.
 */
#ifndef NOOK_CUT_H
#define NOOK_CUT_H

#include "nook/model/fixed.h"

#include <escape/nook.h>

enum {
    MOST_PIECES = ESCAPE_NOOK_MOST_PIECES,
    MOST_CELLS = MOST_PIECES + 100,
    MOST_NEIGHBOURS = 6,
    NO_PIECE = -1,

    /* A picture's width, in thousandths of its height. */
    SQUARE_ASPECT = 1000,
    NARROWEST_ASPECT = 333,
    WIDEST_ASPECT = 3000
};

typedef enum Shape {
    SHAPE_CORNER,
    SHAPE_EDGE,
    SHAPE_MIDDLE,
    SHAPE_COUNT
} Shape;

typedef struct Cell {
    uint8_t column;
    uint8_t row;
    uint8_t span;
} Cell;

typedef struct Cut {
    uint32_t seed;
    int16_t piece_count;
    int16_t columns;
    int16_t rows;
    Vector cell; /* its size, like the two that follow */
    Vector board;
    Vector margin; /* of the table, on each side of the board */
    Cell cells[MOST_PIECES];
    int16_t pieces[MOST_CELLS];
    int16_t resting_ranks[MOST_PIECES];
} Cut;

void cut_make(Cut *cut, int piece_count, int aspect, uint32_t seed);

/* NO_PIECE off the board. */
int cut_piece_in(const Cut *cut, int column, int row);
int cut_piece_under(const Cut *cut, Vector point);

Vector cut_home(const Cut *cut, int piece);
/* Without its tabs. */
Vector cut_size_of(const Cut *cut, int piece);
Shape cut_shape_of(const Cut *cut, int piece);
int cut_neighbours(const Cut *cut, int piece, int neighbours[MOST_NEIGHBOURS]);

/* The shorter side of a cell, which tabs are in proportion to. */
static inline int32_t cut_side(const Cut *cut) {
    return (int32_t)least(cut->cell.x, cut->cell.y);
}

/* Without one, every piece is an edge or a corner, and there is no merit in it. */
static inline bool cut_has_middle(const Cut *cut) {
    return cut->rows > 2 && cut->columns > 2;
}

/* A place of its own for each piece, in rings around the board. */
Vector cut_resting_place(const Cut *cut, int piece);

Vector cut_kept_on_table(const Cut *cut, Vector point);

/* outline.c */
void cut_outline(const Cut *cut, int piece, escape_outline *outline);

#endif
