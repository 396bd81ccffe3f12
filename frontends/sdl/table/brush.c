/* The marks that are plain shapes, glows and the whole picture. */
#include "sdl/table/brush.h"

#include "sdl/paint/pixels.h"

enum {
    GLOW_PIXELS = 128
};

void brush_open(Brush *brush) {
    *brush = (Brush){
        .glows = g_hash_table_new_full(g_int_hash, g_int_equal, g_free,
                                       (GDestroyNotify)cairo_surface_destroy),
        .labels = brush_create_labels(),
    };
}

void brush_close(Brush *brush) {
    stock_close(&brush->stock);
    print_close(&brush->print);
    g_hash_table_destroy(brush->glows);
    g_hash_table_destroy(brush->labels);
}

void brush_stamp(Brush *brush, cairo_surface_t *surface, Spot centre, Spot place, float growth,
                 float degrees, float opacity) {
    /* Cairo would draw nothing more after a matrix that cannot be inverted. */
    if (surface == NULL || growth * (float)cairo_image_surface_get_width(surface) < 1) {
        return;
    }
    cairo_matrix_t matrix;
    cairo_matrix_init_translate(&matrix, centre.x, centre.y);
    cairo_matrix_scale(&matrix, 1.0 / growth, 1.0 / growth);
    cairo_matrix_rotate(&matrix, -degrees * G_PI / 180);
    cairo_matrix_translate(&matrix, -place.x, -place.y);
    cairo_set_source_surface(brush->cairo, surface, 0, 0);
    cairo_pattern_set_matrix(cairo_get_source(brush->cairo), &matrix);
    cairo_pattern_set_filter(cairo_get_source(brush->cairo),
                             brush->is_hurried ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
    cairo_paint_with_alpha(brush->cairo, opacity);
}

static Area box_of(const Brush *brush, const escape_mark *mark) {
    return area_about(brush_place(brush, mark), brush_length(brush, mark->width),
                      brush_length(brush, mark->height));
}

/* On whole pixels, where it is sharp and quick to fill. */
static void trace_rectangle(cairo_t *cairo, Area area) {
    cairo_rectangle(cairo, roundf(area.x), roundf(area.y),
                    roundf(area_right(area)) - roundf(area.x),
                    roundf(area_bottom(area)) - roundf(area.y));
}

static void fill_or_stroke(const Brush *brush, const escape_mark *mark) {
    pixels_use_colour(brush->cairo, mark->colour);
    cairo_set_line_width(brush->cairo, brush_length(brush, mark->stroke));
    cairo_set_line_cap(brush->cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(brush->cairo, CAIRO_LINE_JOIN_ROUND);
    (mark->stroke > 0 ? cairo_stroke : cairo_fill)(brush->cairo);
}

static double radians_of(int32_t angle) {
    return angle * G_PI / 180 / ESCAPE_FINE;
}

static void paint_box(Brush *brush, const escape_mark *mark) {
    Area box = box_of(brush, mark);
    float radius = brush_length(brush, mark->detail);
    Area inner = area_inset(box, radius, radius);
    const Spot centres[] = {{area_right(inner), area_bottom(inner)},
                            {inner.x, area_bottom(inner)},
                            {inner.x, inner.y},
                            {area_right(inner), inner.y}};
    if (radius <= 0) {
        trace_rectangle(brush->cairo, box);
    }
    for (int corner = 0; radius > 0 && corner < 4; corner++) {
        cairo_arc(brush->cairo, centres[corner].x, centres[corner].y, radius, corner * G_PI_2,
                  (corner + 1) * G_PI_2);
    }
    cairo_close_path(brush->cairo);
    fill_or_stroke(brush, mark);
}

static void paint_disc(Brush *brush, const escape_mark *mark) {
    Spot centre = brush_place(brush, mark);
    double sweep = mark->stroke > 0 && mark->angle > 0 ? radians_of(mark->angle) : 2 * G_PI;
    cairo_arc(brush->cairo, centre.x, centre.y, brush_length(brush, mark->width) / 2, -G_PI_2,
              sweep - G_PI_2);
    fill_or_stroke(brush, mark);
}

static void paint_line(Brush *brush, const escape_mark *mark) {
    Spot from = brush_place(brush, mark);
    Spot run = {brush_length(brush, mark->width), brush_length(brush, mark->height)};
    float bend = (float)mark->angle / ESCAPE_FINE;
    /* A cubic's control points are two thirds of the way to a quadratic's. */
    Spot pull = {(run.x / 2 + run.y * bend) * 2 / 3, (run.y / 2 - run.x * bend) * 2 / 3};
    double dash = brush_length(brush, mark->detail);
    cairo_move_to(brush->cairo, from.x, from.y);
    cairo_rel_curve_to(brush->cairo, pull.x, pull.y, pull.x + run.x / 3, pull.y + run.y / 3, run.x,
                       run.y);
    cairo_set_dash(brush->cairo, &dash, dash > 0, brush_length(brush, mark->scale));
    fill_or_stroke(brush, mark);
    cairo_set_dash(brush->cairo, NULL, 0, 0);
}

static void paint_star(Brush *brush, const escape_mark *mark) {
    Spot centre = brush_place(brush, mark);
    for (int index = 0; index < 2 * mark->number; index++) {
        double reach = brush_length(brush, index % 2 == 0 ? mark->width : mark->height) / 2;
        double angle = radians_of(mark->angle) + index * G_PI / mark->number;
        cairo_line_to(brush->cairo, centre.x + reach * sin(angle), centre.y - reach * cos(angle));
    }
    cairo_close_path(brush->cairo);
    fill_or_stroke(brush, mark);
}

static cairo_surface_t *make_glow(Colour colour) {
    double radius = GLOW_PIXELS / 2.0;
    cairo_t *cairo = pixels_begin(GLOW_PIXELS, GLOW_PIXELS);
    cairo_pattern_t *fading =
        cairo_pattern_create_radial(radius, radius, 0, radius, radius, radius);
    pixels_add_stop(fading, 0, colour);
    pixels_add_stop(fading, 1, colour_thinned(colour, 0));
    cairo_set_source(cairo, fading);
    cairo_paint(cairo);
    cairo_pattern_destroy(fading);
    return pixels_finish(cairo);
}

/* Stretching a small one is many times quicker than a gradient. */
static void paint_glow(Brush *brush, const escape_mark *mark) {
    Colour colour = mark_solid_colour(mark);
    cairo_surface_t *glow = g_hash_table_lookup(brush->glows, &colour);
    if (glow == NULL) {
        glow = make_glow(colour);
        g_hash_table_replace(brush->glows, g_memdup2(&colour, sizeof colour), glow);
    }
    brush_stamp(brush, glow, (Spot){GLOW_PIXELS / 2.0F, GLOW_PIXELS / 2.0F},
                brush_place(brush, mark), brush_length(brush, mark->width) / GLOW_PIXELS, 0,
                mark_opacity(mark));
}

static void paint_picture(Brush *brush, const escape_mark *mark) {
    cairo_t *cairo = brush->cairo;
    Area box = box_of(brush, mark);
    Size board = brush->print.board;
    double growth = (double)mark->scale / ESCAPE_LIFE_SIZE;
    if (area_is_empty(box) || growth <= 0) {
        return;
    }
    cairo_save(cairo);
    trace_rectangle(cairo, box);
    cairo_clip(cairo);
    cairo_translate(cairo, area_centre(box).x, area_centre(box).y);
    cairo_scale(cairo, growth * box.width / board.width, growth * box.height / board.height);
    cairo_translate(cairo, -board.width / 2, -board.height / 2);
    print_use(&brush->print, cairo, box.width / board.width);
    cairo_paint_with_alpha(cairo, mark_opacity(mark));
    cairo_restore(cairo);
}

void brush_paint(Brush *brush, const escape_mark *mark) {
    static void (*const PAINTERS[ESCAPE_MARK_SHAPE_COUNT])(Brush *, const escape_mark *) = {
        [ESCAPE_MARK_PIECE] = brush_paint_piece, [ESCAPE_MARK_OUTLINE] = brush_paint_piece,
        [ESCAPE_MARK_PICTURE] = paint_picture,   [ESCAPE_MARK_BOX] = paint_box,
        [ESCAPE_MARK_DISC] = paint_disc,         [ESCAPE_MARK_GLOW] = paint_glow,
        [ESCAPE_MARK_LINE] = paint_line,         [ESCAPE_MARK_STAR] = paint_star,
        [ESCAPE_MARK_TEXT] = brush_paint_text,
    };
    if (mark->shape >= 0 && mark->shape < ESCAPE_MARK_SHAPE_COUNT) {
        PAINTERS[mark->shape](brush, mark);
    }
}
