/* A client's copy of its view, rebuilt from whole views and deltas.
 *
 * The sender is not trusted. Whatever it sends, the copy keeps the promises of escape/view.h:
 * clean strings, known enumerations, ids that are unique and parents that come earlier. Sizes and
 * numbers are bounded as well, so that drawing cannot overflow.
 */
#ifndef JSON_MIRROR_H
#define JSON_MIRROR_H

#include "json/reader.h"

enum {
    MIRROR_NODES = 2048,      /* a view with more is refused */
    MIRROR_POINTS = 4096,     /* in one node; the rest are cut */
    MIRROR_TEXT_SIZE = 8192,  /* a label or a text, with its terminator */
    MIRROR_WORD_SIZE = 128,   /* an art name or a glyph */
    MIRROR_DISTANCE = 100000, /* the furthest coordinate, size or rotation, either way */
    MIRROR_VALUE = 1000000000 /* the largest value, either way */
};

typedef struct MirrorBlock MirrorBlock;

/* All zero is an empty mirror. */
typedef struct Mirror {
    escape_view view;
    MirrorBlock *blocks; /* the memory that the view points into */
} Mirror;

/* Null until a whole view has been read. */
const escape_view *mirror_view(const Mirror *mirror);

/* If one of these returns false, nothing has changed. */
bool mirror_read_view(Mirror *mirror, const cJSON *view);
bool mirror_read_delta(Mirror *mirror, const cJSON *delta);

/* Frees its memory, and leaves it empty. */
void mirror_clear(Mirror *mirror);

#endif
