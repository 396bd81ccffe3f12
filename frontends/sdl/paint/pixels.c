/* Surfaces, colours and blurring. */
#include "sdl/paint/pixels.h"

#include "core/basics.h"

#include <glib.h>
#include <math.h>

enum {
    BLUR_PASSES = 3,
    /* A wide blur has no detail, so it is worked out at a smaller size. */
    SMALL_BLUR_REACH = 6
};

cairo_t *pixels_begin(int width, int height) {
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)greatest(width, 1), (int)greatest(height, 1));
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cairo;
}

cairo_surface_t *pixels_finish(cairo_t *cairo) {
    cairo_surface_t *surface = NULL;
    if (cairo_status(cairo) == CAIRO_STATUS_SUCCESS) {
        surface = cairo_surface_reference(cairo_get_target(cairo));
        cairo_surface_flush(surface);
    }
    cairo_destroy(cairo);
    return surface;
}

SDL_Surface *pixels_view(cairo_surface_t *surface, uint32_t format) {
    cairo_surface_flush(surface);
    uint8_t *rows = cairo_image_surface_get_data(surface);
    if (rows == NULL) {
        return NULL;
    }
    return SDL_CreateRGBSurfaceWithFormatFrom(rows, cairo_image_surface_get_width(surface),
                                              cairo_image_surface_get_height(surface), 32,
                                              cairo_image_surface_get_stride(surface), format);
}

cairo_surface_t *pixels_copy_of(const Bitmap *bitmap) {
    if (bitmap->pixels == NULL) {
        return NULL;
    }
    cairo_t *cairo = pixels_begin(bitmap->width, bitmap->height);
    cairo_surface_t *view = bitmap_surface(bitmap);
    cairo_set_source_surface(cairo, view, 0, 0);
    cairo_paint(cairo);
    cairo_surface_destroy(view);
    return pixels_finish(cairo);
}

void pixels_use_smoothly(cairo_t *cairo, cairo_surface_t *surface) {
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR);
}

static double share_of(Colour colour, int channel) {
    return colour_channel(colour, channel) / 255.0;
}

void pixels_use_colour(cairo_t *cairo, Colour colour) {
    cairo_set_source_rgba(cairo, share_of(colour, 0), share_of(colour, 1), share_of(colour, 2),
                          share_of(colour, 3));
}

void pixels_add_stop(cairo_pattern_t *gradient, double offset, Colour colour) {
    cairo_pattern_add_color_stop_rgba(gradient, offset, share_of(colour, 0), share_of(colour, 1),
                                      share_of(colour, 2), share_of(colour, 3));
}

/* Each of these two averages values with their neighbours. `share` is one's, in 65,536ths. */

static void blur_row(uint8_t *to, const uint8_t *from, int width, int radius, uint32_t share) {
    uint32_t sum = 0;
    for (int column = -radius; column < width; column++) {
        sum += column + radius < width ? from[column + radius] : 0;
        sum -= column > radius ? from[column - radius - 1] : 0;
        if (column >= 0) {
            to[column] = (uint8_t)MIN(sum * share >> 16, UINT8_MAX);
        }
    }
}

static void blur_columns(uint8_t *to, const uint8_t *from, ptrdiff_t stride, int height, int radius,
                         uint32_t share) {
    uint32_t *sums = g_new0(uint32_t, stride);
    for (int row = -radius; row < height; row++) {
        for (int column = 0; row + radius < height && column < stride; column++) {
            sums[column] += from[(row + radius) * stride + column];
        }
        for (int column = 0; row > radius && column < stride; column++) {
            sums[column] -= from[(row - radius - 1) * stride + column];
        }
        for (int column = 0; row >= 0 && column < stride; column++) {
            to[row * stride + column] = (uint8_t)MIN(sums[column] * share >> 16, UINT8_MAX);
        }
    }
    g_free(sums);
}

void pixels_blur(cairo_surface_t *mask, int radius, int passes) {
    cairo_surface_flush(mask);
    uint8_t *values = cairo_image_surface_get_data(mask);
    int width = cairo_image_surface_get_width(mask);
    int height = cairo_image_surface_get_height(mask);
    ptrdiff_t stride = cairo_image_surface_get_stride(mask);
    uint32_t share = (1U << 16) / (2 * (uint32_t)radius + 1) + 1;
    uint8_t *half_done = g_malloc0(stride * height);
    for (int pass = 0; values != NULL && pass < passes; pass++) {
        for (int row = 0; row < height; row++) {
            blur_row(half_done + row * stride, values + row * stride, width, radius, share);
        }
        blur_columns(values, half_done, stride, height, radius, share);
    }
    g_free(half_done);
    cairo_surface_mark_dirty(mask);
}

void pixels_cast_glow(cairo_t *onto, cairo_t *shape, float reach, Colour colour) {
    cairo_surface_t *drawn = cairo_get_target(shape);
    double shrink = fmax(reach / SMALL_BLUR_REACH, 1);
    cairo_surface_t *mask = cairo_image_surface_create(
        CAIRO_FORMAT_A8, (int)ceil(cairo_image_surface_get_width(drawn) / shrink),
        (int)ceil(cairo_image_surface_get_height(drawn) / shrink));
    cairo_t *small = cairo_create(mask);
    cairo_scale(small, 1 / shrink, 1 / shrink);
    cairo_set_source_surface(small, drawn, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(small), CAIRO_FILTER_BILINEAR);
    cairo_paint(small);
    cairo_destroy(small);
    pixels_blur(mask, (int)fmax(round(reach / shrink / BLUR_PASSES), 1), BLUR_PASSES);

    cairo_save(onto);
    cairo_identity_matrix(onto);
    cairo_scale(onto, shrink, shrink);
    pixels_use_colour(onto, colour);
    cairo_mask_surface(onto, mask, 0, 0);
    cairo_restore(onto);
    cairo_surface_destroy(mask);
}
