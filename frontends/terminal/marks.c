/* Marks by cairo. Half a cell is about eight of the table's pixels, so a line that matters is made
 * thick enough to see, and one that only decorates is left out. */
#include "terminal/marks.h"

#include <math.h>

enum {
    LEAST_BOLD_STROKE = 3 * ESCAPE_FINE,
    LEAST_SPARKLE = 14 * ESCAPE_FINE
};

typedef struct Brush {
    const Painting *painting;
    cairo_t *pen;
    cairo_surface_t *picture;
} Brush;

static double pixels_of(int32_t fine) {
    return (double)fine / ESCAPE_FINE;
}

static double radians_of(int32_t angle) {
    return pixels_of(angle) * M_PI / 180;
}

static double scale_of(const escape_mark *mark) {
    return (double)mark->scale / ESCAPE_LIFE_SIZE;
}

static double share_in(uint32_t colour, int shift) {
    return (double)(colour >> shift & UINT8_MAX) / UINT8_MAX;
}

static void dip(cairo_t *pen, uint32_t colour, double strength) {
    cairo_set_source_rgba(pen, share_in(colour, 24), share_in(colour, 16), share_in(colour, 8),
                          share_in(colour, 0) * strength);
}

/* Fills the path or strokes it, as the mark says. */
static void finish(const Brush *brush, const escape_mark *mark) {
    double width = pixels_of(mark->stroke);
    dip(brush->pen, mark->colour, 1);
    if (mark->stroke == 0) {
        cairo_fill(brush->pen);
        return;
    }
    bool is_bold = mark->stroke >= LEAST_BOLD_STROKE;
    cairo_set_line_width(brush->pen, is_bold ? fmax(width, brush->painting->half_size) : width);
    cairo_stroke(brush->pen);
}

/* ---- Pieces and the picture ------------------------------------------------------------- */

/* Leaves the pen in the board's own measure, for the caller to restore. */
static bool trace_piece(const Brush *brush, const escape_mark *mark) {
    cairo_t *pen = brush->pen;
    escape_outline outline;
    if (mark->scale <= 0 ||
        !driver_outline(brush->painting->driver, (uint32_t)mark->number, &outline)) {
        return false;
    }
    cairo_save(pen);
    cairo_rotate(pen, radians_of(mark->angle));
    cairo_scale(pen, scale_of(mark), scale_of(mark));
    cairo_translate(pen, -pixels_of(outline.centre.x), -pixels_of(outline.centre.y));
    const escape_fine_point *points = outline.points;
    cairo_move_to(pen, pixels_of(points[0].x), pixels_of(points[0].y));
    for (uint32_t index = 1; index + 2 < outline.point_count; index += 3) {
        cairo_curve_to(pen, pixels_of(points[index].x), pixels_of(points[index].y),
                       pixels_of(points[index + 1].x), pixels_of(points[index + 1].y),
                       pixels_of(points[index + 2].x), pixels_of(points[index + 2].y));
    }
    cairo_close_path(pen);
    return true;
}

/* Within the path, which it keeps. The picture's corner is at the origin. */
static void lay_picture(const Brush *brush, double width, double height, uint32_t colour) {
    cairo_t *pen = brush->pen;
    const Bitmap *picture = brush->painting->picture;
    cairo_scale(pen, width / picture->width, height / picture->height);
    cairo_set_source_surface(pen, brush->picture, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(pen), CAIRO_FILTER_BILINEAR);
    cairo_pattern_set_extend(cairo_get_source(pen), CAIRO_EXTEND_PAD);
    if ((colour & UINT8_MAX) == UINT8_MAX) {
        /* Soft edges would let the board show between neighbours. A clip with hard ones is no use:
         * cairo paints the whole box round it. */
        cairo_set_antialias(pen, CAIRO_ANTIALIAS_NONE);
        cairo_fill_preserve(pen);
    } else {
        cairo_clip_preserve(pen);
        cairo_paint_with_alpha(pen, share_in(colour, 0));
    }
}

static void paint_piece(const Brush *brush, const escape_mark *mark) {
    cairo_t *pen = brush->pen;
    const escape_frame *frame = brush->painting->frame;
    if (!trace_piece(brush, mark)) {
        return;
    }
    lay_picture(brush, frame->board_width, frame->board_height, mark->colour);
    cairo_restore(pen);
    double bevel = (double)mark->detail / UINT8_MAX;
    bool is_black = (frame->style & ESCAPE_STYLE_BLACK_EDGES) != 0;
    dip(pen, mark->colour & UINT8_MAX, is_black ? bevel : bevel * bevel / 2);
    cairo_set_line_width(pen, 2);
    cairo_stroke(pen);
}

static void paint_outline(const Brush *brush, const escape_mark *mark) {
    if (!trace_piece(brush, mark)) {
        return;
    }
    cairo_restore(brush->pen);
    /* One wide, faint stroke is all of a blur that can be seen. */
    if (mark->detail > 0) {
        dip(brush->pen, mark->colour, 0.5);
        cairo_set_line_width(brush->pen, pixels_of(mark->detail));
        cairo_stroke_preserve(brush->pen);
    }
    finish(brush, mark);
}

