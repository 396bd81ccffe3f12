/* Turning a picture into pixels. That can take seconds, so it is done on another thread. */
#ifndef SDL_PAINT_EASEL_H
#define SDL_PAINT_EASEL_H

#include "sdl/paint/art.h"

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

/* A large picture is painted up to three times, each finer and slower than the last. */
typedef enum Finish {
    FINISH_NONE,
    FINISH_SKETCH,
    FINISH_STUDY,
    FINISH_SHARP
} Finish;

typedef struct Painting {
    cairo_surface_t *surface; /* null if the picture cannot be read */
    Finish finish;
} Painting;

/* A thread that paints calls this first. */
void easel_give_way(void);

/* Draws an SVG's whole viewBox there. False if the file cannot be read. */
bool easel_render(cairo_t *cairo, const char *path, Area spread);

/* The next after one with this finish. It is sharp at once if it is small, or has been stored. */
Painting easel_paint(const Picture *picture, const Sitting *sitting, Finish after);

#endif
