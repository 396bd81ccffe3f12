/* What is shown over the pieces to teach: the lesson's drag, the way to turn, and the joints. */
#include "nook/draw/draw.h"

enum {
    DEMONSTRATION_MS = 3000,
    /* The fingertip comes down for this long, and lifts for as long. */
    FINGER_REST_MS = 600,
    CARRY_MS = DEMONSTRATION_MS - 2 * FINGER_REST_MS,
    FINGERTIP = PIXELS(34),
    WAKE_STARS = 8,
    WAKE_STEP_MS = 45,
    /* The control point of a quarter circle is half of its chord away. */
    QUARTER_BEND = 128
};

/* ---- The lesson ------------------------------------------------------------------------- */

static int32_t carried_share(int64_t elapsed_ms) {
    return ease(CURVE_IN_OUT_QUAD, elapsed_ms - FINGER_REST_MS, CARRY_MS);
}

/* A fingertip carries a likeness of the piece home, again and again. */
static void demonstrate_drag(Pen *pen, int piece) {
    int64_t elapsed_ms = (int64_t)pen_phase(pen, DEMONSTRATION_MS) * DEMONSTRATION_MS / WHOLE_TURN;
    int64_t from_end_ms = least(elapsed_ms, DEMONSTRATION_MS - elapsed_ms);
    int32_t opacity = ease(CURVE_OUT_QUAD, from_end_ms, FINGER_REST_MS / 2);
    Look look = look_of(pen->game, piece, pen->time_ms);
    Vector from = look.pose.at;
    Vector to = pen_point(pen, cut_home(pen->cut, piece));
    int32_t share = carried_share(elapsed_ms);

    look.pose.at = between(from, to, share);
    look.scale = blend(look.scale, pen->shot.zoom, share);
    look.opacity = share_of(opacity, PERCENT(share > 0 ? 55 : 0));
    mark_piece(pen, piece, look, 0);
    for (int star = 1; star <= WAKE_STARS; star++) {
        int32_t earlier = carried_share(elapsed_ms - (int64_t)star * WAKE_STEP_MS);
        Vector aside = turned((Vector){star * PIXELS(3), 0}, scatter(9, star, WHOLE_TURN));
        mark_star(pen, plus(between(from, to, earlier), aside), PIXELS(22 - star),
                  tint(pen->palette.gold, earlier != share ? opacity : 0), 4);
    }
    mark_disc(pen, look.pose.at, FINGERTIP, tint(WHITE, opacity / 2));
    mark_disc(pen, look.pose.at, FINGERTIP, tint(BLACK, opacity / 2))->stroke = PIXELS(2);
}

/* ---- Turning ---------------------------------------------------------------------------- */

static void draw_curved_arrow(Pen *pen, Vector from, Vector to, int way, uint32_t colour,
                              int32_t stroke) {
    mark_line(pen, from, to, colour, stroke)->angle = way * QUARTER_BEND;
    Vector back = times(minus(from, to), PIXELS(16), greatest(distance_between(from, to), 1));
    for (int barb = -1; barb <= 1; barb += 2) {
        int32_t angle = angle_wrapped(DEGREES(45 * way + 32 * barb));
        mark_line(pen, to, plus(to, turned(back, angle)), colour, stroke);
    }
}

/* Two arrows go round the piece, the shorter way to upright. */
static void show_way_to_turn(Pen *pen, int piece, int32_t angle) {
    Look look = look_of(pen->game, piece, pen->time_ms);
    int way = turn_between(angle, 0) == -WHOLE_TURN / 2 || turn_between(angle, 0) > 0 ? 1 : -1;
    Vector radius = {share_of(cut_side(pen->cut), look.scale) * 4 / 5 + PIXELS(10), 0};
    int32_t sway = way * share_of(DEGREES(12), pen_pulse(pen));
    for (int half = 0; half < 2; half++) {
        int32_t middle = half * (WHOLE_TURN / 2) + sway;
        Vector from = plus(look.pose.at, turned(radius, angle_wrapped(middle - way * DEGREES(45))));
        Vector to = plus(look.pose.at, turned(radius, angle_wrapped(middle + way * DEGREES(45))));
        draw_curved_arrow(pen, from, to, way, tint(BLACK, PERCENT(60)), PIXELS(8));
        draw_curved_arrow(pen, from, to, way, tint(pen->palette.gold, WHOLE), PIXELS(4));
    }
}

/* ---- Joining ---------------------------------------------------------------------------- */

static bool would_join(const Nook *game, int other) {
    int partner = game->magnet.berth.partner;
    return partner == NO_PIECE
               ? place_of(game, other) == PLACE_BOARD
               : layout_leader(&game->layout, other) == layout_leader(&game->layout, partner);
}

/* As the magnet takes a piece, a stitch fades in across each side that will hold it. */
static void draw_stitches(Pen *pen) {
    const Nook *game = pen->game;
    int32_t opacity = WHOLE;
    if (is_running(game, TIMER_CAPTURE)) {
        opacity =
            pen_ease(pen, CURVE_LINEAR, game->moments.timers[TIMER_CAPTURE] - SNAP_MS, SNAP_MS);
    }
    Vector from = look_of(game, game->hand.piece, pen->time_ms).pose.at;
    int neighbours[MOST_NEIGHBOURS];
    for (int left = cut_neighbours(pen->cut, game->hand.piece, neighbours); left > 0; left--) {
        if (would_join(game, neighbours[left - 1])) {
            Vector to = look_of(game, neighbours[left - 1], pen->time_ms).pose.at;
            mark_line(pen, between(from, to, PERCENT(35)), between(from, to, PERCENT(65)),
                      tint(WHITE, opacity), PIXELS(3));
        }
    }
}

void draw_coaching(Pen *pen) {
    const Nook *game = pen->game;
    const Focus *focus = &game->focus;
    if (is_holding(game)) {
        if (game->magnet.has_caught) {
            draw_stitches(pen);
        } else if (game->magnet.is_turned_wrong && game->magnet.closeness > 0) {
            show_way_to_turn(pen, game->hand.piece, game->hand.aim.angle);
        }
    } else if (focus->note == NOTE_TURN_IT && focus->missed != NO_PIECE &&
               place_of(game, focus->missed) == PLACE_TABLE) {
        show_way_to_turn(pen, focus->missed, game->survey.poses[focus->missed].angle);
    } else if (lesson_piece(game) != NO_PIECE && game->layout.placed_count == 0 &&
               place_of(game, lesson_piece(game)) == PLACE_TRAY && can_drag(game)) {
        demonstrate_drag(pen, lesson_piece(game));
    }
}
