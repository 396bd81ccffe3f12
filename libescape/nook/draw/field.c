/* The magnet made visible, and the guides that show where a piece belongs. */
#include "nook/draw/draw.h"

enum {
    DASH = PIXELS(7),
    BEND = 40,
    INFLOW_LINES = 20,
    FLOW_MS = 500,
    ORBIT_PARTICLES = 30,
    ORBIT_MS = 2000,
    TRAIL_MS = 380,
    TRAIL_FULL_SPEED = PIXELS(900),
    PATTERN_AFTER_MISSES = 2
};

static int32_t side_of(const Pen *pen) {
    return share_of(cut_side(pen->cut), pen->shot.zoom);
}

/* Its dashes flow towards `to`. */
static void draw_field_line(Pen *pen, Vector from, Vector to, int32_t bend, int32_t strength) {
    int64_t flown = (int64_t)pen_phase(pen, FLOW_MS) * WHOLE / WHOLE_TURN;
    int32_t opacity = blend(PERCENT(30), PERCENT(95), strength);
    escape_mark *mark = mark_line(pen, from, to, tint(pen->palette.magnetic, opacity), PIXELS(2));
    mark->angle = bend;
    mark->detail = DASH;
    mark->scale = share_of(2 * (int64_t)DASH, WHOLE - flown);
}

/* Near its place, a piece hides whatever runs from its middle. So these come in from all round the
 * place, and the nearer it is, the more of them and the brighter. */
static void draw_inflow(Pen *pen, Vector centre, int32_t strength) {
    int32_t inner = side_of(pen) * 2 / 3;
    int32_t outer = inner + side_of(pen) / 3 + PIXELS(24);
    for (int line = 0; line < INFLOW_LINES; line++) {
        int32_t angle = line * (WHOLE_TURN / INFLOW_LINES);
        int64_t share = line % 2 == 0 ? strength : 2 * (int64_t)strength - WHOLE;
        if (share > 0) {
            draw_field_line(pen, plus(centre, turned((Vector){outer, 0}, angle)),
                            plus(centre, turned((Vector){inner, 0}, angle + DEGREES(14))), BEND,
                            (int32_t)share);
        }
    }
}

static void draw_ghost(Pen *pen, int piece, Pose pose, int32_t strength) {
    Look look = pen_flat(pen, pose);
    look.opacity = share_of(strength, PERCENT(42));
    mark_outline(pen, piece, look, tint(pen->palette.success, share_of(strength, PERCENT(45))), 0)
        ->detail = PIXELS(12);
    mark_piece(pen, piece, look, 0);
    mark_outline(pen, piece, look, tint(pen->palette.selection, strength), PIXELS(3));
}

static void draw_arrowhead(Pen *pen, Vector from, Vector to, uint32_t colour, int32_t stroke) {
    int32_t length = distance_between(from, to);
    if (length < PIXELS(12)) {
        return;
    }
    Vector barb = times(minus(from, to), PIXELS(14), length);
    mark_line(pen, to, plus(to, turned(barb, DEGREES(30))), colour, stroke);
    mark_line(pen, to, plus(to, turned(barb, DEGREES(330))), colour, stroke);
}

static void draw_guide(Pen *pen, int piece) {
    Pose home = {cut_home(pen->cut, piece), 0};
    Vector from = look_of(pen->game, piece, pen->time_ms).pose.at;
    Vector to = pen_point(pen, home.at);
    draw_ghost(pen, piece, home, PERCENT(70) + pen_pulse(pen) * 3 / 10);
    if (!is_held(pen->game, piece) || pen->game->magnet.closeness == 0) {
        /* The magnet's colour is lost on the dark cloth without a pale edge. */
        uint32_t edge = tint(pen->palette.ink, PERCENT(70));
        mark_line(pen, from, to, edge, PIXELS(5));
        draw_arrowhead(pen, from, to, edge, PIXELS(7));
        for (int line = -1; line <= 1; line++) {
            draw_field_line(pen, from, to, line * BEND, line == 0 ? WHOLE : WHOLE / 2);
        }
        draw_arrowhead(pen, from, to, tint(pen->palette.magnetic, WHOLE), PIXELS(3));
    }
}

