/* What has been drawn on a room's photographs. */
#ifndef STORY_INK_H
#define STORY_INK_H

#include "core/stroke.h"
#include "core/view_builder.h"

#include <escape/game.h>

enum {
    INK_STROKE_LIMIT = 256,
    INK_POINT_LIMIT = 2048
};

typedef enum Pen {
    PEN_RED,
    PEN_HIGHLIGHTER,
    PEN_ERASER
} Pen;

typedef struct Stroke {
    uint16_t point_count;
    uint8_t photo;
    uint8_t pen;
} Stroke;

/* Each stroke's points follow those of the stroke before. */
typedef struct Ink {
    uint16_t stroke_count;
    uint16_t point_count;
    Stroke strokes[INK_STROKE_LIMIT];
    escape_point points[INK_POINT_LIMIT];
} Ink;

escape_result ink_draw(Ink *ink, Stroke stroke, const escape_point *points);

/* Takes away the photograph's strokes that pass near any of the points; with none, all of them. */
void ink_erase(Ink *ink, int photo, const escape_point *points, uint32_t point_count);

void ink_show(const Ink *ink, int photo, ViewBuilder *view);

/* A null ink is written as empty, and is read only to be checked. Reading gives the strokes' count.
 */
void ink_write(ByteWriter *writer, const Ink *ink);
int ink_read(ByteReader *reader, Ink *ink, int photo_count);

#endif
