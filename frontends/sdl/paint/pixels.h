/* What Cairo lacks, and the way from its surfaces to SDL's. Any thread may use these. */
#ifndef SDL_PAINT_PIXELS_H
#define SDL_PAINT_PIXELS_H

#include "common/bitmap.h"
#include "sdl/paint/palette.h"

#include <SDL.h>
#include <cairo.h>

/* A context on a new, clear surface, which it owns. */
cairo_t *pixels_begin(int width, int height);

/* Destroys the context, and gives what it drew; or null if that has failed. */
cairo_surface_t *pixels_finish(cairo_t *cairo);

/* The same memory, for SDL to read or write. Null if the surface has none. */
SDL_Surface *pixels_view(cairo_surface_t *surface, uint32_t format);

/* Null if the bitmap has no pixels. */
cairo_surface_t *pixels_copy_of(const Bitmap *bitmap);

/* Makes it the source, to be stretched quickly and with no fading at its edges. */
void pixels_use_smoothly(cairo_t *cairo, cairo_surface_t *surface);

void pixels_use_colour(cairo_t *cairo, Colour colour);
void pixels_add_stop(cairo_pattern_t *gradient, double offset, Colour colour);

/* Of a surface in CAIRO_FORMAT_A8. Three passes of a box are together close to a Gaussian. */
void pixels_blur(cairo_surface_t *mask, int radius, int passes);

/* Paints the outline of all that `shape` has drawn, blurred over about `reach` pixels. */
void pixels_cast_glow(cairo_t *onto, cairo_t *shape, float reach, Colour colour);

#endif
