/* What taps, long presses and dwelling mean on each thing. */
#include "nook/input/input.h"
#include "nook/play/cues.h"
#include "nook/play/stir.h"

enum {
    /* Of a placed piece, this many cells on each side are zoomed to. */
    NEIGHBOURHOOD = 2,
    REGRAB_STEPS = 8,
    SCROLL_BAR_HEIGHT = PIXELS(12)
};

/* A piece that has slipped can be caught again anywhere along its way. */
static bool is_on_slipped_way(const Nook *game, Vector point) {
    int piece = game->focus.let_go;
    if (!is_running(game, TIMER_REGRAB) || piece == NO_PIECE ||
        place_of(game, piece) != PLACE_TABLE) {
        return false;
    }
    for (int step = 0; step <= REGRAB_STEPS; step++) {
        Vector passed = between(game->focus.let_go_at, game->survey.poses[piece].at,
                                (int64_t)WHOLE * step / REGRAB_STEPS);
        if (distance_between(point, passed) <= cut_side(&game->cut) * 3 / 4) {
            return true;
        }
    }
    return false;
}

void taps_aim(Nook *game, Vector at) {
    Focus *focus = &game->focus;
    Vector point = camera_point(game, at);
    bool is_slipped = is_on_slipped_way(game, point);
    if (at.y >= tray_top(game)) {
        focus->zone = ZONE_TRAY;
        focus->pressed = (int16_t)tray_piece_at(game, at);
    } else if (focus->shows_map && area_has(map_area(game), at)) {
        focus->zone = ZONE_MAP;
        focus->pressed = NO_PIECE;
    } else {
        focus->zone = ZONE_TABLE;
        focus->pressed = (int16_t)(is_slipped ? focus->let_go : survey_piece_at(game, point));
    }
    if (shortcut_at(game, at) != SHORTCUT_NONE) {
        focus->pressed = NO_PIECE;
    }
    if (!is_slipped) {
        stop_timer(game, TIMER_REGRAB);
    }
}

static Area area_of_group(const Nook *game, int piece) {
    Vector reach = times(game->cut.cell, 2 * NEIGHBOURHOOD + 1, 2);
    Vector at = game->survey.poses[piece].at;
    return (Area){minus(at, reach), plus(at, reach)};
}

/* ---- One tap ---------------------------------------------------------------------------- */

/* With assistive touch, a second tap in the same cell confirms the first. */
static void place_by_cell(Nook *game, int piece, Vector point, bool needs_confirming) {
    int column = 0;
    int row = 0;
    cell_under(game, point, &column, &row);
    bool is_confirmed = is_holding(game) && column == game->focus.column && row == game->focus.row;
    hand_hold_over(game, piece, column, row);
    if (is_confirmed || !needs_confirming) {
        hand_put_down(game);
        table_choose(game, NO_PIECE);
    }
}

static bool means_to_place(const Nook *game, Vector point, bool is_accessible) {
    int piece = current_piece(game);
    if (piece == NO_PIECE || place_of(game, piece) == PLACE_BOARD ||
        game->focus.zone != ZONE_TABLE) {
        return false;
    }
    int touched = game->focus.pressed;
    int column = 0;
    int row = 0;
    cell_under(game, point, &column, &row);
    bool is_free = survey_is_free(game, column, row);
    if (is_accessible || is_holding(game)) {
        return touched == NO_PIECE || is_free;
    }
    return touched == NO_PIECE && is_free && place_of(game, piece) == PLACE_TRAY;
}

static void tap_once(Nook *game, Vector at, bool is_dwell) {
    int piece = game->focus.pressed;
    bool is_assistive = has_option(game, OPTION_ASSISTIVE);
    Vector point = camera_point(game, at);
    if (means_to_place(game, point, is_assistive || is_dwell)) {
        place_by_cell(game, current_piece(game), point, is_assistive && !is_dwell);
    } else if (game->focus.zone == ZONE_MAP) {
        input_look_around(game);
        camera_go(game, (Shot){to_board(game, map_shot(game), at), game->camera.to.zoom}, true);
    } else if (piece != NO_PIECE && place_of(game, piece) == PLACE_BOARD) {
        table_choose(game, NO_PIECE);
        stir_spark(game, (Spark){.kind = SPARK_CONNECTIONS, .piece = (int16_t)piece});
        cue(game, CUE_GRID_NOTCH);
    } else {
        if (piece == NO_PIECE && game->focus.chosen != NO_PIECE) {
            cue(game, CUE_GRID_NOTCH);
        }
        table_choose(game, piece);
        game->focus.shows_map &= piece != NO_PIECE;
    }
}

