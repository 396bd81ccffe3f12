/* The game's own copies of the last few photos, each named after its pixels. */
#ifndef COMMON_KEPT_PHOTOS_H
#define COMMON_KEPT_PHOTOS_H

#include "common/bitmap.h"
#include "common/files.h"

#include <escape/escape.h>

#define PHOTO_PREFIX "photo_"

enum {
    KEPT_PHOTO_COUNT = 5
};

Path kept_photo_path(const char *name);

/* False, with errno set. */
bool kept_photos_add(const Bitmap *photo, char name[ESCAPE_ID_SIZE]);

/* Removes all but the newest, and any that this save of Nook names. */
void kept_photos_thin(const uint8_t *save, size_t length);

#endif
