/* Cells in any colour, for pictures. Curses has no true colour on the terminals that people use,
 * so these are written after its frame, into cells that it has left blank. */
#ifndef TERMINAL_MOSAIC_H
#define TERMINAL_MOSAIC_H

#include <stdbool.h>
#include <stdint.h>
#include <wchar.h>

enum {
    MOSAIC_COLUMNS = 320,
    MOSAIC_ROWS = 100
};

typedef struct Tile {
    wchar_t character; /* 0 where the cell is left to curses */
    uint32_t ink;
    uint32_t paper;
} Tile;

void mosaic_begin_frame(void);
void mosaic_put(int column, int row, Tile tile);
Tile mosaic_at(int column, int row);

/* Curses has drawn there. `content` differs whenever what it has drawn does. */
void mosaic_give_way(int column, int row, uint32_t content);

/* The screen has been cleared, or will be. */
void mosaic_forget(void);

/* Whether curses must write this row afresh, or tiles would be left where they do not belong. */
bool mosaic_needs_clearing(int row);

/* Writes the tiles that have changed or that curses may have wiped, in that many colours. */
void mosaic_write(int colour_count);

#endif
