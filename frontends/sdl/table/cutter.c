/* Tracing an outline, and lighting the edge of what is inside it. */
#include "sdl/table/cutter.h"

#include "sdl/paint/pixels.h"

enum {
    BLUR_PASSES = 3,
    BEVEL_PASSES = 2,
    SIDE_TO_BEVEL = 70,
    WIDEST_BEVEL = 5,
    /* A piece that is smaller than this, in pixels, would be all edge at the full strength. */
    FULLY_BEVELLED_SIDE = 60,
    /* In 256ths: how far a slope goes to white or to black, and the cut's own shade. */
    LIGHT = 150,
    SHADE = 170,
    CREASE = 120
};

static Spot spot_of(escape_fine_point point) {
    return (Spot){(float)point.x / ESCAPE_FINE, (float)point.y / ESCAPE_FINE};
}

static Spot transformed(const cairo_matrix_t *matrix, escape_fine_point point) {
    double x = spot_of(point).x;
    double y = spot_of(point).y;
    cairo_matrix_transform_point(matrix, &x, &y);
    return (Spot){(float)x, (float)y};
}

/* A curve stays within its control points. */
static Area bounds_of(const escape_outline *outline, const cairo_matrix_t *matrix) {
    Area bounds = area_about(transformed(matrix, outline->points[0]), 0, 0);
    for (uint32_t index = 1; index < outline->point_count; index++) {
        bounds = area_around(bounds, area_about(transformed(matrix, outline->points[index]), 0, 0));
    }
    return bounds;
}

float cutter_side(const escape_outline *outline) {
    cairo_matrix_t same;
    cairo_matrix_init_identity(&same);
    Area bounds = bounds_of(outline, &same);
    return fmaxf(fminf(bounds.width, bounds.height), 1);
}

float cutter_deviation(int radius) {
    return sqrtf((float)(BLUR_PASSES * radius * (radius + 1)) / 3);
}

/* Leaves the path, in pixels. */
static void trace(cairo_t *cairo, const escape_outline *outline, const cairo_matrix_t *matrix) {
    cairo_set_matrix(cairo, matrix);
    cairo_move_to(cairo, spot_of(outline->points[0]).x, spot_of(outline->points[0]).y);
    for (uint32_t index = 1; index + 2 < outline->point_count; index += 3) {
        Spot first = spot_of(outline->points[index]);
        Spot second = spot_of(outline->points[index + 1]);
        Spot end = spot_of(outline->points[index + 2]);
        cairo_curve_to(cairo, first.x, first.y, second.x, second.y, end.x, end.y);
    }
    cairo_close_path(cairo);
    cairo_identity_matrix(cairo);
}

static void stroke(cairo_t *cairo, const escape_outline *outline, const cairo_matrix_t *matrix,
                   Colour colour, float width) {
    trace(cairo, outline, matrix);
    pixels_use_colour(cairo, colour);
    cairo_set_line_width(cairo, width);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cairo);
}

static cairo_surface_t *mask_like(cairo_surface_t *surface) {
    return cairo_image_surface_create(CAIRO_FORMAT_A8, cairo_image_surface_get_width(surface),
                                      cairo_image_surface_get_height(surface));
}

static cairo_surface_t *cover_of(cairo_surface_t *surface, const escape_outline *outline,
                                 const cairo_matrix_t *matrix) {
    cairo_surface_t *cover = mask_like(surface);
    cairo_t *cairo = cairo_create(cover);
    trace(cairo, outline, matrix);
    cairo_fill(cairo);
    cairo_destroy(cairo);
    cairo_surface_flush(cover);
    return cover;
}

/* `white` and `black` are in 256ths. */
static uint32_t lit(uint32_t pixel, int white, int black, int alpha) {
    uint32_t result = (uint32_t)alpha << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        int value = (int)(pixel >> shift & 0xFF);
        value += (255 - value) * white / 256;
        value -= value * black / 256;
        result |= (uint32_t)(value * alpha / 255) << shift;
    }
    return result;
}

