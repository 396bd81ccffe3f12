/* One of the pair's photos, set in a node's picture as that picture's notes say. The whole is a
 * picture like any other, so it is painted off the frame loop, and kept. */
#ifndef SDL_PAINT_MOUNT_H
#define SDL_PAINT_MOUNT_H

#include "sdl/paint/art.h"

#include <cairo.h>

/* What is drawn for a node: the one with its `media` in it if that is here, or else its own. */
Picture *mount_picture_of(Art *art, const escape_node *node);

/* Into the units of its node's box. False if the photo cannot be read. Any thread may call it. */
bool mount_paint(cairo_t *cairo, const Mount *mount);

#endif
