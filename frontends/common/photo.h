/* Reading a player's photo, as cameras and phones really save them. */
#ifndef COMMON_PHOTO_H
#define COMMON_PHOTO_H

#include "common/bitmap.h"

#include <stddef.h>

enum {
    PHOTO_SIDE = 2048, /* the longer one is scaled down to this */
    PHOTO_PROBLEM_SIZE = 160
};

/* A JPEG, PNG or WebP, whatever its name: upright, scaled down, and on white where it was clear.
 * If there are no pixels, `problem` is a sentence that says why. */
Bitmap photo_read(const char *path, char problem[PHOTO_PROBLEM_SIZE]);

/* The same, with its longer side at most this, which is no more than PHOTO_SIDE. */
Bitmap photo_read_within(const char *path, int longest, char problem[PHOTO_PROBLEM_SIZE]);

/* A JPEG of nothing but its pixels, for the caller to free. Null when memory runs out. */
uint8_t *photo_encode_jpeg(const Bitmap *photo, int quality, size_t *length);

#endif
