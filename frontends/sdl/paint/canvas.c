/* Frames, clipping, and the sprites that are kept from one frame to the next. */
#include "sdl/paint/canvas.h"

#include "core/basics.h"
#include "sdl/paint/pixels.h"

enum {
    SPRITE_LIFE_MS = 1500,
    LONGEST_STEP_MS = 100
};

static const float THINNEST_PIXELS = 0.5F;

/* FNV-1a. With 64 bits and a few hundred keys, two are never expected to be the same. */
Key key_with_fields(Key key, const void *fields, size_t size) {
    for (size_t index = 0; index < size; index++) {
        key = (key ^ ((const uint8_t *)fields)[index]) * 0x100000001B3U;
    }
    return key;
}

Key key_with_text(Key key, const char *text) {
    return key_with_fields(key, text, strlen(text) + 1);
}

Key key_with_number(Key key, int64_t number) {
    return key_with_fields(key, &number, sizeof number);
}

Key key_of(const char *text) {
    return key_with_text(0xCBF29CE484222325U, text);
}

void image_free(Image *image) {
    g_clear_pointer(&image->texture, SDL_DestroyTexture);
    g_clear_pointer(&image->surface, cairo_surface_destroy);
    g_free(image);
}

static void free_sprite(void *memory) {
    Sprite *sprite = memory;
    g_clear_pointer(&sprite->image, image_free);
    g_clear_object(&sprite->layout);
    g_free(sprite);
}

void canvas_open(Canvas *canvas, Output output) {
    *canvas = (Canvas){
        .output = output,
        .lacks_gpu = output.renderer == NULL,
        .density = 1,
        .sprites = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_sprite),
        .easings = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free),
        .fonts = pango_font_map_create_context(pango_cairo_font_map_get_default()),
    };
    /* Text is laid on pictures and scaled with them, so it is shaped as it was designed. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(canvas->fonts, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(canvas->fonts, FALSE);
}

void canvas_close(Canvas *canvas) {
    g_hash_table_destroy(canvas->sprites);
    g_hash_table_destroy(canvas->easings);
    g_object_unref(canvas->fonts);
    g_clear_pointer(&canvas->words, g_ptr_array_unref);
    canvas->output.kind->close(&canvas->output);
}

void canvas_begin_frame(Canvas *canvas, uint64_t now_ms) {
    if (!canvas->is_resting) {
        canvas->ambient_ms += least((int64_t)(now_ms - canvas->now_ms), LONGEST_STEP_MS);
    }
    int width_in_points = 1;
    SDL_GetWindowSize(canvas->output.window, &width_in_points, NULL);
    Size size = canvas->output.kind->begin(&canvas->output);
    canvas->whole = (Area){0, 0, fmaxf(size.width, 1), fmaxf(size.height, 1)};
    canvas->density = fmaxf(size.width / (float)MAX(width_in_points, 1), 1);
    canvas->now_ms = now_ms;
    canvas->next_frame_ms = NO_FRAME;
    canvas->frame_number++;
    canvas->is_unsettled = false;
    canvas->opacity = 1;
    if (canvas->words != NULL) {
        g_ptr_array_set_size(canvas->words, 0);
    }
    canvas_restore_clip(canvas, canvas->whole);
    canvas_fill(canvas, canvas->whole, NIGHT);
}

static gboolean is_stale(void *key, void *sprite, void *canvas) {
    (void)key;
    return ((Sprite *)sprite)->used_ms + SPRITE_LIFE_MS < ((Canvas *)canvas)->now_ms;
}

void canvas_end_frame(Canvas *canvas) {
    g_hash_table_foreach_remove(canvas->sprites, is_stale, canvas);
    ease_forget_unused(canvas);
}

void canvas_wake_in(Canvas *canvas, uint64_t wait_ms) {
    canvas->next_frame_ms = MIN(canvas->next_frame_ms, canvas->now_ms + wait_ms);
}

/* Edges are rounded, and not sizes, so that areas which touch leave no gap. */
static SDL_Rect rect_of(Area area) {
    SDL_Point corner = {(int)lroundf(area.x), (int)lroundf(area.y)};
    return (SDL_Rect){corner.x, corner.y, (int)lroundf(area_right(area)) - corner.x,
                      (int)lroundf(area_bottom(area)) - corner.y};
}

void canvas_restore_clip(Canvas *canvas, Area clip) {
    canvas->clip = clip;
    canvas->output.kind->clip(&canvas->output, rect_of(area_is_empty(clip) ? (Area){0} : clip));
}

