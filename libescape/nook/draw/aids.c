/* What is drawn over the table to keep the player informed. */
#include "nook/draw/draw.h"
#include "nook/input/input.h"

enum {
    BAR_HEIGHT = PIXELS(5),
    RING_WIDTH = PIXELS(56),
    /* A ring for every short press would only flicker. */
    RING_DELAY_MS = 150,
    SOUND_PULSE_MS = 400
};

static void draw_progress(Pen *pen) {
    const Nook *game = pen->game;
    int64_t width = game->camera.size.x;
    int64_t after = width * game->layout.placed_count / pen->cut->piece_count;
    int64_t before = width * game->stir.placed_before / pen->cut->piece_count;
    if (game->stir.scored_ms != 0 && before != after) {
        after = blend(before, after,
                      pen_ease(pen, CURVE_OUT_CUBIC, game->stir.scored_ms + SETTLE_MS,
                               CELEBRATION_MS - SETTLE_MS));
    }
    mark_box(pen, (Area){{0, 0}, vector(width, BAR_HEIGHT)}, tint(BLACK, PERCENT(25)), 0);
    if (after > 0) {
        mark_box(pen, (Area){{0, 0}, vector(after, BAR_HEIGHT)}, tint(pen->palette.gold, WHOLE), 0);
    }
}

static Area on_map(const Nook *game, Area area) {
    Shot shot = map_shot(game);
    Area map = map_area(game);
    return (Area){kept_within(to_screen(game, shot, area.first), map.first, map.last),
                  kept_within(to_screen(game, shot, area.last), map.first, map.last)};
}

static void draw_map(Pen *pen) {
    const Nook *game = pen->game;
    Area map = area_grown(map_area(game), PIXELS(4));
    mark_box(pen, map, tint(pen->palette.cloth, PERCENT(94)), PIXELS(6));
    mark_box(pen, map, tint(pen->palette.ink, PERCENT(60)), PIXELS(6))->stroke = FINE;
    mark_picture(pen, on_map(game, (Area){{0, 0}, pen->cut->board}), PERCENT(45));
    for (int piece = 0; piece < pen->cut->piece_count; piece++) {
        if (place_of(game, piece) == PLACE_TRAY) {
            continue;
        }
        Vector at = game->survey.poses[piece].at;
        Vector half = times(cut_size_of(pen->cut, piece), 2, 5);
        bool is_placed = place_of(game, piece) == PLACE_BOARD;
        mark_box(pen, on_map(game, (Area){minus(at, half), plus(at, half)}),
                 tint(is_placed ? pen->palette.success : pen->palette.ink, PERCENT(80)), 0);
    }
    Vector corner = {game->camera.size.x, tray_top(game)};
    Area view = {to_board(game, pen->shot, (Vector){0, 0}), to_board(game, pen->shot, corner)};
    mark_box(pen, on_map(game, view), tint(pen->palette.hover, WHOLE), 0)->stroke = PIXELS(2);
}

static void frame_cells(Pen *pen, int column, int row, int column_count) {
    Vector cell = pen->cut->cell;
    Vector first = vector((int64_t)column * cell.x, (int64_t)row * cell.y);
    Area area = {pen_point(pen, first),
                 pen_point(pen, plus(first, vector((int64_t)column_count * cell.x, cell.y)))};
    mark_box(pen, area, tint(BLACK, PERCENT(70)), PIXELS(4))->stroke = PIXELS(7);
    mark_box(pen, area, tint(pen->palette.gold, WHOLE), PIXELS(4))->stroke = PIXELS(4);
}

static void draw_scan(Pen *pen) {
    static const char *const LABELS[] = {[OFFER_OTHER_PIECES] = TEXT("Other pieces"),
                                         [OFFER_MENU] = TEXT("Menu"),
                                         [OFFER_BACK] = TEXT("Back")};
    const Nook *game = pen->game;
    ScanItem offer = scan_offer(game);
    Vector place = {game->camera.size.x / 2, tray_top(game) - PIXELS(24)};
    if (scan_is_resting(game)) {
        mark_label(pen, place, pen->palette.gold, TEXT("Press to go on"), WHOLE);
    } else if (offer == OFFER_ROW) {
        frame_cells(pen, 0, game->scan.item, pen->cut->columns);
    } else if (offer == OFFER_CELL) {
        frame_cells(pen, game->scan.item, game->focus.row, 1);
    } else if (offer != OFFER_PIECE) {
        mark_label(pen, place, pen->palette.gold, LABELS[offer], WHOLE);
    }
}

static void draw_chevron(Pen *pen, Vector at, int way) {
    Vector tip = plus(at, pixels((int64_t)6 * way, 0));
    for (int arm = -1; arm <= 1; arm += 2) {
        mark_line(pen, tip, plus(tip, pixels((int64_t)-12 * way, (int64_t)13 * arm)),
                  tint(pen->palette.gold, WHOLE), PIXELS(4));
    }
}

static void draw_shortcut(Pen *pen, Shortcut shortcut) {
    static const char *const LABELS[SHORTCUT_COUNT] = {[SHORTCUT_HINT] = TEXT("Hint"),
                                                       [SHORTCUT_UNDO] = TEXT("Undo"),
                                                       [SHORTCUT_TURN] = TEXT("Turn")};
    Area area = area_grown(shortcut_area(pen->game, shortcut), -PIXELS(2));
    mark_box(pen, area, tint(LABEL_GROUND, PERCENT(92)), PIXELS(10));
    mark_box(pen, area, tint(pen->palette.gold, PERCENT(70)), PIXELS(10))->stroke = PIXELS(2);
    if (LABELS[shortcut] != NULL) {
        mark_text(pen, area_middle(area), PIXELS(20), tint(WHITE, WHOLE), LABELS[shortcut])->width =
            area.last.x - area.first.x;
    } else {
        draw_chevron(pen, area_middle(area), shortcut == SHORTCUT_LATER ? 1 : -1);
    }
}

