/* Laying text out, and painting it. */
#include "sdl/paint/text.h"

#include "sdl/paint/pixels.h"

/* Debian's EB Garamond is lighter than the browser's, and its bold lacks most accents. So there is
 * one weight, and its outline is thickened by these parts of its size. */
static const float USUAL_THICKENING = 0.018F;
static const float BOLD_THICKENING = 0.048F;
static const float GARAMOND_DROP = 0.06F; /* it also sits higher in its line */
static const float DYSLEXIC_SCALE = 0.78F;

static bool has(Type type, uint32_t style) {
    return (type.style & style) != 0;
}

static bool is_garamond(const Canvas *canvas, Type type) {
    return !canvas->is_dyslexic && !has(type, TEXT_HAND);
}

static void choose_font(const Canvas *canvas, PangoLayout *layout, Type type) {
    PangoFontDescription *font = pango_font_description_new();
    const char *family = has(type, TEXT_HAND) ? "Dancing Script,EB Garamond 12,EB Garamond,serif"
                                              : "EB Garamond 12,EB Garamond,serif";
    pango_font_description_set_family_static(font,
                                             canvas->is_dyslexic ? "OpenDyslexic,sans" : family);
    pango_font_description_set_absolute_size(
        font, type.size * (canvas->is_dyslexic ? DYSLEXIC_SCALE : 1) * PANGO_SCALE);
    if (has(type, TEXT_HAND) && !canvas->is_dyslexic) {
        pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
    }
    if (has(type, TEXT_ITALIC) && !canvas->is_dyslexic) {
        pango_font_description_set_style(font, PANGO_STYLE_ITALIC);
    }
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
}

static void set_attributes(const Canvas *canvas, PangoLayout *layout, Type type) {
    PangoAttrList *list = pango_attr_list_new();
    float leading = type.leading > 0 ? type.leading : 1.2F;
    float spacing = has(type, TEXT_CAPITALS) ? 0.1F : 0;
    spacing += is_garamond(canvas, type) && has(type, TEXT_BOLD) ? BOLD_THICKENING / 2 : 0;
    pango_attr_list_insert(list, pango_attr_font_features_new("lnum"));
    pango_attr_list_insert(list, pango_attr_insert_hyphens_new(FALSE));

    pango_attr_list_insert(
        list, pango_attr_line_height_new_absolute((int)roundf(type.size * leading) * PANGO_SCALE));
    if (spacing > 0) {
        pango_attr_list_insert(
            list, pango_attr_letter_spacing_new((int)(type.size * spacing * PANGO_SCALE)));
    }
    if (has(type, TEXT_CAPITALS)) {
        pango_attr_list_insert(list, pango_attr_text_transform_new(PANGO_TEXT_TRANSFORM_UPPERCASE));
    }
    if (type.name_length > 0) {
        PangoAttribute *name =
            pango_attr_letter_spacing_new((int)(type.size * BOLD_THICKENING / 2 * PANGO_SCALE));
        name->end_index = type.name_length;
        pango_attr_list_insert(list, name);
    }
    pango_layout_set_attributes(layout, list);
    pango_attr_list_unref(list);
}

static Sprite *lay_out(Canvas *canvas, const char *text, Type type, float width) {
    int whole_width = (int)ceilf(width);
    Key key = key_with_fields(key_of(text), &type, sizeof type);
    Sprite *sprite = canvas_sprite(canvas, key_with_number(key, whole_width));
    if (sprite->layout != NULL) {
        return sprite;
    }
    PangoLayout *layout = sprite->layout = pango_layout_new(canvas->fonts);
    /* A message from the system, such as one that names a file, may not be UTF-8. */
    char *valid = g_utf8_make_valid(text, -1);
    pango_layout_set_text(layout, valid, -1);
    g_free(valid);
    choose_font(canvas, layout, type);
    set_attributes(canvas, layout, type);
    pango_layout_set_width(layout, whole_width > 0 ? whole_width * PANGO_SCALE : -1);
    pango_layout_set_wrap(layout,
                          has(type, TEXT_WHOLE_WORDS) ? PANGO_WRAP_WORD : PANGO_WRAP_WORD_CHAR);
    pango_layout_set_alignment(layout,
                               has(type, TEXT_CENTRED) ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
    pango_layout_set_ellipsize(layout, has(type, TEXT_ONE_LINE) ? PANGO_ELLIPSIZE_END
                                                                : PANGO_ELLIPSIZE_NONE);
    return sprite;
}

static Area lines_of(const Sprite *sprite) {
    PangoRectangle lines;
    pango_layout_get_pixel_extents(sprite->layout, NULL, &lines);
    return (Area){(float)lines.x, (float)lines.y, (float)lines.width, (float)lines.height};
}

static bool is_family(PangoFont *font, const char *part) {
    PangoFontDescription *description = pango_font_describe(font);
    const char *family = pango_font_description_get_family(description);
    bool is_so = family != NULL && strstr(family, part) != NULL;
    pango_font_description_free(description);
    return is_so;
}

/* Letters are filled as outlines, since Cairo would set each on a whole pixel and so space them
 * unevenly. Emoji have none. */
static void write_run(cairo_t *cairo, const PangoLayoutRun *run, float thickness) {
    PangoFont *font = run->item->analysis.font;
    if (font == NULL || is_family(font, "Emoji")) {
        pango_cairo_show_glyph_string(cairo, font, run->glyphs);
        return;
    }
    pango_cairo_glyph_string_path(cairo, font, run->glyphs);
    if (is_family(font, "Garamond")) {
        cairo_set_line_width(cairo, thickness);
        cairo_stroke_preserve(cairo);
    }
    cairo_fill(cairo);
}

static void write_letters(const Canvas *canvas, cairo_t *cairo, const Sprite *sprite, Type type) {
    float left = lines_of(sprite).x;
    float drop = is_garamond(canvas, type) ? type.size * GARAMOND_DROP : 0;
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_BEVEL);
    cairo_set_tolerance(cairo, 0.25);
    PangoLayoutIter *walk = pango_layout_get_iter(sprite->layout);
    do {
        const PangoLayoutRun *run = pango_layout_iter_get_run_readonly(walk);
        if (run == NULL) {
            continue;
        }
        PangoRectangle place;
        pango_layout_iter_get_run_extents(walk, NULL, &place);
        Spot start = {(float)place.x / PANGO_SCALE - left,
                      roundf((float)pango_layout_iter_get_baseline(walk) / PANGO_SCALE + drop)};
        bool is_name = run->item->offset < (int)type.name_length;
        pixels_use_colour(cairo, canvas_colour(canvas, is_name ? type.name_colour : type.colour));
        cairo_move_to(cairo, start.x, start.y);
        write_run(cairo, run,
                  type.size *
                      (is_name || has(type, TEXT_BOLD) ? BOLD_THICKENING : USUAL_THICKENING));
        if (has(type, TEXT_STRUCK)) {
            cairo_rectangle(cairo, start.x, roundf(start.y - type.size * 0.27F),
                            (double)place.width / PANGO_SCALE, ceilf(type.size / 20));
            pixels_use_colour(cairo, 0x8E2F3699U);
            cairo_fill(cairo);
        }
    } while (pango_layout_iter_next_run(walk));
    pango_layout_iter_free(walk);
}

