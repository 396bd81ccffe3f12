/* Drawing with librsvg, and treating what it draws. */
#include "sdl/paint/easel.h"

#include "sdl/paint/mount.h"
#include "sdl/paint/picture_store.h"
#include "sdl/paint/pixels.h"

#include <librsvg/rsvg.h>
#include <math.h>
#include <sys/resource.h>

enum {
    PAINTERS_NICENESS = 4,
    LARGE_PIXELS = 400 * 1000,
    SKETCH_PIXELS = 64 * 1000,
    STUDY_PIXELS = 1000 * 1000,
    GREY_PERCENT = 72,
    KEPT_PERCENT = 13
};

void easel_give_way(void) {
#ifdef __linux__
    /* There this is for the one thread. It gives way to frames, and is not starved by them. */
    setpriority(PRIO_PROCESS, 0, PAINTERS_NICENESS);
#endif
}

bool easel_render(cairo_t *cairo, const char *path, Area spread) {
    RsvgHandle *handle = rsvg_handle_new_from_file(path, NULL);
    RsvgRectangle viewport = {spread.x, spread.y, spread.width, spread.height};
    bool is_drawn = handle != NULL && rsvg_handle_render_document(handle, cairo, &viewport, NULL);
    g_clear_object(&handle);
    return is_drawn;
}

/* A node's box need not have its picture's shape. As in a browser, the picture is centred. */
static bool render_into(cairo_t *cairo, const Picture *picture, Area spread) {
    if (picture->mount == NULL) {
        return easel_render(cairo, picture->path, spread);
    }
    Area view = picture->view_box;
    float scale = fminf(spread.width / view.width, spread.height / view.height);
    cairo_translate(cairo, area_centre(spread).x, area_centre(spread).y);
    cairo_scale(cairo, scale, scale);
    cairo_translate(cairo, -area_centre(view).x, -area_centre(view).y);
    return mount_paint(cairo, picture->mount);
}

/* Gives null if the file cannot be read. */
static cairo_t *render(const Picture *picture, const Sitting *sitting, int shrink) {
    const SDL_Rect *crop = &sitting->crop;
    cairo_t *cairo = pixels_begin((crop->w + shrink - 1) / shrink, (crop->h + shrink - 1) / shrink);
    cairo_scale(cairo, 1.0 / shrink, 1.0 / shrink);
    cairo_translate(cairo, -crop->x, -crop->y);
    if (!render_into(cairo, picture, (Area){0, 0, (float)sitting->width, (float)sitting->height})) {
        g_clear_pointer(&cairo, cairo_destroy);
    }
    return cairo;
}

static cairo_t *enlarge(cairo_t *small, const SDL_Rect *crop, int shrink) {
    cairo_t *cairo = pixels_begin(crop->w, crop->h);
    cairo_scale(cairo, shrink, shrink);
    pixels_use_smoothly(cairo, cairo_get_target(small));
    cairo_paint(cairo);
    cairo_destroy(small);
    return cairo;
}

/* Cairo's own operator for this leaves a blue fringe on what is see-through. */
static void drain_colour(cairo_surface_t *picture) {
    cairo_surface_flush(picture);
    uint32_t *pixels = (void *)cairo_image_surface_get_data(picture);
    int count =
        cairo_image_surface_get_stride(picture) / 4 * cairo_image_surface_get_height(picture);
    for (int index = 0; pixels != NULL && index < count; index++) {
        uint32_t pixel = pixels[index];
        uint32_t grey = (2 * (pixel >> 16 & 0xFF) + 7 * (pixel >> 8 & 0xFF) + (pixel & 0xFF)) / 10;
        pixels[index] &= 0xFF000000U;
        for (int shift = 0; shift < 24; shift += 8) {
            pixels[index] |= (GREY_PERCENT * grey + KEPT_PERCENT * (pixel >> shift & 0xFF)) / 100
                             << shift;
        }
    }
    cairo_surface_mark_dirty(picture);
}

static cairo_t *treat(cairo_t *drawn, const Sitting *sitting) {
    if (sitting->treatment == TREATMENT_GREY) {
        drain_colour(cairo_get_target(drawn));
    }
    if (sitting->treatment == TREATMENT_PLAIN || sitting->treatment == TREATMENT_GREY) {
        return drawn;
    }
    cairo_t *cairo = pixels_begin(sitting->crop.w, sitting->crop.h);
    if (sitting->treatment == TREATMENT_HALO) {
        float reach = (float)-sitting->crop.x;
        pixels_cast_glow(cairo, drawn, reach, 0xFFB85CFFU);
        pixels_cast_glow(cairo, drawn, reach / 3, 0xFFF1C9FFU);
    } else {
        pixels_use_colour(cairo, WHITE);
        cairo_mask_surface(cairo, cairo_get_target(drawn), 0, 0);
    }
    cairo_destroy(drawn);
    return cairo;
}

static cairo_surface_t *draw(const Picture *picture, const Sitting *sitting, int shrink) {
    cairo_t *cairo = render(picture, sitting, shrink);
    if (cairo == NULL) {
        return NULL;
    }
    return pixels_finish(
        treat(shrink > 1 ? enlarge(cairo, &sitting->crop, shrink) : cairo, sitting));
}

Painting easel_paint(const Picture *picture, const Sitting *sitting, Finish after) {
    double pixels = (double)sitting->crop.w * sitting->crop.h;
    /* A photo is never stored, so that deleting it leaves no copy. */
    if (pixels < LARGE_PIXELS || picture->mount != NULL) {
        return (Painting){draw(picture, sitting, 1), FINISH_SHARP};
    }
    /* The store is asked each time, as the other window may have just made the same one. */
    cairo_surface_t *surface = picture_store_read(picture->path, sitting);
    if (surface != NULL) {
        return (Painting){surface, FINISH_SHARP};
    }
    int study_shrink = (int)sqrt(pixels / STUDY_PIXELS + 0.5);
    if (after == FINISH_NONE) {
        return (Painting){draw(picture, sitting, (int)ceil(sqrt(pixels / SKETCH_PIXELS))),
                          FINISH_SKETCH};
    }
    if (after == FINISH_SKETCH && study_shrink > 1) {
        return (Painting){draw(picture, sitting, study_shrink), FINISH_STUDY};
    }
    surface = draw(picture, sitting, 1);
    if (surface != NULL) {
        picture_store_write(picture->path, sitting, surface);
    }
    return (Painting){surface, FINISH_SHARP};
}
