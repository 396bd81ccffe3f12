/* Drawing with librsvg, and treating what it draws. */
#include "sdl/paint/easel.h"

#include "sdl/paint/picture_store.h"
#include "sdl/paint/pixels.h"

#include <librsvg/rsvg.h>

enum {
    LARGE_PIXELS = 400 * 1000,
    SKETCH_SHRINK = 4
};

/* Gives null if the file cannot be read. */
static cairo_t *render(const char *path, const Sitting *sitting, int shrink) {
    RsvgHandle *handle = rsvg_handle_new_from_file(path, NULL);
    if (handle == NULL) {
        return NULL;
    }
    const SDL_Rect *crop = &sitting->crop;
    cairo_t *cairo = pixels_begin((crop->w + shrink - 1) / shrink, (crop->h + shrink - 1) / shrink);
    cairo_scale(cairo, 1.0 / shrink, 1.0 / shrink);
    cairo_translate(cairo, -crop->x, -crop->y);
    /* A node's box need not have its picture's shape. As in a browser, the picture is centred. */
    RsvgRectangle viewport = {0, 0, sitting->width, sitting->height};
    if (!rsvg_handle_render_document(handle, cairo, &viewport, NULL)) {
        g_clear_pointer(&cairo, cairo_destroy);
    }
    g_object_unref(handle);
    return cairo;
}

static cairo_t *enlarge(cairo_t *small, const SDL_Rect *crop) {
    cairo_t *cairo = pixels_begin(crop->w, crop->h);
    cairo_scale(cairo, SKETCH_SHRINK, SKETCH_SHRINK);
    cairo_set_source_surface(cairo, cairo_get_target(small), 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR);
    cairo_paint(cairo);
    cairo_destroy(small);
    return cairo;
}

static cairo_t *treat(cairo_t *drawn, const Sitting *sitting) {
    if (sitting->treatment == TREATMENT_PLAIN) {
        return drawn;
    }
    cairo_t *cairo = pixels_begin(sitting->crop.w, sitting->crop.h);
    cairo_surface_t *picture = cairo_get_target(drawn);
    if (sitting->treatment == TREATMENT_HALO) {
        float reach = (float)-sitting->crop.x;
        pixels_cast_glow(cairo, drawn, reach, 0xFFB85CFFU);
        pixels_cast_glow(cairo, drawn, reach / 3, 0xFFF1C9FFU);
    } else if (sitting->treatment == TREATMENT_STENCIL) {
        pixels_use_colour(cairo, WHITE);
        cairo_mask_surface(cairo, picture, 0, 0);
    } else {
        cairo_set_source_surface(cairo, picture, 0, 0);
        cairo_paint(cairo);
        cairo_set_operator(cairo, CAIRO_OPERATOR_HSL_SATURATION);
        pixels_use_colour(cairo, 0x808080D9U);
        cairo_mask_surface(cairo, picture, 0, 0);
        cairo_set_operator(cairo, CAIRO_OPERATOR_ATOP);
        pixels_use_colour(cairo, 0x00000026U);
        cairo_paint(cairo);
    }
    cairo_destroy(drawn);
    return cairo;
}

static cairo_surface_t *draw(const char *path, const Sitting *sitting, bool is_sketch) {
    cairo_t *cairo = render(path, sitting, is_sketch ? SKETCH_SHRINK : 1);
    if (cairo == NULL) {
        return NULL;
    }
    return pixels_finish(treat(is_sketch ? enlarge(cairo, &sitting->crop) : cairo, sitting));
}

Painting easel_sketch(const char *path, const Sitting *sitting) {
    bool is_large = (int64_t)sitting->crop.w * sitting->crop.h >= LARGE_PIXELS;
    cairo_surface_t *stored = is_large ? picture_store_read(path, sitting) : NULL;
    return stored != NULL ? (Painting){stored, false}
                          : (Painting){draw(path, sitting, is_large), is_large};
}

Painting easel_paint(const char *path, const Sitting *sitting) {
    /* The other window may have just made the same one. */
    cairo_surface_t *surface = picture_store_read(path, sitting);
    if (surface == NULL && (surface = draw(path, sitting, false)) != NULL) {
        picture_store_write(path, sitting, surface);
    }
    return (Painting){surface, false};
}