/* The blurred cover is the card's height, and the light comes from the top left. */
static void emboss(cairo_surface_t *card, cairo_surface_t *cover, cairo_surface_t *heights,
                   int radius, int strength) {
    int width = cairo_image_surface_get_width(card);
    int height = cairo_image_surface_get_height(card);
    ptrdiff_t stride = cairo_image_surface_get_stride(cover);
    uint32_t *pixels = (void *)cairo_image_surface_get_data(card);
    const uint8_t *covers = cairo_image_surface_get_data(cover);
    const uint8_t *levels = cairo_image_surface_get_data(heights);
    for (int row = 0; pixels != NULL && covers != NULL && levels != NULL && row < height; row++) {
        for (int column = 0; column < width; column++, pixels++) {
            const uint8_t *level = &levels[row * stride + column];
            int bare = 255 - covers[row * stride + column];
            if (bare == 255) {
                *pixels = 0;
            } else if (*level < 255 || bare > 0) {
                int slope = (level[stride + 1] - level[-stride - 1]) * (2 * radius + 1) / 3;
                int depth = MIN(2 * (255 - *level), 255);
                int black = MAX(-slope, 0) * SHADE / 256 + depth * depth / 256 * CREASE / 256;
                /* Two soft edges that meet would let the board show between them. */
                *pixels = lit(*pixels, MAX(slope, 0) * LIGHT / 256 * strength / 256,
                              MIN(black, 230) * strength / 256, 255 - bare * bare / 255);
            }
        }
    }
    cairo_surface_mark_dirty(card);
}

static void paint_piece(cairo_t *cairo, const escape_outline *outline, const cairo_matrix_t *matrix,
                        const Print *print, Pattern pattern) {
    cairo_surface_t *card = cairo_get_target(cairo);
    cairo_save(cairo);
    cairo_set_matrix(cairo, matrix);
    print_use(print, cairo, pattern.scale);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_flush(card);

    float side = cutter_side(outline) * pattern.scale;
    int radius = CLAMP((int)lroundf(side / SIDE_TO_BEVEL), 1, WIDEST_BEVEL);
    float strength = pattern.form == FORM_PIECE ? sqrtf(pattern.weight) : 0;
    strength *= within(side / FULLY_BEVELLED_SIDE, 0.6F, 1);
    cairo_surface_t *cover = cover_of(card, outline, matrix);
    cairo_surface_t *heights = mask_like(card);
    cairo_t *copier = cairo_create(heights);
    cairo_mask_surface(copier, cover, 0, 0);
    cairo_destroy(copier);
    pixels_blur(heights, radius, side < SIDE_TO_BEVEL ? 1 : BEVEL_PASSES);
    emboss(card, cover, heights, radius, (int)(256 * strength));
    cairo_surface_destroy(heights);
    cairo_surface_destroy(cover);
    if (pattern.form == FORM_BLACK_EDGED_PIECE) {
        stroke(cairo, outline, matrix, BLACK, pattern.weight);
    }
}

static void paint_shape(cairo_t *cairo, const escape_outline *outline, const cairo_matrix_t *matrix,
                        Pattern pattern) {
    cairo_surface_t *cover = cover_of(cairo_get_target(cairo), outline, matrix);
    if (pattern.form == FORM_BLUR) {
        pixels_blur(cover, (int)pattern.weight, BLUR_PASSES);
    }
    pixels_use_colour(cairo, pattern.colour);
    cairo_mask_surface(cairo, cover, 0, 0);
    cairo_surface_destroy(cover);
}

/* Embossing reads one pixel past the piece, so there is always that much. */
static float margin_of(Pattern pattern) {
    return 1 + pattern.weight * (pattern.form == FORM_BLUR ? BLUR_PASSES : 0.5F);
}

Cutting cutter_paint(const escape_outline *outline, const Print *print, Pattern pattern) {
    static const int COSINES[] = {1, 0, -1, 0};
    double cosine = (double)pattern.scale * COSINES[pattern.quarters % 4];
    double sine = (double)pattern.scale * COSINES[(pattern.quarters + 3) % 4];
    cairo_matrix_t matrix = {cosine, sine, -sine, cosine, 0, 0};
    Area bounds = area_inset(bounds_of(outline, &matrix), -margin_of(pattern), -margin_of(pattern));
    matrix.x0 = -floorf(bounds.x);
    matrix.y0 = -floorf(bounds.y);
    cairo_t *cairo = pixels_begin((int)ceil(area_right(bounds) + matrix.x0),
                                  (int)ceil(area_bottom(bounds) + matrix.y0));
    if (pattern.form == FORM_STROKE) {
        stroke(cairo, outline, &matrix, pattern.colour, pattern.weight);
    } else if (pattern.form == FORM_SHAPE || pattern.form == FORM_BLUR) {
        paint_shape(cairo, outline, &matrix, pattern);
    } else {
        paint_piece(cairo, outline, &matrix, print, pattern);
    }
    return (Cutting){pixels_finish(cairo), transformed(&matrix, outline->centre)};
}
