/* The tray, and the pieces in it. */
#include "nook/draw/draw.h"

enum {
    SIMILAR_COLOURS = 2,
    LEAN = WHOLE / 6,
    RAIL = PIXELS(8),
    GRAIN_STREAKS = 12,
    DEAL_MS = 400,
    DEAL_STEP_MS = 35
};

static bool is_like_hovered(const Nook *game, int piece) {
    int hovered = game->focus.hovered;
    return hovered != NO_PIECE && hovered != piece && place_of(game, hovered) == PLACE_TRAY &&
           swatch_is_whole(&game->swatch) && !has_option(game, OPTION_NO_SUGGESTIONS) &&
           colours_apart(game->order.colours[piece], game->order.colours[hovered]) <=
               SIMILAR_COLOURS;
}

/* Each kind of emphasis has its own shape, so none depends on colour. */
static void draw_emphasis(Pen *pen, int piece, Look look) {
    const Nook *game = pen->game;
    const Palette *palette = &pen->palette;
    int32_t side = tray_height(game);
    if (piece == lesson_piece(game) && look.glow == 0) {
        mark_halo(pen, piece, look, palette->gold, PERCENT(45) + pen_pulse(pen) * 55 / 100);
    } else if (is_suggested(game, piece) && !game->flow.is_lesson) {
        mark_glow(pen, look.pose.at, side * 6 / 5, tint(palette->gold, PERCENT(55)));
        Vector corner = plus(look.pose.at, (Vector){side * 2 / 5, -side * 2 / 5});
        mark_star(pen, corner, side / 6, tint(palette->gold, WHOLE), 4);
    } else if (is_like_hovered(game, piece)) {
        mark_glow(pen, look.pose.at, side * 6 / 5, tint(palette->hover, PERCENT(50)));
    }
    if (cut_shape_of(pen->cut, piece) != SHAPE_MIDDLE && !has_option(game, OPTION_PLAIN_EDGES) &&
        cut_has_middle(pen->cut)) {
        Vector foot = {look.pose.at.x, game->camera.size.y - PIXELS(7)};
        Vector half = {side / 6, 0};
        mark_line(pen, minus(foot, half), plus(foot, half), tint(palette->warning, PERCENT(70)),
                  PIXELS(3));
    }
}

static Vector lean_to_pointer(const Nook *game, Look look) {
    Vector reach = {tray_height(game) / 2, tray_height(game) / 2};
    Vector way = minus(game->recogniser.last.at, look.pose.at);
    return times(kept_within(way, times(reach, -1, 1), reach), share_of(look.glow, LEAN), WHOLE);
}

static void draw_tray_piece(Pen *pen, int piece, int slot) {
    const Nook *game = pen->game;
    Look look = moving_look(pen, piece);
    int32_t dealt =
        pen_ease(pen, CURVE_OUT_BACK, game->stir.scene_ms + (int64_t)slot * DEAL_STEP_MS, DEAL_MS);
    look.pose.at.y += share_of(tray_height(game), WHOLE - dealt);
    if (piece == game->focus.hovered && piece != game->focus.chosen && !pen->is_calm) {
        look.pose.at = plus(look.pose.at, lean_to_pointer(game, look));
    }
    look.lift = (int32_t)greatest(look.lift, PIXELS(4));
    draw_emphasis(pen, piece, look);
    draw_shadow(pen, piece, look);
    if (piece == game->focus.hovered) {
        for (int ring = 0; ring < 2; ring++) {
            int32_t age = (pen_phase(pen, 1400) / (WHOLE_TURN / 256) + ring * 128) % 256 * 256;
            mark_disc(pen, look.pose.at, share_of(tray_height(game), PERCENT(80) + age / 2),
                      tint(pen->palette.magnetic, share_of(look.glow, (WHOLE - age) / 2)))
                ->stroke = PIXELS(2);
        }
    }
    draw_glow(pen, piece, look);
    draw_loose(pen, piece, look);
}

static void draw_scroll_bar(Pen *pen, int32_t scroll) {
    const Nook *game = pen->game;
    int64_t longest = tray_longest_scroll(game);
    int64_t width = game->camera.size.x;
    if (longest > 0) {
        int64_t length = greatest(width * width / (longest + width), PIXELS(24));
        Vector from = vector((width - length) * scroll / longest, tray_top(game) + RAIL / 2);
        mark_line(pen, from, plus(from, vector(length, 0)), tint(pen->palette.ink, PERCENT(65)),
                  PIXELS(3));
    }
}

/* A dark well, under a rail that catches the light. */
static void draw_wood(Pen *pen, int32_t top) {
    Vector size = pen->game->camera.size;
    int32_t floor = top + RAIL;
    mark_box(pen, (Area){{0, floor}, size}, tint(pen->palette.tray, WHOLE), 0);
    mark_box(pen, (Area){{0, top}, {size.x, floor}}, tint(pen->palette.wood, WHOLE), 0);
    mark_box(pen, (Area){{0, top}, {size.x, top + FINE}}, tint(pen->palette.ink, PERCENT(35)), 0);
    if (is_table_plain(pen->game)) {
        return;
    }
    for (int band = 1; band <= 2; band++) {
        mark_box(pen, (Area){{0, floor}, {size.x, floor + band * PIXELS(3)}},
                 tint(BLACK, PERCENT(16)), 0);
    }
    for (int streak = 0; streak < GRAIN_STREAKS; streak++) {
        int32_t y = blend(floor + RAIL, size.y, (int64_t)WHOLE * streak / GRAIN_STREAKS);
        int32_t x = scatter(10, streak, size.x) - size.x / 4;
        mark_box(pen, (Area){{x, y}, {x + size.x / 4 + scatter(11, streak, size.x / 2), y + FINE}},
                 tint(pen->palette.wood, PERCENT(28)), 0);
    }
}

void draw_tray(Pen *pen) {
    const Nook *game = pen->game;
    Vector size = game->camera.size;
    int32_t top = tray_top(game);
    int32_t scroll = tray_scroll_at(game, pen->time_ms);
    if (game->tray.from != game->tray.to) {
        pen_progress(pen, game->tray.moved_ms, CAMERA_MS);
    }
    /* The table recedes a little while the tray has the player's attention. */
    for (int band = 1; band <= 3; band++) {
        int32_t depth = band * (game->tray.is_awake ? 12 : 3) * FINE;
        mark_box(pen, (Area){{0, top - depth}, {size.x, top}}, tint(BLACK, PERCENT(7)), 0);
    }
    draw_wood(pen, top);
    draw_scroll_bar(pen, scroll);

    int first = (int)greatest(scroll / tray_height(game) - 2, 0);
    int end = (int)least(first + size.x / tray_height(game) + 5, game->order.tray_count);
    for (int layer = 0; layer < 2; layer++) {
        for (int rank = first; rank < end; rank++) {
            int piece = game->order.loose[rank];
            bool is_raised = piece == game->focus.hovered || piece == game->focus.chosen;
            if (!is_airborne(pen, piece) && is_raised == (layer == 1)) {
                draw_tray_piece(pen, piece, rank - first);
            }
        }
    }
}
