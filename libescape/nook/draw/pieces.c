/* The pieces on the cloth and the board. */
#include "nook/draw/draw.h"

enum {
    FULL_BEVEL = 255,
    LOCKED_BEVEL = 80,
    /* Below this size on the screen, a resting piece's shadow or number would not be seen. */
    SMALL_PIECE = PIXELS(26),
    LEAST_NAMED_PIECE = PIXELS(32),
    COVERING_PERCENT = 65,
    BOB = PIXELS(2),
    BOB_MS = 2400,
    TREMBLE = FINE,
    TREMBLE_MS = 90
};

/* The cost of a frame depends on how many these are, and not on the size of the jigsaw. */
PieceSet lively_pieces(const Nook *game, int64_t time_ms) {
    const PieceSet *stirred = &game->stir.stirred;
    PieceSet lively = {{0}};
    for (int piece = set_next(stirred, NO_PIECE); piece != NO_PIECE;
         piece = set_next(stirred, piece)) {
        if (is_tweening(game, piece, time_ms)) {
            set_add(&lively, piece);
        }
    }
    for (int index = 0; index < PASSAGE_COUNT; index++) {
        if (game->passages[index].until_ms != 0) {
            set_add(&lively, game->passages[index].piece);
        }
    }
    int piece = game->hand.piece;
    for (int left = is_holding(game) ? layout_group_size(&game->layout, piece) : 0; left > 0;
         left--) {
        set_add(&lively, piece);
        piece = game->layout.spots[piece].next;
    }
    if (game->focus.chosen != NO_PIECE &&
        layout_is_loose_single(&game->layout, game->focus.chosen)) {
        set_add(&lively, game->focus.chosen);
    }
    /* It must lie over its own ghost. */
    int missed = game->focus.missed;
    if (missed != NO_PIECE && layout_is_loose_single(&game->layout, missed) &&
        (is_running(game, TIMER_GUIDE) || missed == guided_piece(game))) {
        set_add(&lively, missed);
    }
    return lively;
}

static bool is_lively(const Pen *pen, int piece) {
    return set_has(&pen->lively, piece);
}

static int32_t side_on_screen(const Pen *pen, Look look) {
    return share_of(cut_side(pen->cut), look.scale);
}

static bool is_in_sight(const Pen *pen, Look look) {
    int32_t reach = share_of(2 * greatest(pen->cut->cell.x, pen->cut->cell.y), look.scale);
    return area_has(area_grown(pen_screen(pen), reach), look.pose.at);
}

void draw_shadow(Pen *pen, int piece, Look look) {
    int32_t lift = (int32_t)least(look.lift, side_on_screen(pen, look) / 3);
    if (lift > 0) {
        look.pose.at = plus(look.pose.at, (Vector){lift / 5, lift * 2 / 5});
        mark_outline(pen, piece, look, tint(BLACK, PERCENT(38)), 0)->detail = lift / 2;
    }
}

static void draw_number(Pen *pen, int piece, Vector at, int32_t side, bool is_on_piece) {
    if (!has_option(pen->game, OPTION_NUMBERS) || side < SMALL_PIECE) {
        return;
    }
    int32_t height = (int32_t)clamp(side / 4, PIXELS(11), PIXELS(24));
    if (is_on_piece) {
        mark_disc(pen, at, height * 2, tint(BLACK, PERCENT(70)));
    }
    words_append_number(&pen->words, piece + 1);
    mark_text(pen, at, height, is_on_piece ? tint(WHITE, WHOLE) : tint(BLACK, PERCENT(60)),
              words_finish(&pen->words))
        ->width = height * 7 / 4;
}

bool shows_hues(const Nook *game) {
    return game->comforts.has_patterns && swatch_is_whole(&game->swatch);
}

