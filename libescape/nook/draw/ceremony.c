/* The table when it is not being played: the welcome, an offer, the finale and the rewards. */
#include "nook/draw/draw.h"

enum {
    DRIFT_MS = 40000,
    FINAL_MOMENT_MS = 500,
    TRANSFORMATION_MS = FINALE_MS - FINAL_MOMENT_MS,
    FADE_MS = 700,
    MOST_GLOWING = 150,
    RAY_COUNT = 18,
    /* The finished picture is drawn closer by this much, and back, very slowly. */
    DRIFT_PERCENT = 4,
    CLOSING_IN_MS = 9000,
    STAR_STEP_MS = 220,
    LEVEL_DELAY_MS = 700,
    LEVEL_MS = 1200,
    FLOURISH_MS = 4500,
    FLOURISH_COUNT = 36
};

/* ---- Before ----------------------------------------------------------------------------- */

void draw_welcome(Pen *pen) {
    Vector size = pen->game->camera.size;
    Vector centre = times(size, 1, 2);
    int32_t room = (int32_t)least(size.x, size.y);
    int32_t risen = pen_ease(pen, CURVE_OUT_QUAD, pen->game->stir.scene_ms, WELCOME_MS / 2);
    int32_t named = pen_ease(pen, CURVE_IN_OUT_QUAD, pen->game->stir.scene_ms + WELCOME_MS / 4,
                             WELCOME_MS * 3 / 4);
    int32_t phase = pen_phase(pen, DRIFT_MS);
    mark_glow(pen, centre, share_of(room, PERCENT(110) + sine((int64_t)phase * 10) / 16),
              tint(pen->palette.gold, share_of(risen, PERCENT(42))));

    int count = (int)least(pen->cut->piece_count, 4);
    int32_t scale =
        (int32_t)((int64_t)room * WHOLE / 4 / greatest(pen->cut->cell.x, pen->cut->cell.y));
    Look looks[4];
    for (int piece = 0; piece < count; piece++) {
        int32_t turn = phase + (piece < 2 ? 5 + 2 * piece : 7 - 2 * piece) * (QUARTER_TURN / 2);
        Vector way = turned((Vector){blend(WHOLE / 2, PERCENT(35), risen), 0}, angle_wrapped(turn));
        Vector at = plus(centre, (Vector){share_of(least(size.x, (int64_t)room * 4 / 3), way.x),
                                          share_of(room, way.y)});
        int32_t sway =
            share_of(DEGREES(14), sine((int64_t)phase * 5 + (int64_t)piece * QUARTER_TURN));
        looks[piece] = (Look){{at, angle_wrapped(sway)}, scale, risen, 0, 0};
        escape_mark *line = mark_line(pen, at, between(at, centre, PERCENT(55)),
                                      tint(pen->palette.ink, risen / 3), PIXELS(2));
        line->detail = PIXELS(7);
        line->angle = 60;
        line->scale = PIXELS(14) - pen_phase(pen, SECOND_MS) * 14 / FULL_TURN;
    }
    for (int piece = 0; piece < count; piece++) {
        mark_halo(pen, piece, looks[piece], pen->palette.magnetic, risen / 2);
        mark_piece(pen, piece, looks[piece], 255);
    }
    mark_text(pen, centre, room / 6, tint(pen->palette.ink, named), TEXT("Nook"));
}

void draw_offer(Pen *pen) {
    mark_picture(pen, pen_board(pen), WHOLE);
    for (int piece = 0; piece < pen->cut->piece_count; piece++) {
        Look look = pen_flat(pen, (Pose){cut_home(pen->cut, piece), 0});
        bool is_small = share_of(cut_side(pen->cut), look.scale) < PIXELS(40);
        mark_outline(pen, piece, look, tint(BLACK, PERCENT(is_small ? 28 : 40)),
                     is_small ? FINE : PIXELS(2));
    }
}

/* ---- The finale ------------------------------------------------------------------------- */

