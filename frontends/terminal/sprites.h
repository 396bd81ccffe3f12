/* Text art, by the art names in a view. frontends/assets/terminal/README.md gives the format. */
#ifndef TERMINAL_SPRITES_H
#define TERMINAL_SPRITES_H

#include "terminal/screen.h"

typedef struct Sprite {
    Run options;
    const char *art;
    int width;
    int height;
    int label_rows; /* beneath it, for the node's label */
    bool places_glyph;
    int glyph_column;
    int glyph_row;
} Sprite;

bool sprite_find(const char *name, Sprite *sprite);

/* Spaces are see-through. */
void sprite_draw_row(const Sprite *sprite, int line, int column, int row, Style style);

#endif
