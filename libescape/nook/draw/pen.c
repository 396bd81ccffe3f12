/* Colours, time and single marks. */
#include "core/dice.h"
#include "nook/draw/draw.h"

enum {
    /* What only breathes is drawn at half the usual rate, and stops when nobody is there. */
    BREATHING_STEP_MS = 33,
    LEAST_HALO = PIXELS(10),
    MOST_HALO = PIXELS(30),
    LABEL_SIZE = PIXELS(17)
};

/* In the order of a Palette. Each keeps apart, in hue or lightness, what that vision confuses. */
static const Colour SIGNALS[VISION_COUNT][7] = {
    [VISION_USUAL] = {0x4CAF50, 0x2196F3, 0xF44336, 0x8BC34A, 0xFF9800, 0x9C27B0, 0xFFD36B},
    [VISION_PROTANOPIA] = {0x2F8FE0, 0xD9ECFF, 0xFFB000, 0x56B4E9, 0xF0E442, 0x785EF0, 0xFFE58A},
    [VISION_DEUTERANOPIA] = {0x2F8FE0, 0xD9ECFF, 0xFE6100, 0x56B4E9, 0xF0E442, 0x785EF0, 0xFFE58A},
    [VISION_TRITANOPIA] = {0x00A9A5, 0xD6F7F5, 0xE8283C, 0x4FD8D0, 0xFF9BB0, 0xB0246B, 0xFFD9DE},
    [VISION_MONOCHROME] = {0xFFFFFF, 0xC8C8C8, 0x111111, 0xF0F0F0, 0xB0B0B0, 0x1C1C1C, 0xFFFFFF},
};

static Colour grey_of(Colour colour) {
    return ((colour >> 16) * 3 + (colour >> 8 & 0xFF) * 6 + (colour & 0xFF)) / 10 * 0x010101;
}

Palette palette_for(const Nook *game) {
    const Colour *signals = SIGNALS[option_of(game, OPTION_VISION)];
    Palette palette = {signals[0], signals[1], signals[2], signals[3], signals[4], signals[5],
                       signals[6], 0x21393A,   0xE0D2B4,   0x3A261C,   0x7A4E2D,   0xFFF4DF};
    if (has_option(game, OPTION_WHITE_TABLE)) {
        palette.cloth = WHITE;
        palette.board = 0xE6E6E6;
        palette.tray = 0xF1F1F1;
        palette.wood = 0xD0D0D0;
        palette.ink = 0x1A1A1A;
    } else if (game->comforts.has_high_contrast) {
        palette.cloth = BLACK;
        palette.board = WHITE;
        palette.tray = 0x505050;
        palette.wood = 0x707070;
        palette.ink = WHITE;
    }
    if (option_of(game, OPTION_VISION) == VISION_MONOCHROME) {
        palette.cloth = grey_of(palette.cloth);
        palette.board = 0x808080; /* on which both black and white marks show */
        palette.tray = grey_of(palette.tray);
        palette.wood = grey_of(palette.wood);
        palette.ink = grey_of(palette.ink);
    }
    return palette;
}

uint32_t tint(Colour colour, int32_t opacity) {
    return colour << 8 | (uint32_t)((clamp(opacity, 0, WHOLE) * 255 + WHOLE / 2) / WHOLE);
}

/* ---- Time ------------------------------------------------------------------------------- */

int32_t pen_progress(Pen *pen, int64_t start_ms, int32_t duration_ms) {
    int64_t elapsed_ms = pen->time_ms - start_ms;
    if (elapsed_ms >= duration_ms) {
        return -1;
    }
    if (elapsed_ms < 0) {
        pen->next_ms = least(pen->next_ms, start_ms);
        return -1;
    }
    pen->next_ms = least(pen->next_ms, pen->is_calm ? start_ms + duration_ms : pen->time_ms + 1);
    return pen->is_calm ? WHOLE / 2 : (int32_t)(elapsed_ms * WHOLE / duration_ms);
}

int32_t pen_ease(Pen *pen, Curve curve, int64_t start_ms, int32_t duration_ms) {
    if (pen->is_calm) {
        return WHOLE;
    }
    pen_progress(pen, start_ms, duration_ms);
    return ease(curve, pen->time_ms - start_ms, duration_ms);
}

int32_t pen_phase(Pen *pen, int32_t period_ms) {
    const Nook *game = pen->game;
    if (pen->is_calm ||
        (!is_running(game, TIMER_IDLE) && pen->time_ms >= game->stir.scene_ms + IDLE_MS)) {
        return 0;
    }
    pen->next_ms = least(pen->next_ms, pen->time_ms + BREATHING_STEP_MS);
    return (int32_t)(pen->time_ms % period_ms * WHOLE_TURN / period_ms);
}

int32_t pen_pulse(Pen *pen) {
    return (sine(pen_phase(pen, SECOND_MS)) + WHOLE) / 2;
}

/* ---- Places ----------------------------------------------------------------------------- */

Vector pen_point(const Pen *pen, Vector on_board) {
    return to_screen(pen->game, pen->shot, on_board);
}

Area pen_board(const Pen *pen) {
    return (Area){pen_point(pen, (Vector){0, 0}), pen_point(pen, pen->cut->board)};
}

Area pen_screen(const Pen *pen) {
    return (Area){{0, 0}, pen->game->camera.size};
}