static void trace_edge(Pen *pen, int32_t share) {
    Area board = pen_board(pen);
    const Vector corners[] = {board.first,
                              {board.last.x, board.first.y},
                              board.last,
                              {board.first.x, board.last.y},
                              board.first};
    for (int side = 0; side < 4; side++) {
        int64_t done = clamp((int64_t)share * 4 - (int64_t)side * WHOLE, 0, WHOLE);
        Vector tip = between(corners[side], corners[side + 1], done);
        if (done > 0) {
            mark_line(pen, corners[side], tip, tint(pen->palette.gold, WHOLE), PIXELS(4));
        }
        if (done > 0 && done < WHOLE) {
            mark_glow(pen, tip, PIXELS(70), tint(WHITE, WHOLE));
        }
    }
}

/* A band of light crosses the pieces from corner to corner. Of many, only some are lit. */
static void glow_in_sequence(Pen *pen, int64_t start_ms) {
    const Cut *cut = pen->cut;
    int step = cut->piece_count / MOST_GLOWING + 1;
    for (int piece = 0; piece < cut->piece_count && !pen->is_calm; piece++) {
        Cell cell = cut->cells[piece];
        int64_t delay_ms = (int64_t)(cell.column + cell.row) * 350 / (cut->columns + cut->rows);
        int32_t age = pen_progress(pen, start_ms + delay_ms, 200);
        if (age >= 0 && scatter(4, piece, step) == 0) {
            mark_outline(pen, piece, look_of(pen->game, piece, pen->time_ms),
                         tint(WHITE, sine(share_of(WHOLE_TURN / 2, age)) * 2 / 5), 0);
        }
    }
}

/* It keeps still until the pieces have faded into it, or it would be seen double. */
static void draw_whole_picture(Pen *pen, int32_t opacity) {
    int64_t start_ms = pen->game->stir.scene_ms + FINAL_MOMENT_MS + FADE_MS;
    int32_t closing = pen->is_calm ? -1 : pen_progress(pen, start_ms, CLOSING_IN_MS);
    int32_t breath = pen->is_calm ? -1 : pen_progress(pen, start_ms, TRANSFORMATION_MS - FADE_MS);
    int32_t swell = breath >= 0 ? share_of(PIXELS(4), sine(share_of(WHOLE_TURN / 2, breath))) : 0;
    int32_t near =
        closing >= 0 ? (WHOLE - sine(share_of(WHOLE_TURN, closing) + QUARTER_TURN)) / 2 : 0;
    mark_picture(pen, area_grown(pen_board(pen), swell), opacity)->scale =
        WHOLE + share_of(PERCENT(DRIFT_PERCENT), near);
}

static void draw_light(Pen *pen, int32_t age) {
    Area board = pen_board(pen);
    Vector centre = area_middle(board);
    int32_t strength = sine(share_of(WHOLE_TURN / 2, age));
    int32_t reach = distance_between(board.first, board.last);
    escape_mark *rays = mark_star(pen, centre, blend(reach / 2, reach * 3 / 2, age),
                                  tint(pen->palette.gold, strength / 5), RAY_COUNT);
    rays->height = reach / 4;
    rays->angle = share_of(DEGREES(20), age);
    /* The shimmer. */
    for (int index = 0; index < 24; index++) {
        int32_t along = scatter(5, index, WHOLE);
        Vector at = {blend(board.first.x, board.last.x, along),
                     blend(board.first.y, board.last.y, scatter(6, index, WHOLE))};
        int64_t near = greatest(WHOLE - apart(blend(-WHOLE / 5, WHOLE * 6 / 5, age), along) * 5, 0);
        mark_star(pen, at, share_of(PIXELS(34), near), tint(WHITE, (int32_t)near), 4);
    }
}

void draw_finale(Pen *pen) {
    int64_t start_ms = pen->game->stir.scene_ms;
    glow_in_sequence(pen, start_ms);
    draw_whole_picture(pen, pen_ease(pen, CURVE_IN_OUT_QUAD, start_ms + FINAL_MOMENT_MS, FADE_MS));
    trace_edge(pen, pen_ease(pen, CURVE_IN_OUT_QUAD, start_ms, FINAL_MOMENT_MS));
    int32_t age = pen_progress(pen, start_ms + FINAL_MOMENT_MS, TRANSFORMATION_MS);
    if (age >= 0 && !pen->is_calm) {
        draw_light(pen, age);
    }
}

