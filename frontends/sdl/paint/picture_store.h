/* Large pictures, kept as PNG files in the player's cache folder. Nothing here is needed: a file
 * that cannot be read or written is simply drawn again. */
#ifndef SDL_PAINT_PICTURE_STORE_H
#define SDL_PAINT_PICTURE_STORE_H

#include "sdl/paint/easel.h"

cairo_surface_t *picture_store_read(const char *path, const Sitting *sitting);
void picture_store_write(const char *path, const Sitting *sitting, cairo_surface_t *surface);

#endif
