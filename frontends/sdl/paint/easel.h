/* Turning an SVG into pixels. That can take seconds, so it is done on another thread. */
#ifndef SDL_PAINT_EASEL_H
#define SDL_PAINT_EASEL_H

#include <SDL.h>
#include <cairo.h>
#include <stdbool.h>

typedef enum Treatment {
    TREATMENT_PLAIN,
    TREATMENT_HALO,   /* only the light that would shine round it from behind */
    TREATMENT_GREY,   /* and a little darker */
    TREATMENT_STENCIL /* in white, to be tinted */
} Treatment;

/* All its fields are four bytes long, so that it can be a key. */
typedef struct Sitting {
    int width; /* of the whole viewBox, in pixels */
    int height;
    SDL_Rect crop; /* the part that is wanted, which may reach past it */
    Treatment treatment;

} Sitting;

typedef struct Painting {
    cairo_surface_t *surface; /* null if the picture cannot be read */
    bool is_sketch;           /* blurred, to show until a sharp one has been made */

} Painting;

/* Quickly. If it is large and has not been stored, it is only a sketch. */
Painting easel_sketch(const char *path, const Sitting *sitting);

/* However long that takes. It is then stored, for the next time. */
Painting easel_paint(const char *path, const Sitting *sitting);

#endif
