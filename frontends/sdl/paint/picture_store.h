/* Large pictures, kept as PNG files in the player's cache folder. Nothing here is needed: a file
 * that cannot be read or written is simply drawn again. */
#ifndef SDL_PAINT_PICTURE_STORE_H
#define SDL_PAINT_PICTURE_STORE_H

#include "sdl/paint/easel.h"

/* The sitting's opacity is no part of what is stored. */
SDL_Surface *picture_store_read(const char *path, const Sitting *sitting);
void picture_store_write(const char *path, const Sitting *sitting, SDL_Surface *surface);

#endif