/* Where a chosen piece could go: an edge piece only along the rim, and a corner in a corner. */
static void draw_zones(Pen *pen, int piece) {
    const Nook *game = pen->game;
    Shape shape = cut_shape_of(pen->cut, piece);
    int32_t side = side_of(pen);
    for (int other = 0; other < pen->cut->piece_count && shape != SHAPE_MIDDLE; other++) {
        if (cut_shape_of(pen->cut, other) == shape && place_of(game, other) != PLACE_BOARD) {
            mark_disc(pen, pen_point(pen, cut_home(pen->cut, other)),
                      (int32_t)least(side / 3, PIXELS(22)),
                      tint(pen->palette.selection, PERCENT(45)));
        }
    }
    if (shape == SHAPE_MIDDLE) {
        Vector inset = times(pen->cut->cell, pen->shot.zoom, WHOLE);
        Area board = pen_board(pen);
        mark_box(pen, (Area){plus(board.first, inset), minus(board.last, inset)},
                 tint(pen->palette.selection, PERCENT(50)), PIXELS(6))
            ->stroke = PIXELS(2);
    }
}

static void draw_orbits(Pen *pen, Vector centre, int32_t strength) {
    int32_t phase = pen_phase(pen, ORBIT_MS);
    for (int index = 0; index < ORBIT_PARTICLES; index++) {
        int32_t life = angle_wrapped(phase + scatter(1, index, WHOLE_TURN));
        int32_t radius = share_of(side_of(pen), PERCENT(78 + scatter(2, index, 30))) + PIXELS(8);
        int32_t angle = scatter(3, index, WHOLE_TURN) + life / 4;
        Vector head = plus(centre, turned((Vector){radius, 0}, angle_wrapped(angle)));
        Vector tail = plus(centre, turned((Vector){radius, 0}, angle_wrapped(angle - DEGREES(3))));
        int32_t opacity = share_of(strength, sine(life / 2)) * 2 / 3;
        mark_line(pen, tail, head, tint(pen->palette.magnetic, opacity), PIXELS(3));
    }
}

static void draw_trail(Pen *pen) {
    const Stir *stir = &pen->game->stir;
    for (int index = 1; index < TRAIL_LENGTH && !pen->is_calm; index++) {
        const Sample *sample = &stir->trail[(stir->next_sample + index) % TRAIL_LENGTH];
        const Sample *before = &stir->trail[(stir->next_sample + index - 1) % TRAIL_LENGTH];
        int32_t age = before->time_ms != 0 ? pen_progress(pen, sample->time_ms, TRAIL_MS) : -1;
        if (age < 0) {
            continue;
        }
        Vector at = pen_point(pen, sample->at);
        int64_t speed = (int64_t)distance_between(at, pen_point(pen, before->at)) * SECOND_MS /
                        greatest(sample->time_ms - before->time_ms, 1);
        int32_t pace = (int32_t)(least(speed, TRAIL_FULL_SPEED) * WHOLE / TRAIL_FULL_SPEED);
        for (int mote = 0; mote < 2; mote++) {
            Vector aside = turned((Vector){share_of(side_of(pen) / 3, WHOLE / 3 + age), 0},
                                  scatter(sample->time_ms, mote, WHOLE_TURN));
            mark_star(pen, plus(at, aside),
                      share_of(blend(PIXELS(6), PIXELS(16), pace), WHOLE - age),
                      tint(mote == 0 ? pen->palette.gold : WHITE, WHOLE - age), 4);
        }
    }
}

static void draw_return_trails(Pen *pen) {
    const Nook *game = pen->game;
    for (int index = 0; index < PASSAGE_COUNT && !pen->is_calm; index++) {
        const Passage *passage = &game->passages[index];
        for (int step = 1; step <= 6 && passage->state == ESCAPE_PIECE_RETURNING; step++) {
            Vector at = look_of(game, passage->piece, pen->time_ms - (int64_t)step * 18).pose.at;
            mark_disc(pen, at, (14 - step) * FINE,
                      tint(pen->palette.gold, PERCENT(70 - 10 * step)));
        }
    }
}