Look pen_flat(const Pen *pen, Pose pose) {
    return (Look){{pen_point(pen, pose.at), pose.angle}, pen->shot.zoom, WHOLE, 0, 0};
}

int32_t scatter(int64_t seed, int index, int32_t count) {
    Dice dice = {(uint64_t)seed * 4099 + (uint64_t)index};
    return dice_below(&dice, (int)greatest(count, 1));
}

/* ---- Marks ------------------------------------------------------------------------------ */

/* One that cannot be seen, or has no room, is written to a spare place past the last. */
static escape_mark *add_mark(Pen *pen, int shape, Vector at, uint32_t colour) {
    bool counts = (colour & 0xFF) != 0 && pen->mark_count < MOST_MARKS;
    escape_mark *mark = &pen->marks[counts ? pen->mark_count++ : MOST_MARKS];
    *mark = (escape_mark){.shape = shape, .colour = colour, .x = at.x, .y = at.y, .text = ""};
    return mark;
}

static escape_mark *add_sized(Pen *pen, int shape, Vector at, Vector size, uint32_t colour) {
    escape_mark *mark = add_mark(pen, shape, at, colour);
    mark->width = size.x;
    mark->height = size.y;
    return mark;
}

escape_mark *mark_outline(Pen *pen, int piece, Look look, uint32_t colour, int32_t stroke) {
    escape_mark *mark = add_mark(pen, ESCAPE_MARK_OUTLINE, look.pose.at, colour);
    mark->number = piece;
    mark->angle = look.pose.angle;
    mark->scale = look.scale;
    mark->stroke = stroke;
    return mark;
}

escape_mark *mark_piece(Pen *pen, int piece, Look look, int bevel) {
    escape_mark *mark = mark_outline(pen, piece, look, tint(WHITE, look.opacity), 0);
    mark->shape = ESCAPE_MARK_PIECE;
    mark->detail = bevel;
    return mark;
}

escape_mark *mark_picture(Pen *pen, Area area, int32_t opacity) {
    escape_mark *mark = add_sized(pen, ESCAPE_MARK_PICTURE, area_middle(area),
                                  minus(area.last, area.first), tint(WHITE, opacity));
    mark->scale = WHOLE;
    return mark;
}

escape_mark *mark_box(Pen *pen, Area area, uint32_t colour, int32_t radius) {
    escape_mark *mark =
        add_sized(pen, ESCAPE_MARK_BOX, area_middle(area), minus(area.last, area.first), colour);
    mark->detail = (int32_t)least(radius, least(mark->width, mark->height) / 2);
    return mark;
}

escape_mark *mark_disc(Pen *pen, Vector at, int32_t width, uint32_t colour) {
    return add_sized(pen, ESCAPE_MARK_DISC, at, (Vector){width, width}, colour);
}

escape_mark *mark_glow(Pen *pen, Vector at, int32_t width, uint32_t colour) {
    return add_sized(pen, ESCAPE_MARK_GLOW, at, (Vector){width, width}, colour);
}

escape_mark *mark_line(Pen *pen, Vector from, Vector to, uint32_t colour, int32_t stroke) {
    escape_mark *mark = add_sized(pen, ESCAPE_MARK_LINE, from, minus(to, from), colour);
    mark->stroke = stroke;
    return mark;
}

escape_mark *mark_star(Pen *pen, Vector at, int32_t width, uint32_t colour, int point_count) {
    int32_t notches = share_of(width, PERCENT(point_count == 5 ? 48 : 30));
    escape_mark *mark = add_sized(pen, ESCAPE_MARK_STAR, at, (Vector){width, notches}, colour);
    mark->number = point_count;
    return mark;
}

escape_mark *mark_text(Pen *pen, Vector at, int32_t height, uint32_t colour, const char *text) {
    escape_mark *mark =
        add_sized(pen, ESCAPE_MARK_TEXT, at, (Vector){pen->game->camera.size.x, height}, colour);
    mark->text = words_translate(&pen->words, text);
    return mark;
}

void mark_halo(Pen *pen, int piece, Look look, Colour colour, int32_t strength) {
    bool is_bold = pen->game->comforts.has_high_contrast;
    int32_t opacity = share_of(strength, PERCENT(is_bold ? 130 : 90));
    mark_outline(pen, piece, look, tint(colour, opacity), 0)->detail =
        blend(LEAST_HALO, MOST_HALO, strength);
    mark_outline(pen, piece, look, tint(colour, opacity), (is_bold ? 9 : 5) * FINE);
}

void mark_label(Pen *pen, Vector at, Colour colour, const char *text, int32_t opacity) {
    text = words_translate(&pen->words, text);
    Vector reach = vector((int64_t)strlen(text) * LABEL_SIZE / 4 + LABEL_SIZE, LABEL_SIZE * 7 / 8);
    Vector last = minus(pen->game->camera.size, reach);
    at = kept_within(at, reach, vector(greatest(last.x, reach.x), last.y));
    Area pill = {minus(at, reach), plus(at, reach)};
    mark_box(pen, pill, tint(LABEL_GROUND, share_of(opacity, PERCENT(88))), reach.y);
    mark_box(pen, pill, tint(colour, opacity), reach.y)->stroke = PIXELS(2);
    mark_text(pen, at, LABEL_SIZE, tint(WHITE, opacity), text)->width = 2 * reach.x - LABEL_SIZE;
}
