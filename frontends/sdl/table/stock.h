/* The cuttings that are kept from frame to frame. A thousand cannot be painted in one, so each
 * layer has an allowance of time, past which the likest cutting stands in and the layer is rough.
 */
#ifndef SDL_TABLE_STOCK_H
#define SDL_TABLE_STOCK_H

#include "common/driver.h"
#include "sdl/table/cutter.h"

typedef struct Kept {
    Pattern pattern;
    Cutting cutting;
    Spot last_place; /* for whoever draws it */

    uint32_t edition; /* the print's */
    struct Bin *bin;
    GList in_bin;
    GList in_stock;
} Kept;

/* All zero is an empty one. */
typedef struct Stock {
    const Print *print;
    uint32_t cut_version;
    uint32_t piece_count;
    struct Bin *bins; /* one for each piece */
    GQueue all;       /* the last to be used comes first */
    size_t bytes;
    uint32_t prepared_count;
    uint32_t prepared_edition;

    int64_t allowance_us;
    bool is_rough;
} Stock;

/* Starts afresh if the cut is a new one, and keeps within `most_bytes`. */
void stock_follow(Stock *stock, const Driver *driver, const escape_frame *frame, const Print *print,
                  size_t most_bytes);
void stock_close(Stock *stock);

void stock_begin_layer(Stock *stock);

/* This cutting, or one to stand in for it, or null. It lasts until the next call. */
Kept *stock_find(Stock *stock, uint32_t piece, Pattern pattern);

/* Spends what is left of the allowance on a small stand-in for each piece of a large jigsaw, since
 * all may come into sight at once. False when there is no more to do. */
bool stock_prepare(Stock *stock);

#endif
