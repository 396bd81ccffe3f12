/* Boxes, lights and lines, painted once with Cairo. */
#ifndef SDL_PAINT_SHAPES_H
#define SDL_PAINT_SHAPES_H

#include "sdl/paint/canvas.h"

/* A rounded box. What is zero is left out. */
typedef struct Plate {
    Colour fill;
    Colour foot; /* the fill shades into this, downward */
    Colour edge;
    Colour glow; /* around it, and not under it */
    float corner;
    float edge_width; /* one point, if it is not given */
    float dash;
    float reach; /* of the glow */
    float inlay; /* a second, fainter edge lies this far in */
} Plate;

void shape_plate(Canvas *canvas, Area area, Plate plate, Manner manner);

/* A plate with no edge, and soft all over. */
void shape_smudge(Canvas *canvas, Area area, float reach, Colour colour);

/* An oval of light, which is `middle` at `middle_at` of the way out. */
typedef struct Light {
    Colour centre;
    Colour middle;
    float middle_at;
} Light;

void shape_light(Canvas *canvas, Area area, Light light, Manner manner);

typedef enum Speck {
    SPECK_MOTE,
    SPECK_STAR,
    SPECK_GLINT, /* a star with no light round it */
    SPECK_PETAL,
    SPECK_PAPER,
    SPECK_BUTTERFLY,
    SPECK_DIAMOND,
    SPECK_HOLLOW_DIAMOND
} Speck;

/* A small thing, painted at `size` and stretched to the area. */
void shape_speck(Canvas *canvas, Speck speck, Colour colour, float size, Area area, Manner manner);

typedef struct Nib {
    Colour colour;
    float width;
    float dash;
    float gap;  /* if it is given, the dashes have round ends */
    float pull; /* how far the line swings out to pass smoothly through its spots: 0 to 1 */
    float glow; /* how many times as wide its light is, or 0 */
} Nib;

void shape_line(Canvas *canvas, const Spot *spots, int count, Nib nib);

/* Stripes that tell one tone from another with no need of colour. */
void shape_pattern(Canvas *canvas, Area area, uint8_t tone);

#endif
