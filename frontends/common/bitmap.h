/* An opaque picture in memory, and the little that is done to one. */
#ifndef COMMON_BITMAP_H
#define COMMON_BITMAP_H

#include <cairo.h>
#include <stdbool.h>
#include <stdint.h>

/* A pixel is 0xFFRRGGBB, and rows follow one another with no gap: cairo's ARGB32, and SDL's
 * ARGB8888. One with no `pixels` stands for a failure. The caller frees them. */
typedef struct Bitmap {
    int width;
    int height;
    uint32_t *pixels;
} Bitmap;

Bitmap bitmap_create(int width, int height);

/* For cairo to read it, and to draw on it. The caller destroys them before it frees the pixels. */
cairo_surface_t *bitmap_surface(const Bitmap *bitmap);
cairo_t *bitmap_pen(const Bitmap *bitmap);

/* Its reds, greens and blues, a byte each, for the caller to free. Null when memory runs out. */
uint8_t *bitmap_channels(const Bitmap *bitmap);

/* All of it, at this size and shape. */
Bitmap bitmap_squeeze(const Bitmap *source, int width, int height);

/* At this size, and centred: what does not fit its shape is cut off. */
Bitmap bitmap_cover(const Bitmap *source, int width, int height);

/* As it is meant to be seen, given EXIF's orientation from 1 to 8. */
Bitmap bitmap_turn_upright(const Bitmap *source, int orientation);

/* Writes it as files_write does, with nothing but its pixels. False, with errno set. */
bool bitmap_write_png(const Bitmap *bitmap, const char *path);

static inline uint32_t pixel_of(uint32_t red, uint32_t green, uint32_t blue) {
    return 0xFF000000U | red << 16 | green << 8 | blue;
}

#endif