/* It fills as the wait runs out. */
static void draw_ring(Pen *pen, int wait, int64_t span_ms, Vector at, Colour colour) {
    int64_t end_ms = pen->game->recogniser.waits[wait];
    int32_t age = end_ms != 0 ? pen_progress(pen, end_ms - span_ms, (int32_t)span_ms) : -1;
    if (age > 0) {
        mark_disc(pen, at, RING_WIDTH, tint(BLACK, PERCENT(30)))->stroke = PIXELS(7);
        escape_mark *arc = mark_disc(pen, at, RING_WIDTH, tint(colour, PERCENT(90)));
        arc->stroke = PIXELS(4);
        arc->angle = (int32_t)greatest(share_of(WHOLE_TURN, age), 1);
    }
}

static void draw_pointer(Pen *pen) {
    const Nook *game = pen->game;
    const Recogniser *recogniser = &game->recogniser;
    int64_t patience = game->comforts.has_extended_timing ? EXTENDED_PATIENCE : 1;
    if (recogniser->contact == CONTACT_PRESS) {
        draw_ring(pen, WAIT_LONG_PRESS, LONG_PRESS_MS * patience - RING_DELAY_MS,
                  recogniser->last.at, WHITE);
    }
    draw_ring(pen, WAIT_DWELL, DWELL_MS * patience - RING_DELAY_MS, recogniser->last.at,
              pen->palette.hover);
    /* A ring closes on a tap for as long as another would make it a double. */
    int64_t end_ms = recogniser->waits[WAIT_TAPS];
    int32_t span_ms = (int32_t)(DOUBLE_TAP_MS * patience);
    int32_t age = end_ms != 0 ? pen_progress(pen, end_ms - span_ms, span_ms) : -1;
    if (age >= 0) {
        mark_disc(pen, recogniser->tap_at, blend(PIXELS(40), PIXELS(6), age),
                  tint(WHITE, PERCENT(60)))
            ->stroke = PIXELS(2);
    }
    bool wants_ring = game->comforts.has_high_contrast || has_option(game, OPTION_POINTER_RING);
    if (wants_ring && recogniser->last.time_ms != 0) {
        mark_disc(pen, recogniser->last.at, PIXELS(30), tint(BLACK, WHOLE))->stroke = PIXELS(7);
        mark_disc(pen, recogniser->last.at, PIXELS(30), tint(pen->palette.gold, WHOLE))->stroke =
            PIXELS(3);
    }
}

/* In precision, a cross-hair shows the piece's distance from its place three times as large. */
static void draw_sights(Pen *pen) {
    const Magnet *magnet = &pen->game->magnet;
    Vector berth = pen_point(pen, magnet->berth.pose.at);
    Vector off = minus(pen_point(pen, magnet->pose.at), berth);
    mark_outline(pen, pen->game->hand.piece, pen_flat(pen, magnet->berth.pose),
                 tint(pen->palette.hover, WHOLE), PIXELS(2));
    mark_disc(pen, berth, 6 * share_of(SNAP_DISTANCE, pen->shot.zoom), tint(WHITE, WHOLE))->stroke =
        PIXELS(2);
    mark_disc(pen, plus(berth, times(off, 3, 1)), PIXELS(8), tint(pen->palette.hover, WHOLE));
}

/* The rim pulses with each sound. For the hum it glows steadily, as flashing so fast is unsafe. */
static void draw_sounds(Pen *pen) {
    const Nook *game = pen->game;
    int64_t sounded_ms = game->stir.sounded_ms;
    int32_t age = sounded_ms != 0 ? pen_progress(pen, sounded_ms, SOUND_PULSE_MS) : -1;
    int64_t strength =
        greatest(age >= 0 ? WHOLE - age : 0, is_holding(game) ? game->magnet.closeness : 0);
    mark_box(pen, pen_screen(pen), tint(pen->palette.gold, (int32_t)strength / 2), 0)->stroke =
        PIXELS(16);
}

void draw_aids(Pen *pen) {
    const Nook *game = pen->game;
    draw_progress(pen);
    if (game->focus.shows_map) {
        draw_map(pen);
    }
    for (Shortcut shortcut = SHORTCUT_EARLIER; shortcut < SHORTCUT_COUNT; shortcut++) {
        if (shortcut_is_shown(game, shortcut)) {
            draw_shortcut(pen, shortcut);
        }
    }
    if (game->hand.is_precise) {
        draw_sights(pen);
    }
    if (scan_is_on(game)) {
        draw_scan(pen);
    }
    if (game->focus.stray != NO_PIECE) {
        Area edge = area_grown((Area){{0, 0}, {game->camera.size.x, tray_top(game)}}, -PIXELS(10));
        Vector at = kept_within(pen_point(pen, game->survey.poses[game->focus.stray].at),
                                edge.first, edge.last);
        mark_glow(pen, at, PIXELS(90), tint(pen->palette.warning, WHOLE / 2 + pen_pulse(pen) / 2));
    }
    draw_pointer(pen);
    if (has_option(game, OPTION_FLASHES)) {
        draw_sounds(pen);
    }
}
