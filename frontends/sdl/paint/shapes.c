/* The painting of each shape. */
#include "sdl/paint/shapes.h"

#include "sdl/paint/pixels.h"

#include <escape/view.h>

enum {
    GLOW_PASSES = 5,
    SPECK_UNITS = 64 /* the square in which a speck's outline is given */
};

static Size whole_pixels(Area area) {
    return (Size){roundf(area.width), roundf(area.height)};
}

static Sprite *find(Canvas *canvas, const char *kind, Size size, const void *fields, size_t bytes) {
    Key key = key_with_fields(key_of(kind), &size, sizeof size);
    return canvas_sprite(canvas, key_with_fields(key, fields, bytes));
}

static void trace_box(cairo_t *cairo, Area box, float corner) {
    double radius = within(corner, 0, fminf(box.width, box.height) / 2);
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, area_right(box) - radius, box.y + radius, radius, -G_PI_2, 0);
    cairo_arc(cairo, area_right(box) - radius, area_bottom(box) - radius, radius, 0, G_PI_2);
    cairo_arc(cairo, box.x + radius, area_bottom(box) - radius, radius, G_PI_2, G_PI);
    cairo_arc(cairo, box.x + radius, box.y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cairo);
}

static void use_gradient(cairo_t *cairo, cairo_pattern_t *gradient) {
    cairo_set_source(cairo, gradient);
    cairo_pattern_destroy(gradient);
}

static void use_dash(cairo_t *cairo, float dash) {
    double lengths[] = {dash, dash * 0.6};
    cairo_set_dash(cairo, lengths, dash > 0 ? 2 : 0, 0);
}

static void cast_glow(cairo_t *cairo, const Sprite *sprite, Area box, const Plate *plate) {
    Sprite twin = *sprite;
    cairo_t *shape = sprite_begin(&twin, sprite->extent);
    trace_box(shape, box, plate->corner);
    cairo_fill(shape);
    pixels_cast_glow(cairo, shape, plate->reach, plate->glow);
    cairo_destroy(shape);
}

static void paint_plate(Canvas *canvas, Sprite *sprite, Size size, const Plate *plate) {
    Area box = {0, 0, size.width, size.height};
    cairo_t *cairo = sprite_begin(sprite, area_inset(box, -plate->reach, -plate->reach));
    if (plate->glow != 0) {
        cast_glow(cairo, sprite, box, plate);
    }
    if (plate->foot != 0) {
        cairo_pattern_t *gradient = cairo_pattern_create_linear(0, 0, 0, box.height);
        pixels_add_stop(gradient, 0, plate->fill);
        pixels_add_stop(gradient, 1, plate->foot);
        use_gradient(cairo, gradient);
    } else {
        pixels_use_colour(cairo, canvas_colour(canvas, plate->fill));
    }
    cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
    trace_box(cairo, box, plate->corner);
    cairo_fill(cairo);

    float width = plate->edge_width > 0 ? plate->edge_width : roundf(canvas->density);
    cairo_set_operator(cairo, CAIRO_OPERATOR_OVER);
    pixels_use_colour(cairo, canvas_colour(canvas, plate->edge));
    cairo_set_line_width(cairo, width);
    use_dash(cairo, plate->dash);
    trace_box(cairo, area_inset(box, width / 2, width / 2), plate->corner - width / 2);
    cairo_stroke(cairo);
    if (plate->inlay > 0) {
        float inset = plate->inlay + 1.5F * width;
        pixels_use_colour(cairo, colour_thinned(plate->edge, 0.5F));
        trace_box(cairo, area_inset(box, inset, inset), plate->corner - inset);
        cairo_stroke(cairo);
    }
    sprite_finish(canvas, sprite, cairo);
}

void shape_plate(Canvas *canvas, Area area, Plate plate, Manner manner) {
    if (area_is_empty(area) || manner.fade >= 1 || !canvas_shows(canvas, area)) {
        return;
    }
    Sprite *sprite = find(canvas, "plate", whole_pixels(area), &plate, sizeof plate);
    if (sprite->image == NULL) {
        paint_plate(canvas, sprite, whole_pixels(area), &plate);
    }
    sprite_draw(canvas, sprite, (Spot){area.x, area.y}, manner);
}

void shape_smudge(Canvas *canvas, Area area, float reach, Colour colour) {
    if (!canvas_shows(canvas, area)) {
        return;
    }
    Size size = whole_pixels(area);
    Plate plate = {.glow = colour, .reach = reach, .corner = 2 * reach};
    Sprite *sprite = find(canvas, "smudge", size, &plate, sizeof plate);
    if (sprite->image == NULL) {
        Area box = {0, 0, size.width, size.height};
        cairo_t *cairo = sprite_begin(sprite, area_inset(box, -reach, -reach));
        cast_glow(cairo, sprite, box, &plate);
        sprite_finish(canvas, sprite, cairo);
    }
    sprite_draw(canvas, sprite, (Spot){area.x, area.y}, (Manner){0});
}

