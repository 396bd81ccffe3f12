/* Text in any script. Pango shapes it, orders it and finds its fonts, and is never given markup. */
#ifndef SDL_PAINT_TEXT_H
#define SDL_PAINT_TEXT_H

#include "sdl/paint/canvas.h"

enum {
    TEXT_HAND = 1 << 0,
    TEXT_BOLD = 1 << 1,
    TEXT_ITALIC = 1 << 2,
    TEXT_CAPITALS = 1 << 3, /* and spaced out */
    TEXT_CENTRED = 1 << 4,
    TEXT_STRUCK = 1 << 5,
    TEXT_SHADOWED = 1 << 6,
    TEXT_GLOWING = 1 << 7,
    TEXT_ONE_LINE = 1 << 8, /* cut short with an ellipsis */
    TEXT_WHOLE_WORDS = 1 << 9
};

#define ANY_WIDTH 0.0F

typedef struct Type {
    float size;
    Colour colour;
    uint32_t style;
    float leading; /* a line's height, in sizes; 1.2 if it is not given */
    /* The text may open with a name, of this many bytes, which is set apart. */
    uint32_t name_length;
    Colour name_colour;
} Type;

Size text_measure(Canvas *canvas, const char *text, Type type, float width);

/* Writes from the top of the area, whatever its height, and gives the height that it took. */
float text_draw(Canvas *canvas, const char *text, Type type, Area area);

/* The same, half way down it. */
void text_draw_within(Canvas *canvas, const char *text, Type type, Area area);

/* One line about a place, squashed by `scale`, as on a drum. */
void text_draw_squashed(Canvas *canvas, const char *text, Type type, Spot centre, Size scale,
                        float fade);

/* One line on a surface of its own, for the caller to destroy. `width` is set to its letters'. */
cairo_surface_t *text_paint_apart(Canvas *canvas, const char *text, Type type, float *width);

/* For a single line of any width: from a byte's index to its distance from the left, and back. */
float text_offset_of(Canvas *canvas, const char *text, Type type, size_t index);
size_t text_index_at(Canvas *canvas, const char *text, Type type, float offset);

#endif