Area canvas_clip(Canvas *canvas, Area area) {
    Area before = canvas->clip;
    canvas_restore_clip(canvas, area_overlap(before, area));
    return before;
}

bool canvas_shows(const Canvas *canvas, Area area) {
    return !canvas->is_measuring && !area_is_empty(area_overlap(canvas->clip, area));
}

Colour canvas_colour(const Canvas *canvas, Colour colour) {
    return canvas->has_contrast ? colour_in_contrast(colour) : colour;
}

void canvas_fill(Canvas *canvas, Area area, Colour colour) {
    colour = colour_thinned(canvas_colour(canvas, colour), canvas->opacity);
    if (canvas_shows(canvas, area) && colour_channel(colour, 3) > 0) {
        canvas->output.kind->fill(&canvas->output, rect_of(area), colour);
    }
}

void canvas_copy(Canvas *canvas, const Image *image, const SDL_Rect *part, Area area,
                 Manner manner) {
    if (canvas->tilt != 0) {
        area = area_about(spot_turned(area_centre(area), canvas->pivot, canvas->tilt), area.width,
                          area.height);
        manner.angle += canvas->tilt;
    }
    /* What is neither grown nor turned lies on whole pixels, and so stays sharp. */
    SDL_Rect rect = rect_of(area);
    if (manner.growth == 0 && manner.angle == 0) {
        area = (Area){(float)rect.x, (float)rect.y, (float)rect.w, (float)rect.h};
    }
    Size size = {area.width * (1 + manner.growth) * fabsf(1 + manner.stretch.x),
                 area.height * (1 + manner.growth) * (1 + manner.stretch.y)};
    area = area_moved(area, manner.shift.x, manner.shift.y);
    Stamp stamp = {
        .area = area_about(area_centre(area), size.width, size.height),
        .is_mirrored = manner.stretch.x < -1,
        .angle = manner.angle,
        .opacity = within(canvas->opacity * (1 - manner.fade), 0, 1),
        .tint = canvas_colour(canvas, manner.tint),
    };
    bool is_edge_on = fminf(size.width, size.height) < THINNEST_PIXELS;
    if (image != NULL && stamp.opacity > 0 && !is_edge_on && canvas_shows(canvas, stamp.area)) {
        stamp.part = part != NULL ? *part : (SDL_Rect){0, 0, image->width, image->height};
        canvas->output.kind->stamp(&canvas->output, image, &stamp);
    }
}

cairo_t *canvas_lend(Canvas *canvas, Area area) {
    return canvas->output.kind->lend(&canvas->output, rect_of(area));
}

void canvas_take_back(Canvas *canvas, Area area) {
    canvas->output.kind->take_back(&canvas->output, rect_of(area));
}

Image *canvas_upload(Canvas *canvas, cairo_surface_t *surface) {
    if (surface == NULL) {
        return NULL;
    }
    Image *image = g_new(Image, 1);
    *image = (Image){.width = cairo_image_surface_get_width(surface),
                     .height = cairo_image_surface_get_height(surface)};
    if (!canvas->output.kind->adopt(&canvas->output, image, surface)) {
        g_clear_pointer(&image, image_free);
    }
    return image;
}

Sprite *canvas_sprite(Canvas *canvas, Key key) {
    key = key_with_number(key, canvas->has_contrast + 2 * canvas->is_dyslexic);
    Sprite *sprite = g_hash_table_lookup(canvas->sprites, &key);
    if (sprite == NULL) {
        sprite = g_new0(Sprite, 1);
        sprite->key = key;
        g_hash_table_insert(canvas->sprites, &sprite->key, sprite);
    }
    sprite->used_ms = canvas->now_ms;
    return sprite;
}

cairo_t *sprite_begin(Sprite *sprite, Area extent) {
    Spot corner = {floorf(extent.x), floorf(extent.y)};
    sprite->extent = (Area){corner.x, corner.y, ceilf(area_right(extent)) - corner.x,
                            ceilf(area_bottom(extent)) - corner.y};
    cairo_t *cairo = pixels_begin((int)sprite->extent.width, (int)sprite->extent.height);
    cairo_translate(cairo, -corner.x, -corner.y);
    return cairo;
}

void sprite_finish(Canvas *canvas, Sprite *sprite, cairo_t *cairo) {
    sprite->image = canvas_upload(canvas, pixels_finish(cairo));
}

void sprite_draw(Canvas *canvas, const Sprite *sprite, Spot place, Manner manner) {
    Area area = area_moved(sprite->extent, roundf(place.x), roundf(place.y));
    canvas_copy(canvas, sprite->image, NULL, area, manner);
}