static void draw_precision_grid(Pen *pen) {
    const Nook *game = pen->game;
    Vector centre = game->magnet.berth.pose.at;
    int32_t reach = (cut_side(pen->cut) / PRECISION_GRID + 3) * PRECISION_GRID;
    for (int32_t step = -reach; step <= reach; step += PRECISION_GRID) {
        int32_t half = square_root((int64_t)reach * reach - (int64_t)step * step);
        uint32_t colour = tint(pen->palette.hover, PERCENT(step == 0 ? 80 : 24));
        mark_line(pen, pen_point(pen, plus(centre, (Vector){step, -half})),
                  pen_point(pen, plus(centre, (Vector){step, half})), colour, FINE);
        mark_line(pen, pen_point(pen, plus(centre, (Vector){-half, step})),
                  pen_point(pen, plus(centre, (Vector){half, step})), colour, FINE);
    }
}

static void draw_magnet(Pen *pen) {
    const Nook *game = pen->game;
    const Magnet *magnet = &game->magnet;
    int piece = game->hand.piece;
    Look look = look_of(game, piece, pen->time_ms);
    /* The reach of its own field. */
    int32_t reach = side_of(pen) * 3 / 2 + share_of(magnet_reach(game, piece), pen->shot.zoom);
    mark_glow(pen, look.pose.at, reach * 5 / 4,
              tint(pen->palette.magnetic, share_of(look.glow, PERCENT(30))));
    if (magnet->closeness == 0) {
        return;
    }
    Vector berth = pen_point(pen, magnet->berth.pose.at);
    int32_t strength = (int32_t)least((int64_t)magnet->closeness * 2 + WHOLE / 8, WHOLE);
    if (game->hand.is_precise) {
        draw_precision_grid(pen);
    }
    draw_ghost(pen, piece, magnet->berth.pose, strength);
    if (magnet->is_turned_wrong) {
        return;
    }
    draw_orbits(pen, berth, strength);
    if (!magnet->has_caught) {
        draw_inflow(pen, berth, strength);
    }
}

/* After more than one miss, the picture round the piece's home shows for a moment, and the
 * neighbours that it must match are outlined. */
static void draw_surroundings(Pen *pen, int piece, int32_t opacity) {
    int neighbours[MOST_NEIGHBOURS];
    for (int left = cut_neighbours(pen->cut, piece, neighbours); left > 0; left--) {
        int other = neighbours[left - 1];
        Look look = pen_flat(pen, (Pose){cut_home(pen->cut, other), 0});
        if (place_of(pen->game, other) == PLACE_BOARD) {
            mark_outline(pen, other, look, tint(pen->palette.gold, 2 * opacity), PIXELS(3));
        } else {
            look.opacity = opacity;
            mark_piece(pen, other, look, 0);
        }
    }
}

/* The guidance that follows a near miss. */
static void draw_way_home(Pen *pen, const Spark *spark) {
    int32_t age = pen_progress(pen, spark->start_ms, GUIDANCE_MS);
    if (spark->kind != SPARK_MISS || spark->points == 0 || age < 0 ||
        place_of(pen->game, spark->piece) != PLACE_TABLE) {
        return;
    }
    int32_t strength = (int32_t)least((int64_t)(WHOLE - age) * 4, WHOLE);
    if (pen->game->misses[spark->piece] >= PATTERN_AFTER_MISSES &&
        distance_between(spark->pose.at, cut_home(pen->cut, spark->piece)) == 0) {
        draw_surroundings(pen, spark->piece, strength / 2);
    }
    draw_ghost(pen, spark->piece, spark->pose,
               share_of(strength, PERCENT(75) + sine((int64_t)age * 3 * FULL_TURN / FINE) / 4));
    if (pen->game->focus.note != NOTE_TURN_IT) {
        draw_inflow(pen, pen_point(pen, spark->pose.at), strength);
    }
}

void draw_field(Pen *pen) {
    const Nook *game = pen->game;
    int chosen = game->focus.chosen;
    int guided = guided_piece(game);
    if (guided != NO_PIECE && !(is_held(game, guided) && game->magnet.has_caught)) {
        draw_guide(pen, guided);
    } else if (chosen != NO_PIECE && place_of(game, chosen) == PLACE_TRAY && !is_holding(game)) {
        draw_zones(pen, chosen);
    }
    for (int index = 0; index < SPARK_COUNT; index++) {
        if (game->stir.sparks[index].kind == SPARK_MISS) {
            draw_way_home(pen, &game->stir.sparks[index]);
        }
    }
    if (is_holding(game)) {
        draw_magnet(pen);
    }
    draw_trail(pen);
    draw_return_trails(pen);
}
