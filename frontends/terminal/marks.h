/* Painting a table's marks, a few dots to each half of a cell. Text is left to the caller. */
#ifndef TERMINAL_MARKS_H
#define TERMINAL_MARKS_H

#include "common/bitmap.h"
#include "common/driver.h"

typedef struct Painting {
    const Driver *driver;
    const escape_frame *frame;
    const Bitmap *picture; /* of the whole board */
    int half_size;         /* of half a cell, in the table's pixels */
} Painting;

enum {
    DOTS_TO_A_HALF = 4
};

void marks_paint(const Painting *painting, const Bitmap *onto, uint32_t first, uint32_t end);

static inline const escape_mark *mark_in(const escape_frame *frame, uint32_t index) {
    return (const escape_mark *)((const char *)frame->marks + (size_t)index * frame->mark_size);
}

#endif