/* ---- The rewards ------------------------------------------------------------------------ */

/* What the stars and the figures are in proportion to: they must fit side by side. */
static int32_t band_height(const Nook *game) {
    return (int32_t)least(tray_height(game), game->camera.size.x / 6);
}

static void draw_stars(Pen *pen, Vector centre, int32_t width, int64_t start_ms) {
    for (int star = 0; star < MOST_STARS; star++) {
        Vector at = plus(centre, (Vector){(star - 1) * width * 9 / 8, 0});
        int64_t due_ms = start_ms + (int64_t)star * STAR_STEP_MS;
        mark_star(pen, at, width, tint(pen->palette.ink, PERCENT(45)), 5)->stroke = PIXELS(2);
        int32_t grown = pen_ease(pen, CURVE_BOUNCE, due_ms, CELEBRATION_MS);
        if (star < pen->game->rewards.stars && grown > 0) {
            mark_glow(pen, at, share_of(2 * (int64_t)width, grown),
                      tint(pen->palette.gold, PERCENT(35)));
            mark_star(pen, at, share_of(width, grown), tint(pen->palette.gold, WHOLE), 5);
        }
    }
}

/* Each flies in from its own side. */
static void draw_figure(Pen *pen, int place, const char *figure, const char *name,
                        int64_t start_ms) {
    const Nook *game = pen->game;
    int32_t height = band_height(game);
    int64_t width = game->camera.size.x;
    int side = place < 0 ? -1 : 1;
    int32_t column = (int32_t)least((width / 2 - height * 7 / 8) / 2, (int64_t)height * 3 / 2);
    int64_t x = width / 2 + (int64_t)side * (height * 7 / 8 - column / 2) + (int64_t)place * column;
    int32_t flown = pen_ease(pen, CURVE_SPRING, start_ms + (int64_t)(place + 2) * 90, 600);
    Vector at = {blend(x + side * width / 2, x, flown), tray_top(game) + height / 5};
    mark_text(pen, at, height / 4, tint(pen->palette.ink, flown), figure)->width = column;
    at.y += height / 4;
    mark_text(pen, at, (int32_t)greatest(height / 7, PIXELS(12)),
              tint(pen->palette.ink, flown * 3 / 4), name)
        ->width = column;
}

static void draw_figures(Pen *pen, int64_t start_ms) {
    const Tally *tally = &pen->game->tally;
    Words *words = &pen->words;
    draw_figure(pen, -2, SAY(words, "{1}", DURATION(tally->played_ms)), TEXT("time"), start_ms);
    draw_figure(pen, -1, SAY(words, "{1}", NUMBER(tally_pace(tally, &pen->game->design))),
                TEXT("pieces/min"), start_ms);
    draw_figure(pen, 1, SAY(words, "{1} %", NUMBER(tally_accuracy(tally))), TEXT("accuracy"),
                start_ms);
    draw_figure(pen, 2, SAY(words, "{1}", NUMBER(tally->best_streak)), TEXT("in a row"), start_ms);
}

/* It fills from where it stood, and starts again at each level that it passes. */
static void draw_level(Pen *pen, int64_t start_ms) {
    const Nook *game = pen->game;
    int32_t filled = pen_ease(pen, CURVE_IN_OUT_QUAD, start_ms + LEVEL_DELAY_MS, LEVEL_MS);
    int64_t before = experience_before(&game->profile, &game->rewards);
    int64_t experience = before + (game->profile.experience - before) * filled / WHOLE;
    int level = level_at((uint32_t)experience);
    int64_t share = (experience - experience_for(level)) * WHOLE /
                    (experience_for(level + 1) - experience_for(level));

    int32_t height = band_height(game);
    int32_t text_size = (int32_t)greatest(height / 7, PIXELS(12));
    Vector centre = {game->camera.size.x / 2, tray_top(game) + height * 4 / 5};
    Vector half = {height * 5 / 4, 0};
    Vector first = minus(centre, half);
    Vector last = plus(centre, half);
    mark_line(pen, first, last, tint(pen->palette.ink, PERCENT(22)), PIXELS(6));
    mark_line(pen, first, between(first, last, share), tint(pen->palette.gold, WHOLE), PIXELS(6));
    for (int next = 0; next <= 1; next++) {
        Vector aside = times((Vector){half.x + text_size * 3, 0}, next == 1 ? 1 : -1, 1);
        mark_text(pen, plus(centre, aside), text_size,
                  tint(pen->palette.ink, PERCENT(next == 1 ? 60 : 100)),
                  SAY(&pen->words, "Level {1}", NUMBER(level + next)))
            ->width = text_size * 4;
    }
}