static void paint_picture(const Brush *brush, const escape_mark *mark) {
    double width = pixels_of(mark->width);
    double height = pixels_of(mark->height);
    if (mark->width <= 0 || mark->height <= 0 || mark->scale <= 0) {
        return;
    }
    cairo_rectangle(brush->pen, -width / 2, -height / 2, width, height);
    cairo_scale(brush->pen, scale_of(mark), scale_of(mark));
    cairo_translate(brush->pen, -width / 2, -height / 2);
    lay_picture(brush, width, height, mark->colour);
}

/* ---- Shapes ----------------------------------------------------------------------------- */

static void paint_box(const Brush *brush, const escape_mark *mark) {
    double radius = pixels_of(mark->detail);
    double right = pixels_of(mark->width) / 2 - radius;
    double bottom = pixels_of(mark->height) / 2 - radius;
    cairo_arc(brush->pen, right, bottom, radius, 0, M_PI_2);
    cairo_arc(brush->pen, -right, bottom, radius, M_PI_2, M_PI);
    cairo_arc(brush->pen, -right, -bottom, radius, M_PI, 3 * M_PI_2);
    cairo_arc(brush->pen, right, -bottom, radius, 3 * M_PI_2, 2 * M_PI);
    cairo_close_path(brush->pen);
    finish(brush, mark);
}

static void paint_disc(const Brush *brush, const escape_mark *mark) {
    double sweep = mark->stroke != 0 && mark->angle != 0 ? radians_of(mark->angle) : 2 * M_PI;
    cairo_arc(brush->pen, 0, 0, pixels_of(mark->width) / 2, -M_PI_2, sweep - M_PI_2);
    finish(brush, mark);
}

static void paint_glow(const Brush *brush, const escape_mark *mark) {
    double radius = pixels_of(mark->width) / 2;
    cairo_pattern_t *glow = cairo_pattern_create_radial(0, 0, 0, 0, 0, radius);
    for (int stop = 0; stop <= 1; stop++) {
        cairo_pattern_add_color_stop_rgba(glow, stop, share_in(mark->colour, 24),
                                          share_in(mark->colour, 16), share_in(mark->colour, 8),
                                          share_in(mark->colour, 0) * (1 - stop));
    }
    cairo_set_source(brush->pen, glow);
    cairo_arc(brush->pen, 0, 0, radius, 0, 2 * M_PI);
    cairo_fill(brush->pen);
    cairo_pattern_destroy(glow);
}

/* Of the dashed lines of a field, the straight one is enough to show the way. */
static void paint_line(const Brush *brush, const escape_mark *mark) {
    double x = pixels_of(mark->width);
    double y = pixels_of(mark->height);
    bool is_dashed = mark->detail != 0;
    if (hypot(x, y) < 2 * brush->painting->half_size ||
        (is_dashed ? mark->angle != 0 : mark->stroke < LEAST_BOLD_STROKE)) {
        return;
    }
    double control_x = x / 2 + y * pixels_of(mark->angle);
    double control_y = y / 2 - x * pixels_of(mark->angle);
    cairo_move_to(brush->pen, 0, 0);
    cairo_curve_to(brush->pen, 2 * control_x / 3, 2 * control_y / 3, (2 * control_x + x) / 3,
                   (2 * control_y + y) / 3, x, y);
    escape_mark bold = *mark;
    bold.stroke = is_dashed ? LEAST_BOLD_STROKE : mark->stroke;
    finish(brush, &bold);
}

static void paint_star(const Brush *brush, const escape_mark *mark) {
    if (mark->width < LEAST_SPARKLE) {
        return;
    }
    for (int corner = 0; corner < 2 * mark->number; corner++) {
        double angle = radians_of(mark->angle) + corner * M_PI / mark->number;
        double radius = pixels_of(corner % 2 == 0 ? mark->width : mark->height) / 2;
        cairo_line_to(brush->pen, radius * sin(angle), -radius * cos(angle));
    }
    cairo_close_path(brush->pen);
    finish(brush, mark);
}

void marks_paint(const Painting *painting, const Bitmap *onto, uint32_t first, uint32_t end) {
    static void (*const PAINTERS[ESCAPE_MARK_SHAPE_COUNT])(const Brush *, const escape_mark *) = {
        [ESCAPE_MARK_PIECE] = paint_piece,     [ESCAPE_MARK_OUTLINE] = paint_outline,
        [ESCAPE_MARK_PICTURE] = paint_picture, [ESCAPE_MARK_BOX] = paint_box,
        [ESCAPE_MARK_DISC] = paint_disc,       [ESCAPE_MARK_GLOW] = paint_glow,
        [ESCAPE_MARK_LINE] = paint_line,       [ESCAPE_MARK_STAR] = paint_star,
    };
    Brush brush = {painting, bitmap_pen(onto), bitmap_surface(painting->picture)};
    double scale = (double)DOTS_TO_A_HALF / painting->half_size;
    cairo_scale(brush.pen, scale, scale);
    cairo_set_line_join(brush.pen, CAIRO_LINE_JOIN_ROUND);
    for (uint32_t index = first; index < end; index++) {
        const escape_mark *mark = mark_in(painting->frame, index);
        if (mark->shape < ESCAPE_MARK_SHAPE_COUNT && PAINTERS[mark->shape] != NULL) {
            cairo_save(brush.pen);
            cairo_translate(brush.pen, pixels_of(mark->x), pixels_of(mark->y));
            PAINTERS[mark->shape](&brush, mark);
            cairo_new_path(brush.pen);
            cairo_restore(brush.pen);
        }
    }
    cairo_destroy(brush.pen);
    cairo_surface_destroy(brush.picture);
}
