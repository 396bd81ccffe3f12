/* Nook's table in half-blocks: what is kept between its frames. */
#ifndef TERMINAL_TABLE_H
#define TERMINAL_TABLE_H

#include "common/bitmap.h"
#include "terminal/screen.h"

#include <escape/nook.h>

enum {
    LABEL_LIMIT = ESCAPE_NOOK_MOST_PIECES + 64,
    LABEL_BYTES = 64,
    THUMBNAIL_LIMIT = 8
};

/* A text mark, which outlives its frame if it is a still one. */
typedef struct Label {
    escape_point at;
    uint32_t colour;
    char text[LABEL_BYTES];
} Label;

typedef struct Table {
    Rect rect;     /* empty while it is not on the screen */
    int half_size; /* of half a cell, in its pixels */
    escape_point size_given;
    bool is_pressed;

    uint32_t cut_version;
    uint32_t still_version;
    Bitmap picture;
    Bitmap still;
    Bitmap whole;
    int still_label_count;
    int label_count;
    Label labels[LABEL_LIMIT];
} Table;

typedef struct Thumbnail {
    char art[ESCAPE_ID_SIZE];
    Bitmap bitmap;
} Thumbnail;

typedef struct Gallery {
    Thumbnail thumbnails[THUMBNAIL_LIMIT];
    int next;
} Gallery;

#endif
