/* The short effects of a snap, a near miss and a tap on a placed piece. */
#include "nook/draw/draw.h"

enum {
    BURST_PARTICLES = 20,
    BURST_MS = 1000,
    SLOWEST_PARTICLE = PIXELS(100), /* a second */
    PARTICLE_RISE = PIXELS(100),    /* a second, each second */
    WIGGLE_MS = 300,
    WIGGLE = DEGREES(2),
    WAVE_STEP_MS = 70,
    WAVE_MS = 260,
    WAVE_STEPS = 3,
    SECTION_MS = 900,
    BOLT_STEPS = 6,
    CONNECTIONS_MS = 900
};

void draw_burst(Pen *pen, Vector at, int32_t radius, int64_t start_ms, Colour colour) {
    int32_t age = pen_progress(pen, start_ms, BURST_MS);
    for (int index = 0; index < BURST_PARTICLES && age >= 0; index++) {
        int32_t angle =
            index * (WHOLE_TURN / BURST_PARTICLES) + scatter(start_ms, index, DEGREES(12));
        int32_t speed = SLOWEST_PARTICLE + scatter(start_ms + 1, index, SLOWEST_PARTICLE);
        Vector place = plus(at, turned((Vector){radius + share_of(speed, age), 0}, angle));
        place.y -= share_of(share_of(PARTICLE_RISE / 2, age), age);
        uint32_t shade = tint(index % 3 == 0 ? WHITE : colour, WHOLE - share_of(age, age));
        int32_t width = blend(PIXELS(18), PIXELS(8), age);
        if (index % 2 == 0) {
            mark_star(pen, place, width, shade, 5)->angle = angle_wrapped(angle + age / 2);
        } else {
            mark_disc(pen, place, width / 2, shade);
        }
    }
}

void draw_bolt(Pen *pen, Vector from, Vector to, int64_t seed, int32_t opacity) {
    Vector aside = times(turned(minus(to, from), QUARTER_TURN), 1, 16);
    Vector last = from;
    for (int step = 1; step <= BOLT_STEPS; step++) {
        int swing = (step % 2 == 0 ? 1 : -1) * (40 + scatter(seed, step, 60));
        Vector next = between(from, to, (int64_t)WHOLE * step / BOLT_STEPS);
        next = step < BOLT_STEPS ? plus(next, times(aside, swing, 100)) : next;
        mark_line(pen, last, next, tint(pen->palette.gold, opacity / 2), PIXELS(7));
        mark_line(pen, last, next, tint(WHITE, opacity), PIXELS(2));
        last = next;
    }
}

static bool are_connected(const Nook *game, int piece, int other) {
    return place_of(game, piece) == PLACE_BOARD
               ? place_of(game, other) == PLACE_BOARD
               : layout_leader(&game->layout, piece) == layout_leader(&game->layout, other);
}

static void light_piece(Pen *pen, int piece, Colour colour, int64_t start_ms, int32_t duration_ms) {
    int32_t age = pen_progress(pen, start_ms, duration_ms);
    if (age >= 0) {
        mark_outline(pen, piece, look_of(pen->game, piece, pen->time_ms),
                     tint(colour, sine(share_of(WHOLE_TURN / 2, age)) * 2 / 5), 0);
    }
}

/* ---- A snap ----------------------------------------------------------------------------- */

static void draw_joints(Pen *pen, const Spark *spark, Look look) {
    const Nook *game = pen->game;
    int32_t flash = pen_progress(pen, spark->start_ms, SETTLE_MS);
    int32_t wiggle = pen->is_calm ? -1 : pen_progress(pen, spark->start_ms, WIGGLE_MS);
    int neighbours[MOST_NEIGHBOURS];
    int count = cut_neighbours(pen->cut, spark->piece, neighbours);
    for (int index = 0; index < count && wiggle >= 0; index++) {
        if (are_connected(game, spark->piece, neighbours[index]) && !is_complete(game)) {
            Look other = look_of(game, neighbours[index], pen->time_ms);
            int32_t swing = share_of(sine((int64_t)wiggle * 2 * FULL_TURN / FINE), WHOLE - wiggle);
            other.pose.angle = angle_wrapped(other.pose.angle + share_of(WIGGLE, swing));
            mark_piece(pen, neighbours[index], other, blend(200, 80, wiggle));
        }
    }
    for (int index = 0; index < count && flash >= 0; index++) {
        if (are_connected(game, spark->piece, neighbours[index])) {
            Vector other = look_of(game, neighbours[index], pen->time_ms).pose.at;
            mark_glow(pen, between(look.pose.at, other, WHOLE / 2),
                      share_of(cut_side(pen->cut), look.scale), tint(WHITE, WHOLE - flash));
        }
    }
    if (flash >= 0) {
        mark_outline(pen, spark->piece, look, tint(WHITE, WHOLE - flash), PIXELS(4));
    }
}

