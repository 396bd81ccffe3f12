/* Drawing with the processor, into the window's surface. Cairo does the blending: SDL's own
 * software renderer takes 4 to 9 ms for each see-through layer at 1280 by 720, and a scene has
 * several. */
#include "sdl/paint/output.h"

#include "sdl/paint/pixels.h"

#include <glib.h>

static Size begin(Output *output) {
    const SDL_Surface *window = SDL_GetWindowSurface(output->window);
    SDL_Point size = window != NULL ? (SDL_Point){window->w, window->h} : (SDL_Point){1, 1};
    cairo_surface_t *page = cairo_get_target(output->cairo);
    /* A context that has met an error would draw nothing ever after. */
    if (cairo_image_surface_get_width(page) != size.x ||
        cairo_image_surface_get_height(page) != size.y ||
        cairo_status(output->cairo) != CAIRO_STATUS_SUCCESS) {
        cairo_destroy(output->cairo);
        output->cairo = pixels_begin(size.x, size.y);
    }
    return (Size){(float)size.x, (float)size.y};
}

static void clip(Output *output, SDL_Rect rect) {
    cairo_reset_clip(output->cairo);
    cairo_rectangle(output->cairo, rect.x, rect.y, rect.w, rect.h);
    cairo_clip(output->cairo);
}

static void fill(Output *output, SDL_Rect rect, Colour colour) {
    pixels_use_colour(output->cairo, colour);
    cairo_rectangle(output->cairo, rect.x, rect.y, rect.w, rect.h);
    cairo_fill(output->cairo);
}

static bool adopt(Output *output, Image *image, cairo_surface_t *surface) {
    (void)output;
    image->surface = surface;
    return true;
}

static void stamp_image(Output *output, const Image *image, const Stamp *stamp) {
    cairo_t *cairo = output->cairo;
    Area area = stamp->area;
    const SDL_Rect *part = &stamp->part;
    cairo_save(cairo);
    if (part->w != image->width || part->h != image->height) {
        cairo_rectangle(cairo, area.x, area.y, area.width, area.height);
        cairo_clip(cairo);
    }
    cairo_translate(cairo, area_centre(area).x, area_centre(area).y);
    cairo_rotate(cairo, stamp->angle * G_PI / 180);
    cairo_scale(cairo, (double)area.width / part->w, (double)area.height / part->h);
    cairo_scale(cairo, stamp->is_mirrored ? -1 : 1, 1);
    cairo_translate(cairo, -part->x - part->w / 2.0, -part->y - part->h / 2.0);

    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(image->surface);
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_BILINEAR);
    if (stamp->tint != 0) {
        pixels_use_colour(cairo, colour_thinned(stamp->tint | 0xFFU, stamp->opacity));
        cairo_mask(cairo, pattern);
    } else {
        cairo_set_source(cairo, pattern);
        cairo_paint_with_alpha(cairo, stamp->opacity);
    }
    cairo_pattern_destroy(pattern);
    cairo_restore(cairo);
}

static cairo_t *lend(Output *output, SDL_Rect rect) {
    cairo_save(output->cairo);
    cairo_translate(output->cairo, rect.x, rect.y);
    cairo_rectangle(output->cairo, 0, 0, rect.w, rect.h);
    cairo_clip(output->cairo);
    return output->cairo;
}

static void take_back(Output *output, SDL_Rect rect) {
    (void)rect;
    cairo_restore(output->cairo);
}

static void present(Output *output) {
    SDL_Surface *window = SDL_GetWindowSurface(output->window);
    SDL_Surface *page = pixels_view(cairo_get_target(output->cairo), SDL_PIXELFORMAT_RGB888);
    if (window != NULL && page != NULL) {
        SDL_BlitSurface(page, NULL, window, NULL);
        SDL_UpdateWindowSurface(output->window);
    }
    SDL_FreeSurface(page);
}

static void close_output(Output *output) {
    g_clear_pointer(&output->cairo, cairo_destroy);
}

static const OutputKind SOFTWARE = {begin, clip,      fill,    adopt,       stamp_image,
                                    lend,  take_back, present, close_output};

bool output_open_software(Output *output, SDL_Window *window) {
    /* SDL would show the surface through OpenGL. Only Wayland has no other way. */
    bool is_wayland = strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0;
    SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, is_wayland ? "1" : "0",
                            SDL_HINT_DEFAULT);
    if (SDL_GetWindowSurface(window) == NULL) {
        return false;
    }
    *output = (Output){&SOFTWARE, window, .cairo = pixels_begin(1, 1)};
    return true;
}