static void paint_light(cairo_t *cairo, Size size, Light light) {
    cairo_save(cairo);
    cairo_scale(cairo, size.width / 2, size.height / 2);
    cairo_pattern_t *gradient = cairo_pattern_create_radial(1, 1, 0, 1, 1, 1);
    pixels_add_stop(gradient, 0, light.centre);
    pixels_add_stop(gradient, light.middle_at, light.middle);
    pixels_add_stop(gradient, 1, colour_thinned(light.middle, 0));
    use_gradient(cairo, gradient);
    cairo_paint(cairo);
    cairo_restore(cairo);
}

void shape_light(Canvas *canvas, Area area, Light light, Manner manner) {
    if (manner.fade >= 1 || !canvas_shows(canvas, area)) {
        return;
    }
    Size size = whole_pixels(area);
    Sprite *sprite = find(canvas, "light", size, &light, sizeof light);
    if (sprite->image == NULL) {
        cairo_t *cairo = sprite_begin(sprite, (Area){0, 0, size.width, size.height});
        paint_light(cairo, size, light);
        sprite_finish(canvas, sprite, cairo);
    }
    sprite_draw(canvas, sprite, (Spot){area.x, area.y}, manner);
}

static void trace_speck(cairo_t *cairo, Speck speck) {
    switch (speck) {
    case SPECK_STAR:
    case SPECK_GLINT:
        cairo_move_to(cairo, 32, 2);
        cairo_curve_to(cairo, 33, 24, 40, 31, 62, 32);
        cairo_curve_to(cairo, 40, 33, 33, 40, 32, 62);
        cairo_curve_to(cairo, 31, 40, 24, 33, 2, 32);
        cairo_curve_to(cairo, 24, 31, 31, 24, 32, 2);
        break;
    case SPECK_PETAL:
        cairo_move_to(cairo, 32, 4);
        cairo_curve_to(cairo, 54, 14, 56, 44, 32, 60);
        cairo_curve_to(cairo, 10, 46, 8, 18, 32, 4);
        break;
    case SPECK_PAPER:
        cairo_move_to(cairo, 14, 20);
        cairo_line_to(cairo, 50, 16);
        cairo_line_to(cairo, 52, 44);
        cairo_line_to(cairo, 16, 48);
        break;
    case SPECK_BUTTERFLY:
        cairo_move_to(cairo, 32, 30);
        cairo_curve_to(cairo, 24, 8, 2, 4, 4, 20);
        cairo_curve_to(cairo, 5, 30, 14, 33, 22, 34);
        cairo_curve_to(cairo, 8, 40, 14, 60, 24, 52);
        cairo_curve_to(cairo, 29, 48, 31, 42, 32, 38);
        cairo_curve_to(cairo, 33, 42, 35, 48, 40, 52);
        cairo_curve_to(cairo, 50, 60, 56, 40, 42, 34);
        cairo_curve_to(cairo, 50, 33, 59, 30, 60, 20);
        cairo_curve_to(cairo, 62, 4, 40, 8, 32, 30);
        break;
    case SPECK_DIAMOND:
    case SPECK_HOLLOW_DIAMOND:
        cairo_move_to(cairo, 32, 5);
        cairo_line_to(cairo, 59, 32);
        cairo_line_to(cairo, 32, 59);
        cairo_line_to(cairo, 5, 32);
        break;
    case SPECK_MOTE:
        break;
    }
    cairo_close_path(cairo);
}

void shape_speck(Canvas *canvas, Speck speck, Colour colour, float size, Area area, Manner manner) {
    if (!canvas_shows(canvas, area)) {
        return;
    }
    size = ceilf(size);
    Colour fields[] = {speck, colour};
    Sprite *sprite = find(canvas, "speck", (Size){size, size}, fields, sizeof fields);
    if (sprite->image == NULL) {
        cairo_t *cairo = sprite_begin(sprite, (Area){0, 0, size, size});
        if (speck == SPECK_MOTE || speck == SPECK_STAR) {
            Light light = {colour, colour_thinned(colour, 0.4F), 0.35F};
            paint_light(cairo, (Size){size, size}, light);
        }
        cairo_scale(cairo, size / SPECK_UNITS, size / SPECK_UNITS);
        pixels_use_colour(cairo, colour);
        trace_speck(cairo, speck);
        cairo_set_line_width(cairo, 6);
        (speck == SPECK_HOLLOW_DIAMOND ? cairo_stroke : cairo_fill)(cairo);
        sprite_finish(canvas, sprite, cairo);
    }
    canvas_copy(canvas, sprite->image, NULL, area, manner);
}

