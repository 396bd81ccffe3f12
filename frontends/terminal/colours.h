/* Colours as 0xRRGGBB, and the nearest that a terminal with few has. */
#ifndef TERMINAL_COLOURS_H
#define TERMINAL_COLOURS_H

#include <stdint.h>

enum {
    BASIC_COLOURS = 8,
    BRIGHT_COLOURS = 16,
    RICH_COLOURS = 256,
    TRUE_COLOURS = 1 << 24
};

/* What xterm shows for one of its 256. */
uint32_t colour_numbered(int number);

/* The number of the nearest among the first 8, 16 or 256. */
int colour_nearest(uint32_t colour, int count);

/* `share` is of the second, from 0 to 255. */
uint32_t colour_mixed(uint32_t first, uint32_t second, int share);

/* From 0 to 255. */
int colour_lightness(uint32_t colour);

#endif
