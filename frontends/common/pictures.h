/* The pixels of a jigsaw's picture, by the name that a frame gives it. */
#ifndef COMMON_PICTURES_H
#define COMMON_PICTURES_H

#include "common/bitmap.h"

/* The folder lasts. Without one, it is the one that was installed. */
void pictures_use_assets(const char *folder);

/* A kept photo, one of the pair's own or a piece of art, covering this size and centred on it; or
 * no pixels. */
Bitmap picture_find(const char *name, int width, int height);

/* The same, but one that cannot be found is a wash of colours, so that its jigsaw can go on. */
Bitmap picture_paint(const char *name, int width, int height);

bool picture_is_photo(const char *name);

#endif