/* Things that fall from the top, or rise from the foot, once each. */
static void draw_shower(Pen *pen, int64_t start_ms, int point_count, Colour colour, bool rises) {
    Vector size = pen->game->camera.size;
    for (int index = 0; index < FLOURISH_COUNT; index++) {
        int64_t seed = point_count + (int64_t)colour;
        int32_t age =
            pen_progress(pen, start_ms + scatter(seed, index, FLOURISH_MS / 2), FLOURISH_MS / 2);
        if (age < 0) {
            continue;
        }
        Vector at = {scatter(seed + 1, index, size.x) +
                         share_of(PIXELS(14), sine((int64_t)age * 2 + (int64_t)index * 9000)),
                     rises ? blend(size.y, size.y / 2, age) : share_of(size.y, age)};
        uint32_t shade = tint(colour, sine(share_of(WHOLE_TURN / 2, age)));
        int32_t width = (12 + scatter(seed + 2, index, 14)) * FINE;
        if (rises) {
            mark_glow(pen, at, 2 * width, shade);
        } else {
            escape_mark *star = mark_star(pen, at, width, shade, point_count);
            star->height = point_count == 2 ? width * 3 / 5 : star->height;
            star->angle = point_count == 2 ? 0 : angle_wrapped(age);
        }
    }
}

/* Diamonds for no mistakes, lightning and embers for speed, and more for a first or a hard one. */
static void draw_flourishes(Pen *pen, int64_t start_ms) {
    const Nook *game = pen->game;
    Area board = pen_board(pen);
    if (tally_is_perfect(&game->tally) && !game->flow.is_lesson) {
        draw_shower(pen, start_ms, 2, 0xD8F4FF, false);
    }
    if (tally_is_speedy(&game->tally, &game->design) && !game->flow.is_practice) {
        draw_shower(pen, start_ms, 0, pen->palette.warning, true);
        int32_t age = pen_progress(pen, start_ms, 700);
        if (age >= 0) {
            int32_t low = blend(board.first.y, board.last.y, PERCENT(70));
            draw_bolt(pen, (Vector){board.first.x + PIXELS(70), 0}, (Vector){board.first.x, low}, 1,
                      WHOLE - age);
            draw_bolt(pen, (Vector){board.last.x - PIXELS(70), 0}, (Vector){board.last.x, low}, 2,
                      WHOLE - age);
        }
    }
    if (has_bit(game->rewards.achievements, ACHIEVEMENT_FIRST) || game->flow.is_lesson) {
        draw_shower(pen, start_ms, 5, pen->palette.gold, false);
    }
    for (int burst = 0; burst < 10 && design_is_hard(&game->design); burst++) {
        Vector at = {blend(board.first.x, board.last.x, scatter(7, burst, WHOLE)),
                     blend(board.first.y, board.last.y, scatter(8, burst, WHOLE))};
        draw_burst(pen, at, 0, start_ms + (int64_t)burst * 350,
                   burst % 2 == 0 ? pen->palette.gold : pen->palette.magnetic);
    }
}

void draw_rewards(Pen *pen) {
    const Nook *game = pen->game;
    int64_t start_ms = game->stir.scene_ms + FINALE_MS;
    int32_t height = band_height(game);
    draw_whole_picture(pen, WHOLE);
    trace_edge(pen, WHOLE);
    if (!pen->is_calm) {
        draw_flourishes(pen, start_ms);
    }
    draw_stars(pen, (Vector){game->camera.size.x / 2, tray_top(game) + height * 3 / 10}, height / 2,
               start_ms);
    draw_figures(pen, start_ms);
    if (!game->flow.is_practice) {
        draw_level(pen, start_ms);
    }
}
