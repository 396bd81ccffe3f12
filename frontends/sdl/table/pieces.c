/* Which cutting a mark needs, and where that goes. */
#include "sdl/table/brush.h"

enum {
    QUARTER_TURN = 90 * ESCAPE_FINE,
    BEVEL_STEPS = 8,
    BLACK_EDGE_WIDTH = 2,
    BLURS_TO_AN_OCTAVE = 5,
    WIDE_DEVIATION = 5, /* in pixels. Stretched as far as this needs, the least blur has facets. */
    /* Of the board, in pixels. Past this a cutting would take too long, and is stretched. */
    LONGEST_SIDE_TO_A_PIECE = 1400
};

static const float CREEP_PIXELS = 1.5F;
static const float SAME_NUDGE = 0.06F;

/* A blur has no detail, so it is painted small. The smaller it is, the further it then spreads. */
static Pattern blur_for(Pattern pattern, float deviation) {
    pattern.form = FORM_BLUR;
    pattern.weight = deviation > WIDE_DEVIATION ? 2 : 1;
    float scale = pattern.scale * fminf(cutter_deviation((int)pattern.weight) / deviation, 1);
    pattern.scale = exp2f(roundf(log2f(scale) * BLURS_TO_AN_OCTAVE) / BLURS_TO_AN_OCTAVE);
    return pattern;
}

static float largest_scale(const Brush *brush) {
    Size board = brush->print.board;
    float side = sqrtf(board.width * board.height / (float)MAX(brush->stock.piece_count, 1));
    return LONGEST_SIDE_TO_A_PIECE / side;
}

static Pattern pattern_for(const Brush *brush, const escape_mark *mark, float scale) {
    Pattern pattern = {.scale = fminf(scale, largest_scale(brush)),
                       .quarters = (int)lroundf((float)mark->angle / QUARTER_TURN) & 3};
    float shrinkage = pattern.scale / scale;
    if (mark->shape == ESCAPE_MARK_PIECE) {
        bool is_black = (brush->style & ESCAPE_STYLE_BLACK_EDGES) != 0 && mark->detail > 0;
        pattern.form = is_black ? FORM_BLACK_EDGED_PIECE : FORM_PIECE;
        pattern.weight = is_black ? BLACK_EDGE_WIDTH * brush->unit * shrinkage
                                  : roundf((float)mark->detail * BEVEL_STEPS / 255) / BEVEL_STEPS;
        return pattern;
    }
    pattern.colour = mark_solid_colour(mark);
    pattern.form = mark->stroke > 0 ? FORM_STROKE : FORM_SHAPE;
    pattern.weight = brush_length(brush, mark->stroke) * shrinkage;
    if (mark->stroke == 0 && mark->detail > 0) {
        return blur_for(pattern, brush_length(brush, mark->detail) / 2 * shrinkage);
    }
    return pattern;
}

/* Neighbours need all but the same nudge, and must not be rounded opposite ways. */
static float nudged_to_whole(float place, float *nudge) {
    float whole = roundf(place + *nudge);
    if (fabsf(whole - place - *nudge) > SAME_NUDGE) {
        whole = roundf(place);
        *nudge = whole - place;
    }
    return whole;
}

void brush_paint_piece(Brush *brush, const escape_mark *mark) {
    float scale = (float)mark->scale / ESCAPE_LIFE_SIZE * brush->unit;
    Kept *kept = scale > 0 ? stock_find(&brush->stock, (uint32_t)mark->number,
                                        pattern_for(brush, mark, scale))
                           : NULL;
    if (kept == NULL) {
        return;
    }
    Spot place = brush_place(brush, mark);
    Spot centre = kept->cutting.centre;
    float growth = scale / kept->pattern.scale;
    float degrees =
        remainderf((float)(mark->angle - kept->pattern.quarters * QUARTER_TURN) / ESCAPE_FINE, 360);
    /* On whole pixels it is sharp, but what creeps along would be seen to step. */
    float moved = spot_distance(kept->last_place, place);
    bool creeps = brush->is_moving && moved > 0 && moved < CREEP_PIXELS;
    kept->last_place = place;
    if (growth == 1 && degrees == 0 && !creeps) {
        place = (Spot){nudged_to_whole(place.x - centre.x, &brush->nudge.x),
                       nudged_to_whole(place.y - centre.y, &brush->nudge.y)};
        centre = (Spot){0, 0};
    }
    brush->stock.is_rough = brush->stock.is_rough || creeps;
    brush_stamp(brush, kept->cutting.surface, centre, place, growth, degrees, mark_opacity(mark));
}
