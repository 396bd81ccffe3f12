/* Nook's table: the library's marks, in two layers. Cairo paints them, with or without a GPU. */
#ifndef SDL_TABLE_TABLE_H
#define SDL_TABLE_TABLE_H

#include "sdl/input/targets.h"
#include "sdl/senses/sound.h"
#include "sdl/table/brush.h"

/* The layer that is kept, and how it was last painted. */
typedef struct Still {
    cairo_t *cairo;
    uint32_t version;
    uint32_t edition; /* the print's */
    uint64_t frame_number;
    bool is_rough;
    bool is_hurried;
    bool is_slow; /* to paint, when it is not hurried */
} Still;

/* All zero is one that has not been shown. */
typedef struct Table {
    bool is_open;
    Brush brush;
    Area area;

    /* What the game has last been told. A size of 0 has it told again. */
    escape_point size;
    uint32_t scene;

    Still still;

    /* Of the last frame. */
    bool is_sharpening;
    uint32_t cursor;
    Drones drones;
} Table;

/* Gives it its place for this frame, which is empty if there is no table. This may change the view.
 */
void table_place(Desk *desk, Area area);

void table_draw(Desk *desk);
void table_close(Table *table);

/* The table's own point under a spot of the window. */
escape_point table_point_at(const Table *table, Spot spot);

#endif
