/* A page's picture in half-blocks. frontends/assets/terminal/README.md gives the format. */
#ifndef TERMINAL_PAINTING_H
#define TERMINAL_PAINTING_H

#include "terminal/sprites.h"

enum {
    PAINTING_COLUMNS = 32,
    PAINTING_ROWS = 18
};

/* False if the node has none, or if this terminal would make a muddle of it. */
bool painting_find(const escape_node *node, Sprite *painting);

void painting_draw(const Sprite *painting, int column, int row);

#endif