/* Each curve sets out parallel to the line between its spot's two neighbours. */
static void trace_line(cairo_t *cairo, const Spot *spots, int count, float pull) {
    /* The first is given twice, so that one by itself shows as a dot. */
    cairo_move_to(cairo, spots[0].x, spots[0].y);
    cairo_line_to(cairo, spots[0].x, spots[0].y);
    float reach = pull / 6;
    for (int index = 1; index < count; index++) {
        Spot before = spots[MAX(index - 2, 0)];
        Spot from = spots[index - 1];
        Spot to = spots[index];
        Spot after = spots[MIN(index + 1, count - 1)];
        cairo_curve_to(cairo, from.x + (to.x - before.x) * reach,
                       from.y + (to.y - before.y) * reach, to.x - (after.x - from.x) * reach,
                       to.y - (after.y - from.y) * reach, to.x, to.y);
    }
}

static void stroke(cairo_t *cairo, Colour colour, float width) {
    pixels_use_colour(cairo, colour);
    cairo_set_line_width(cairo, width);
    cairo_stroke_preserve(cairo);
}

/* As in the browser, a glow is the line drawn again and again, wider and fainter. */
static void stroke_as_light(cairo_t *cairo, Nib nib) {
    for (int pass = 0; pass < GLOW_PASSES; pass++) {
        float spread = powf(nib.glow, 1 - (float)pass / GLOW_PASSES);
        stroke(cairo, colour_thinned(nib.colour, 0.09F), nib.width * spread);
    }
    stroke(cairo, colour_thinned(nib.colour, 0.7F), nib.width);
    stroke(cairo, 0xFFFAEA8CU, nib.width * 0.3F);
}

static void paint_line(Canvas *canvas, Sprite *sprite, const Spot *spots, int count, Nib nib) {
    Area extent = area_about(spots[0], 0, 0);
    for (int index = 1; index < count; index++) {
        extent = area_around(extent, area_about(spots[index], 0, 0));
    }
    float margin = nib.width * (1 + nib.glow / 2) + nib.pull * (extent.width + extent.height) / 12;
    extent = area_overlap(area_inset(extent, -margin, -margin), canvas->whole);
    cairo_t *cairo = sprite_begin(sprite, extent);
    trace_line(cairo, spots, count, nib.pull);
    cairo_set_line_cap(cairo,
                       nib.dash > 0 && nib.gap <= 0 ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    if (nib.gap > 0) {
        cairo_set_dash(cairo, (double[]){fmaxf(nib.dash, 0), nib.gap}, 2, 0);
    } else {
        use_dash(cairo, nib.dash);
    }
    if (nib.glow > 0) {
        stroke_as_light(cairo, nib);
    } else {
        stroke(cairo, nib.colour, nib.width);
    }
    sprite_finish(canvas, sprite, cairo);
}

void shape_line(Canvas *canvas, const Spot *spots, int count, Nib nib) {
    if (count == 0) {
        return;
    }
    Key key = key_with_fields(key_of("line"), spots, count * sizeof *spots);
    Sprite *sprite = canvas_sprite(canvas, key_with_fields(key, &nib, sizeof nib));
    if (sprite->image == NULL) {
        paint_line(canvas, sprite, spots, count, nib);
    }
    sprite_draw(canvas, sprite, (Spot){0, 0}, (Manner){0});
}

void shape_pattern(Canvas *canvas, Area area, uint8_t tone) {
    static const struct {
        float degrees;
        float stripe; /* in points, as is the period */
        float period;
    } PATTERNS[ESCAPE_TONE_COUNT] = {
        [ESCAPE_TONE_GOLD] = {-45, 3, 6},   [ESCAPE_TONE_RED] = {0, 8, 14},
        [ESCAPE_TONE_SILVER] = {90, 2, 4},  [ESCAPE_TONE_GREEN] = {45, 6, 9},
        [ESCAPE_TONE_TEAL] = {0, 2, 5},     [ESCAPE_TONE_BLUE] = {0, 2, 5},
        [ESCAPE_TONE_VIOLET] = {-30, 2, 8},
    };
    if (tone >= ESCAPE_TONE_COUNT || PATTERNS[tone].period == 0 || !canvas_shows(canvas, area)) {
        return;
    }
    Size size = whole_pixels(area);
    Sprite *sprite = find(canvas, "pattern", size, &tone, sizeof tone);
    if (sprite->image == NULL) {
        cairo_t *cairo = sprite_begin(sprite, (Area){0, 0, size.width, size.height});
        cairo_paint(cairo);
        cairo_rotate(cairo, PATTERNS[tone].degrees * G_PI / 180);
        float period = PATTERNS[tone].period * canvas->density;
        float reach = size.width + size.height;
        for (int stripe = (int)(-reach / period); stripe < (int)(reach / period); stripe++) {
            cairo_rectangle(cairo, (float)stripe * period, -reach,
                            PATTERNS[tone].stripe * canvas->density, 2 * reach);
        }
        pixels_use_colour(cairo, colour_of_tone(tone));
        cairo_fill(cairo);
        sprite_finish(canvas, sprite, cairo);
    }
    sprite_draw(canvas, sprite, (Spot){area.x, area.y}, (Manner){0});
}
