/* Surfaces, colours and blurring. */
#include "sdl/paint/pixels.h"

#include "core/basics.h"

#include <glib.h>
#include <math.h>

enum {
    BLUR_PASSES = 3, /* of a box, which together are close to a Gaussian */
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

/* Averages each of `count` values, which lie `step` apart, with its neighbours. */
static void blur_line(uint8_t *values, ptrdiff_t count, ptrdiff_t step, int radius,
                      uint8_t *before) {
    for (ptrdiff_t index = 0; index < count; index++) {
        before[index] = values[index * step];
    }
    int sum = 0;
    for (ptrdiff_t index = -radius; index < count; index++) {
        sum += index + radius < count ? before[index + radius] : 0;
        sum -= index > radius ? before[index - radius - 1] : 0;
        if (index >= 0) {
            values[index * step] = (uint8_t)(sum / (2 * radius + 1));
        }
    }
}

static void blur(cairo_surface_t *mask, int radius) {
    cairo_surface_flush(mask);
    uint8_t *values = cairo_image_surface_get_data(mask);
    int width = cairo_image_surface_get_width(mask);
    int height = cairo_image_surface_get_height(mask);
    ptrdiff_t stride = cairo_image_surface_get_stride(mask);
    uint8_t *before = g_malloc0(greatest(width, height));
    for (int pass = 0; values != NULL && pass < BLUR_PASSES; pass++) {
        for (int row = 0; row < height; row++) {
            blur_line(values + row * stride, width, 1, radius, before);
        }
        for (int column = 0; column < width; column++) {
            blur_line(values + column, height, stride, radius, before);
        }
    }
    g_free(before);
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
    blur(mask, (int)fmax(round(reach / shrink / BLUR_PASSES), 1));

    cairo_save(onto);
    cairo_identity_matrix(onto);
    cairo_scale(onto, shrink, shrink);
    pixels_use_colour(onto, colour);
    cairo_mask_surface(onto, mask, 0, 0);
    cairo_restore(onto);
    cairo_surface_destroy(mask);
}
