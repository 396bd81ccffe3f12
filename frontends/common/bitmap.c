/* Scaling by cairo, turning, and writing by libpng. */
#include "common/bitmap.h"

#include "common/files.h"

#include <errno.h>
#include <math.h>
#include <png.h>
#include <stdlib.h>

Bitmap bitmap_create(int width, int height) {
    return (Bitmap){width, height, calloc((size_t)width * (size_t)height, sizeof(uint32_t))};
}

cairo_surface_t *bitmap_surface(const Bitmap *bitmap) {
    return cairo_image_surface_create_for_data((unsigned char *)bitmap->pixels, CAIRO_FORMAT_ARGB32,
                                               bitmap->width, bitmap->height,
                                               bitmap->width * (int)sizeof(uint32_t));
}

cairo_t *bitmap_pen(const Bitmap *bitmap) {
    cairo_surface_t *surface = bitmap_surface(bitmap);
    cairo_t *pen = cairo_create(surface);
    cairo_surface_destroy(surface);
    return pen;
}

static Bitmap rescale(const Bitmap *source, int width, int height, double across, double down) {
    Bitmap scaled = bitmap_create(width, height);
    if (scaled.pixels == NULL) {
        return scaled;
    }
    cairo_surface_t *surface = bitmap_surface(source);
    cairo_t *pen = bitmap_pen(&scaled);
    cairo_translate(pen, width / 2.0, height / 2.0);
    cairo_scale(pen, across, down);
    cairo_set_source_surface(pen, surface, -source->width / 2.0, -source->height / 2.0);
    cairo_pattern_set_extend(cairo_get_source(pen), CAIRO_EXTEND_PAD);
    cairo_paint(pen);
    cairo_destroy(pen);
    cairo_surface_destroy(surface);
    return scaled;
}

Bitmap bitmap_squeeze(const Bitmap *source, int width, int height) {
    return rescale(source, width, height, (double)width / source->width,
                   (double)height / source->height);
}

Bitmap bitmap_cover(const Bitmap *source, int width, int height) {
    double scale = fmax((double)width / source->width, (double)height / source->height);
    return rescale(source, width, height, scale, scale);
}

Bitmap bitmap_turn_upright(const Bitmap *source, int orientation) {
    bool is_on_its_side = orientation >= 5;
    bool flips_across = orientation == 2 || orientation == 3 || orientation >= 7;
    bool flips_down = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Bitmap upright = is_on_its_side ? bitmap_create(source->height, source->width)
                                    : bitmap_create(source->width, source->height);
    for (int y = 0; upright.pixels != NULL && y < upright.height; y++) {
        for (int x = 0; x < upright.width; x++) {
            int column = is_on_its_side ? y : x;
            int row = is_on_its_side ? x : y;
            column = flips_across ? source->width - 1 - column : column;
            row = flips_down ? source->height - 1 - row : row;
            upright.pixels[y * upright.width + x] = source->pixels[row * source->width + column];
        }
    }
    return upright;
}

uint8_t *bitmap_channels(const Bitmap *bitmap) {
    size_t count = (size_t)bitmap->width * (size_t)bitmap->height;
    uint8_t *channels = bitmap->pixels != NULL ? malloc(3 * count) : NULL;
    for (size_t index = 0; channels != NULL && index < count; index++) {
        channels[3 * index] = (uint8_t)(bitmap->pixels[index] >> 16);
        channels[3 * index + 1] = (uint8_t)(bitmap->pixels[index] >> 8);
        channels[3 * index + 2] = (uint8_t)bitmap->pixels[index];
    }
    return channels;
}

bool bitmap_write_png(const Bitmap *bitmap, const char *path) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)bitmap->width,
                       .height = (png_uint_32)bitmap->height,
                       .format = PNG_FORMAT_RGB,
                       .flags = PNG_IMAGE_FLAG_FAST};
    /* NOLINTNEXTLINE(bugprone-implicit-widening-of-multiplication-result): libpng's own macro */
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
    uint8_t *channels = bitmap_channels(bitmap);
    void *file = malloc(length);
    bool is_encoded = channels != NULL && file != NULL &&
                      png_image_write_to_memory(&image, file, &length, 0, channels, 0, NULL) != 0;
    bool is_written = is_encoded && files_write(path, file, length);
    int error = is_encoded ? errno : ENOMEM;
    free(channels);
    free(file);
    errno = error;
    return is_written;
}