/* It is low on the piece, clear of any number and of most of the picture. */
static void draw_hue(Pen *pen, int piece, Vector at, int32_t side) {
    if (!shows_hues(pen->game) || side < LEAST_NAMED_PIECE || !is_single(pen->game, piece)) {
        return;
    }
    int32_t height = (int32_t)clamp(side / 5, PIXELS(13), PIXELS(18));
    Vector reach = {height * 7 / 4, height * 5 / 8};
    at.y += side * 2 / 5;
    mark_box(pen, (Area){minus(at, reach), plus(at, reach)}, tint(BLACK, PERCENT(78)), reach.y);
    mark_text(pen, at, height, tint(WHITE, WHOLE),
              HUE_NAMES[hue_of(pen->game->order.colours[piece])])
        ->width = 2 * reach.x;
}

void draw_loose(Pen *pen, int piece, Look look) {
    mark_piece(pen, piece, look, FULL_BEVEL);
    draw_number(pen, piece, look.pose.at, side_on_screen(pen, look), true);
    draw_hue(pen, piece, look.pose.at, side_on_screen(pen, look));
}

/* ---- What is still ---------------------------------------------------------------------- */

static bool is_still_in(const Pen *pen, int piece, Place place, bool are_single) {
    return place_of(pen->game, piece) == place && is_single(pen->game, piece) == are_single &&
           !is_lively(pen, piece);
}

static void draw_still_on_board(Pen *pen) {
    const Nook *game = pen->game;
    int bevel = game->comforts.has_high_contrast ? FULL_BEVEL : LOCKED_BEVEL;
    for (int piece = 0; piece < pen->cut->piece_count; piece++) {
        Look look = pen_flat(pen, (Pose){cut_home(pen->cut, piece), 0});
        if (!is_in_sight(pen, look)) {
            continue;
        }
        if (is_still_in(pen, piece, PLACE_BOARD, true)) {
            mark_piece(pen, piece, look, bevel);
        } else if (place_of(game, piece) != PLACE_BOARD) {
            draw_number(pen, piece, look.pose.at, side_on_screen(pen, look), false);
        }
    }
}

static void draw_still_on_table(Pen *pen, bool are_single, bool are_shadows) {
    const Nook *game = pen->game;
    for (int piece = 0; piece < pen->cut->piece_count; piece++) {
        if (!is_still_in(pen, piece, PLACE_TABLE, are_single)) {
            continue;
        }
        Look look = lying_look(game, piece, pen->shot);
        if (!is_in_sight(pen, look)) {
            continue;
        }
        if (are_shadows) {
            draw_shadow(pen, piece, look);
            continue;
        }
        int under =
            are_single ? survey_covered(game, piece, game->survey.poses[piece].at) : NO_PIECE;
        look.opacity = under != NO_PIECE ? PERCENT(COVERING_PERCENT) : look.opacity;
        draw_loose(pen, piece, look);
    }
}

void draw_still_pieces(Pen *pen) {
    bool has_shadows = share_of(cut_side(pen->cut), pen->shot.zoom) >= SMALL_PIECE;
    draw_still_on_board(pen);
    for (int layer = 0; layer < 2; layer++) {
        if (has_shadows) {
            draw_still_on_table(pen, layer == 1, true);
        }
        draw_still_on_table(pen, layer == 1, false);
    }
}

/* ---- What moves ------------------------------------------------------------------------- */

Look moving_look(Pen *pen, int piece) {
    const Nook *game = pen->game;
    const Tween *tween = &game->stir.tweens[piece];
    Look look = look_of(game, piece, pen->time_ms);
    if (is_tweening(game, piece, pen->time_ms)) {
        pen_progress(pen, tween->start_ms, motion_ms((Motion)tween->motion));
    }
    if (is_held(game, piece) && !game->magnet.has_caught) {
        pen_ease(pen, CURVE_LINEAR, game->stir.lagged_ms, SPRING_SETTLED_MS);
        if (game->magnet.closeness > 0 && is_running(game, TIMER_PULSING)) {
            int32_t reach = share_of(TREMBLE, game->magnet.closeness) + TREMBLE / 2;
            look.pose.at.x += share_of(reach, sine(pen_phase(pen, TREMBLE_MS)));
        }
    } else if (piece == game->focus.chosen && !is_held(game, piece) && is_single(game, piece) &&
               place_of(game, piece) != PLACE_BOARD) {
        look.pose.at.y += share_of(BOB, sine(pen_phase(pen, BOB_MS)));
    }
    return look;
}