static bool is_in_section(const Nook *game, Feats feats, int piece) {
    const Cut *cut = &game->cut;
    int row = cut->cells[piece].row;
    if (has_bit(feats.bits, FEAT_BORDER)) {
        return cut_shape_of(cut, piece) != SHAPE_MIDDLE;
    }
    if (has_bit(feats.bits, FEAT_COLOUR)) {
        return hue_of(game->order.colours[piece]) == feats.hue;
    }
    return (has_bit(feats.bits, FEAT_ROW) && row == feats.row) ||
           (has_bit(feats.bits, FEAT_COLUMN) && cut_piece_in(cut, feats.column, row) == piece);
}

/* A glow spreads to the pieces near it, and gold runs along any section that it finishes. */
static void draw_wave(Pen *pen, const Spark *spark) {
    const Cut *cut = pen->cut;
    Cell cell = cut->cells[spark->piece];
    for (int other = 0; other < cut->piece_count; other++) {
        if (!are_connected(pen->game, spark->piece, other)) {
            continue;
        }
        int64_t steps =
            apart(cut->cells[other].column, cell.column) + apart(cut->cells[other].row, cell.row);
        int64_t start_ms = spark->start_ms + SETTLE_MS;
        if (is_in_section(pen->game, spark->feats, other)) {
            start_ms += steps * (SECTION_MS - WAVE_MS) / (cut->columns + cut->rows);
            light_piece(pen, other, pen->palette.gold, start_ms, 2 * WAVE_MS);
        } else if (steps <= WAVE_STEPS) {
            light_piece(pen, other, WHITE, start_ms + (steps - 1) * WAVE_STEP_MS, WAVE_MS);
        }
    }
}

/* Whether there is one to name. */
static bool name_greatest_feat(const Pen *pen, Feats feats, Words *words) {
    if (has_bit(feats.bits, FEAT_BORDER)) {
        WRITE(words, " · the whole border");
    } else if (has_bit(feats.bits, FEAT_COLOUR)) {
        WRITE(words, " · all the {1}", PHRASE(HUE_NAMES[feats.hue]));
    } else if (has_bit(feats.bits, FEAT_ROW)) {
        WRITE(words, " · a whole row");
    } else if (has_bit(feats.bits, FEAT_COLUMN)) {
        WRITE(words, " · a whole column");
    } else if (has_bit(feats.bits, FEAT_CORNER) && cut_has_middle(pen->cut)) {
        WRITE(words, " · a corner");
    } else {
        return false;
    }
    return true;
}

static void draw_points(Pen *pen, const Spark *spark, Vector at) {
    int32_t age = pen_progress(pen, spark->start_ms + SETTLE_MS, BURST_MS);
    if (age < 0 || spark->points == 0 || is_complete(pen->game)) {
        return;
    }
    int32_t eased = ease(CURVE_OUT_CUBIC, age, WHOLE / 2);
    Words *words = &pen->words;
    WRITE(words, "+{1}", NUMBER(share_of(spark->points, eased)));
    if (!name_greatest_feat(pen, spark->feats, words) && pen->game->tally.streak > 1 &&
        spark->piece == pen->game->focus.fitted) {
        WRITE(words, " · {1} in a row", NUMBER(pen->game->tally.streak));
    }
    mark_label(pen, minus(at, (Vector){0, share_of(PIXELS(26), eased)}), pen->palette.gold,
               words_finish(words), (int32_t)least((int64_t)(WHOLE - age) * 4, WHOLE));
}

static void draw_snap(Pen *pen, const Spark *spark) {
    Look look = look_of(pen->game, spark->piece, pen->time_ms);
    Vector at = look.pose.at;
    int32_t side = share_of(cut_side(pen->cut), pen->shot.zoom);
    int64_t start_ms = spark->start_ms + SETTLE_MS;
    draw_joints(pen, spark, look);
    draw_wave(pen, spark);
    int ring_count = has_bit(spark->feats.bits, FEAT_MANY) ? 3 : 1;
    for (int ring = 0; ring < ring_count; ring++) {
        int32_t age = pen_progress(pen, start_ms + (int64_t)ring * 90, CELEBRATION_MS - SETTLE_MS);
        if (age >= 0) {
            int32_t width = side + share_of(side + PIXELS(60), ease(CURVE_OUT_QUAD, age, WHOLE));
            mark_disc(pen, at, width, tint(WHITE, (WHOLE - age) * 4 / 5))->stroke =
                blend(PIXELS(5), FINE, age);
        }
    }
    bool is_special =
        has_bit(spark->feats.bits, FEAT_CORNER) || has_bit(spark->feats.bits, FEAT_MANY);
    draw_burst(pen, at, side / 2, start_ms, is_special ? pen->palette.gold : pen->palette.success);
    int32_t bolt = pen_progress(pen, spark->start_ms, WIGGLE_MS);
    if (has_bit(spark->feats.bits, FEAT_QUICK) && bolt >= 0 && !pen->is_calm) {
        Vector top = plus(at, (Vector){PIXELS(30), -side / 2 - PIXELS(70)});
        draw_bolt(pen, top, minus(at, (Vector){0, side / 3}), spark->start_ms, WHOLE - bolt);
    }
    draw_points(pen, spark, minus(at, (Vector){0, side / 2 + PIXELS(10)}));
}