static cairo_t *write_all(const Canvas *canvas, Sprite *sprite, Type type) {
    /* Marks that are piled on a letter are cut off here, and cannot cover the screen. */
    float margin = type.size * 0.7F;
    Area lines = lines_of(sprite);
    Area extent = area_inset((Area){0, 0, lines.width, lines.height}, -margin, -margin / 2);
    bool glows = has(type, TEXT_GLOWING) && !canvas->has_contrast;
    cairo_t *cairo = sprite_begin(sprite, glows ? area_inset(extent, 0, -margin / 2) : extent);
    write_letters(canvas, cairo, sprite, type);
    cairo_set_operator(cairo, CAIRO_OPERATOR_DEST_OVER);
    if (glows) {
        pixels_cast_glow(cairo, cairo, margin, AMBER);
    } else if (has(type, TEXT_SHADOWED)) {
        pixels_cast_glow(cairo, cairo, type.size / 8, DEEP);
        pixels_cast_glow(cairo, cairo, type.size / 3, DEEP);
    }
    return cairo;
}

static void paint(Canvas *canvas, Sprite *sprite, Type type) {
    sprite_finish(canvas, sprite, write_all(canvas, sprite, type));
}

cairo_surface_t *text_paint_apart(Canvas *canvas, const char *text, Type type, float *width) {
    Sprite *sprite = lay_out(canvas, text, type, ANY_WIDTH);
    /* Its colour has been chosen for the contrast already. */
    Canvas plain = *canvas;
    plain.has_contrast = false;
    *width = lines_of(sprite).width;
    return pixels_finish(write_all(&plain, sprite, type));
}

Size text_measure(Canvas *canvas, const char *text, Type type, float width) {
    Area lines = lines_of(lay_out(canvas, text, type, width));
    return (Size){lines.width, lines.height};
}

float text_draw(Canvas *canvas, const char *text, Type type, Area area) {
    if (text[0] == '\0') {
        return 0;
    }
    Sprite *sprite = lay_out(canvas, text, type, area.width);
    Area lines = lines_of(sprite);
    lines.x = area.x + (has(type, TEXT_CENTRED) ? (area.width - lines.width) / 2 : 0);
    lines.y = area.y;
    if (canvas->words != NULL && !canvas->is_measuring) {
        g_ptr_array_add(canvas->words, g_strdup(pango_layout_get_text(sprite->layout)));
    }
    if (canvas_shows(canvas, lines)) {
        if (sprite->image == NULL) {
            paint(canvas, sprite, type);
        }
        sprite_draw(canvas, sprite, (Spot){lines.x, lines.y}, (Manner){0});
    }
    return lines.height;
}

void text_draw_within(Canvas *canvas, const char *text, Type type, Area area) {
    area.y += (area.height - text_measure(canvas, text, type, area.width).height) / 2;
    text_draw(canvas, text, type, area);
}

void text_draw_squashed(Canvas *canvas, const char *text, Type type, Spot centre, Size scale,
                        float fade) {
    Sprite *sprite = lay_out(canvas, text, type, ANY_WIDTH);
    if (sprite->image == NULL) {
        paint(canvas, sprite, type);
    }
    Area area = area_about(centre, sprite->extent.width * scale.width,
                           sprite->extent.height * scale.height);
    canvas_copy(canvas, sprite->image, NULL, area, (Manner){.fade = fade});
}

float text_offset_of(Canvas *canvas, const char *text, Type type, size_t index) {
    PangoRectangle caret;
    pango_layout_get_cursor_pos(lay_out(canvas, text, type, ANY_WIDTH)->layout, (int)index, &caret,
                                NULL);
    return (float)caret.x / PANGO_SCALE;
}

size_t text_index_at(Canvas *canvas, const char *text, Type type, float offset) {
    int index = 0;
    int trailing = 0;
    pango_layout_xy_to_index(lay_out(canvas, text, type, ANY_WIDTH)->layout,
                             (int)(offset * PANGO_SCALE), 0, &index, &trailing);
    return (size_t)(g_utf8_offset_to_pointer(text + index, trailing) - text);
}