static int bevel_of(Pen *pen, int piece) {
    const Passage *passage = passage_of(pen->game, piece);
    if (place_of(pen->game, piece) != PLACE_BOARD || pen->game->comforts.has_high_contrast ||
        (passage != NULL && passage->state != ESCAPE_PIECE_PLACED)) {
        return FULL_BEVEL;
    }
    if (passage == NULL) {
        return LOCKED_BEVEL;
    }
    return blend(FULL_BEVEL, LOCKED_BEVEL,
                 pen_ease(pen, CURVE_OUT_QUAD, passage->until_ms - LOCKING_MS, LOCKING_MS));
}

/* Above the tray: in the hand, or on the way between the tray and the table. */
bool is_airborne(const Pen *pen, int piece) {
    const Nook *game = pen->game;
    if (is_held(game, piece)) {
        return true;
    }
    return is_tweening(game, piece, pen->time_ms) &&
           (place_of(game, piece) == PLACE_TRAY) !=
               (game->stir.tweens[piece].from.pose.at.y >= tray_top(game));
}

void draw_glow(Pen *pen, int piece, Look look) {
    const Nook *game = pen->game;
    Colour colour = piece == game->focus.hovered && piece != game->focus.chosen
                        ? pen->palette.hover
                        : pen->palette.selection;
    if (piece == game->hand.piece) {
        colour = game->magnet.has_caught ? pen->palette.success : pen->palette.magnetic;
        look.glow = share_of(look.glow, blend(WHOLE / 3, WHOLE, game->magnet.closeness));
    }
    if (look.glow > 0) {
        mark_halo(pen, piece, look, colour,
                  share_of(look.glow, PERCENT(70) + pen_pulse(pen) * 3 / 10));
    }
}

static void draw_moving(Pen *pen, bool are_airborne) {
    const Nook *game = pen->game;
    int16_t pieces[MOST_PIECES];
    int count = 0;
    for (int piece = set_next(&pen->lively, NO_PIECE); piece != NO_PIECE;
         piece = set_next(&pen->lively, piece)) {
        if (is_airborne(pen, piece) == are_airborne &&
            (are_airborne || place_of(game, piece) != PLACE_TRAY) &&
            is_in_sight(pen, moving_look(pen, piece))) {
            pieces[count++] = (int16_t)piece;
        }
    }
    for (int index = 0; index < count; index++) {
        draw_shadow(pen, pieces[index], moving_look(pen, pieces[index]));
    }
    for (int index = 0; index < count; index++) {
        draw_glow(pen, pieces[index], moving_look(pen, pieces[index]));
    }
    for (int index = 0; index < count; index++) {
        int piece = pieces[index];
        Look look = moving_look(pen, piece);
        if (place_of(game, piece) == PLACE_BOARD) {
            mark_piece(pen, piece, look, bevel_of(pen, piece));
        } else {
            draw_loose(pen, piece, look);
        }
    }
}

/* These stay among the still marks, and are only ringed. */
static void ring_still_piece(Pen *pen, int piece, Colour colour, int32_t opacity) {
    if (piece != NO_PIECE && place_of(pen->game, piece) == PLACE_TABLE && !is_lively(pen, piece)) {
        mark_outline(pen, piece, lying_look(pen->game, piece, pen->shot), tint(colour, opacity),
                     PIXELS(3));
    }
}

void draw_lively_pieces(Pen *pen) {
    const Nook *game = pen->game;
    int neighbours[MOST_NEIGHBOURS];
    int fitted = game->focus.fitted;
    for (int left = fitted != NO_PIECE ? cut_neighbours(pen->cut, fitted, neighbours) : 0; left > 0;
         left--) {
        if (is_suggested(game, neighbours[left - 1])) {
            ring_still_piece(pen, neighbours[left - 1], pen->palette.gold, PERCENT(70));
        }
    }
    ring_still_piece(pen, game->focus.hovered, pen->palette.hover, WHOLE);
    ring_still_piece(pen, game->focus.chosen, pen->palette.selection, WHOLE);
    draw_moving(pen, false);
}

void draw_airborne_pieces(Pen *pen) {
    draw_moving(pen, true);
}