/* ---- The others ------------------------------------------------------------------------- */

static bool needs_shapes(const Nook *game) {
    return game->comforts.has_patterns || game->comforts.has_high_contrast ||
           has_option(game, OPTION_VISION);
}

/* A mote runs from the piece to its place. Where red may not be seen, there is a cross too. */
static void draw_miss(Pen *pen, const Spark *spark) {
    Look look = look_of(pen->game, spark->piece, pen->time_ms);
    int32_t flash = pen_progress(pen, spark->start_ms, REJECTION_MS);
    int32_t way = pen_progress(pen, spark->start_ms + REJECTION_MS, GUIDANCE_MS - REJECTION_MS);
    if (flash >= 0) {
        mark_outline(pen, spark->piece, look, tint(pen->palette.error, WHOLE - flash / 2),
                     PIXELS(5));
    }
    for (int arm = -1; arm <= 1 && flash >= 0 && needs_shapes(pen->game); arm += 2) {
        Vector half = pixels(12, (int64_t)12 * arm);
        mark_line(pen, minus(look.pose.at, half), plus(look.pose.at, half), tint(WHITE, WHOLE),
                  PIXELS(9));
        mark_line(pen, minus(look.pose.at, half), plus(look.pose.at, half), tint(BLACK, WHOLE),
                  PIXELS(4));
    }
    if (way < 0 || spark->points == 0 || place_of(pen->game, spark->piece) != PLACE_TABLE ||
        is_held(pen->game, spark->piece)) {
        return;
    }
    Vector to = pen_point(pen, spark->pose.at);
    int32_t opacity = (int32_t)least((int64_t)(WHOLE - way) * 4, WHOLE);
    mark_outline(pen, spark->piece, pen_flat(pen, spark->pose), tint(pen->palette.success, opacity),
                 PIXELS(3));
    mark_line(pen, look.pose.at, to, tint(WHITE, opacity), PIXELS(2));
    mark_disc(pen, between(look.pose.at, to, way * 2 % WHOLE), PIXELS(11),
              tint(pen->palette.success, opacity));
    if (pen->game->flow.is_practice) {
        Vector lying = pen->game->survey.poses[spark->piece].at;
        mark_label(
            pen, minus(to, pixels(0, 40)), pen->palette.success,
            SAY(&pen->words, "{1} to go", NUMBER(distance_between(lying, spark->pose.at) / FINE)),
            opacity);
    }
}

static void draw_connections(Pen *pen, const Spark *spark) {
    int neighbours[MOST_NEIGHBOURS];
    light_piece(pen, spark->piece, WHITE, spark->start_ms, CONNECTIONS_MS);
    int32_t age = pen_progress(pen, spark->start_ms, CONNECTIONS_MS);
    for (int left = cut_neighbours(pen->cut, spark->piece, neighbours); left > 0 && age >= 0;
         left--) {
        int other = neighbours[left - 1];
        if (are_connected(pen->game, spark->piece, other)) {
            mark_outline(pen, other, look_of(pen->game, other, pen->time_ms),
                         tint(pen->palette.selection, WHOLE - share_of(age, age)), PIXELS(3));
        }
    }
}

void draw_sparks(Pen *pen) {
    for (int index = 0; index < SPARK_COUNT; index++) {
        const Spark *spark = &pen->game->stir.sparks[index];
        if (pen->time_ms >= spark->start_ms + 2 * (int64_t)BURST_MS) {
            continue;
        }
        if (spark->kind == SPARK_SNAP && place_of(pen->game, spark->piece) != PLACE_TRAY) {
            draw_snap(pen, spark);
        } else if (spark->kind == SPARK_MISS) {
            draw_miss(pen, spark);
        } else if (spark->kind == SPARK_CONNECTIONS) {
            draw_connections(pen, spark);
        }
    }
}