/* Once it is known to be alone, a tap nudges a piece that lies near its place. */
static void end_single_tap(Nook *game, int piece) {
    if (piece != NO_PIECE && piece == game->focus.chosen && place_of(game, piece) == PLACE_TABLE &&
        !is_holding(game)) {
        landing_try(game, piece);
    }
}

/* ---- More taps, and long presses -------------------------------------------------------- */

static void tap_twice(Nook *game, int piece) {
    if (piece != NO_PIECE && place_of(game, piece) != PLACE_BOARD) {
        table_turn(game, piece, 1);
    } else if (piece != NO_PIECE) {
        input_look_around(game);
        camera_frame(game, area_of_group(game, piece));
        cue(game, CUE_GRID_NOTCH);
    } else if (game->focus.zone == ZONE_TABLE) {
        input_zoom(game, 0);
        cue(game, CUE_GRID_NOTCH);
    }
}

static void tap_thrice(Nook *game, int piece) {
    game->focus.note = NOTE_NONE;
    if (piece == NO_PIECE) {
        hand_put_back(game);
        game->profile.options[OPTION_STRONG_MAGNET] ^= 1U;
        cue(game, CUE_MAGNET_CHANGED)->detail =
            PHRASE(has_option(game, OPTION_STRONG_MAGNET) ? TEXT("strong") : TEXT("gentle"));
        flow_stamp(game);
    } else if (place_of(game, piece) == PLACE_TRAY) {
        table_turn(game, piece, 1);
    } else if (layout_is_loose_single(&game->layout, piece)) {
        table_stow(game, piece);
    } else {
        table_detach(game, piece);
    }
}

/* On a piece, the menu waits for the pointer to lift, since a drag may still follow. */
static void press_long(Nook *game, Vector at) {
    Focus *focus = &game->focus;
    cue(game, CUE_LONG_PRESS);
    /* A full tray has no empty part to hold but its scroll bar. */
    if (focus->zone == ZONE_TRAY && at.y < tray_top(game) + SCROLL_BAR_HEIGHT &&
        tray_longest_scroll(game) > 0) {
        focus->pressed = NO_PIECE;
    }
    if (focus->pressed != NO_PIECE) {
        table_choose(game, focus->pressed);
    } else if (focus->zone == ZONE_TRAY) {
        tray_sort(game, game->tray.sorting == SORTING_EDGES ? SORTING_COLOURS : SORTING_EDGES);
    } else {
        focus->shows_map = !focus->shows_map;
    }
}

static void open_menu(Nook *game, int piece) {
    table_choose(game, piece);
    flow_open(game, place_of(game, piece) == PLACE_BOARD ? DIALOG_UNPLACE : DIALOG_PIECE);
}

void taps_hear(Nook *game, const Gesture *gesture) {
    int piece = game->focus.pressed;
    GestureKind kind = gesture->kind;
    bool is_press = kind == GESTURE_TAP || kind == GESTURE_SLOW_TAP || kind == GESTURE_LONG_PRESS ||
                    kind == GESTURE_DWELL;
    Shortcut shortcut = is_press ? shortcut_at(game, gesture->at) : SHORTCUT_NONE;
    if (shortcut != SHORTCUT_NONE) {
        shortcut_press(game, shortcut);
    } else if (kind == GESTURE_DWELL) {
        taps_aim(game, gesture->at);
        tap_once(game, gesture->at, true);
    } else if (kind == GESTURE_TAP && gesture->amount == 1) {
        tap_once(game, gesture->at, false);
    } else if (kind == GESTURE_TAP && gesture->amount == 2) {
        tap_twice(game, piece);
    } else if (kind == GESTURE_TAP) {
        tap_thrice(game, piece);
    } else if (kind == GESTURE_SLOW_TAP) {
        tap_once(game, gesture->at, false);
        end_single_tap(game, piece);
    } else if (kind == GESTURE_TAPS_END && gesture->amount == 1) {
        end_single_tap(game, piece);
    } else if (kind == GESTURE_LONG_PRESS) {
        press_long(game, gesture->at);
    } else if (kind == GESTURE_LIFT && gesture->amount == 1 && piece != NO_PIECE) {
        open_menu(game, piece);
    }
}
