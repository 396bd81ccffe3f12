/* Taking a piece up, and carrying it. */
#include "nook/play/cues.h"
#include "nook/play/stir.h"

enum {
    RUMBLE_MS = 100,
    /* A hand that is left alone stops pulsing. */
    PULSING_MS = 2000,
    FULL_RUMBLE_SHIFT = PIXELS(20)
};

static void end_precision(Nook *game) {
    if (game->hand.is_precise) {
        game->hand.is_precise = false;
        camera_go(game, game->camera.before_precision, true);
    }
}

void hand_open(Nook *game) {
    end_precision(game);
    game->hand = (Hand){.piece = NO_PIECE};
    stop_timer(game, TIMER_CAPTURE);
    stop_timer(game, TIMER_GRAB);
    stop_timer(game, TIMER_PULSE);
    stop_timer(game, TIMER_PULSING);
}

void hand_aim(Nook *game, Pose aim) {
    Look before = look_of(game, game->hand.piece, now_in(game));
    bool had_caught = game->magnet.has_caught;
    game->hand.aim = aim;
    magnet_pull(game);
    if (game->magnet.has_caught && !had_caught) {
        start_timer(game, TIMER_CAPTURE, SNAP_MS);
        stir_from(game, game->hand.piece, before, MOTION_SNAP);
    } else if (had_caught && !game->magnet.has_caught) {
        stop_timer(game, TIMER_CAPTURE);
        stir_from(game, game->hand.piece, before, MOTION_LIFT);
    } else if (game->hand.grip == GRIP_GRID && !had_caught) {
        stir_from(game, game->hand.piece, before, MOTION_LIFT);
    }
    start_timer(game, TIMER_PULSING, PULSING_MS);
    magnet_pulse(game);
}

void hand_take(Nook *game, int piece, Grip grip, Vector at) {
    hand_put_back(game);
    passage_end(game, piece);
    stir_tray(game, MOTION_LIFT);
    stir_piece(game, piece, MOTION_LIFT);
    stir_forget_drag(game);

    Focus *focus = &game->focus;
    focus->chosen = (int16_t)(grip == GRIP_GRID ? piece : NO_PIECE);
    focus->hovered = NO_PIECE;
    focus->note = NOTE_NONE;
    game->tray.is_awake = false;
    Pose aim = {at, turns_by_itself(game) ? 0 : game->survey.poses[piece].angle};
    game->hand = (Hand){.piece = (int16_t)piece, .grip = (uint8_t)grip, .aim = aim};
    start_timer(game, TIMER_GRAB, DRAG_MS);
    cue_lift(game, piece);

    magnet_list_berths(game);
    game->magnet.pose = aim;
    game->magnet.has_caught = false;
    hand_aim(game, aim);
}

static bool has_crossed(Vector from, Vector to, int32_t pitch) {
    return (from.x + FAR_AWAY) / pitch != (to.x + FAR_AWAY) / pitch ||
           (from.y + FAR_AWAY) / pitch != (to.y + FAR_AWAY) / pitch;
}

/* One thing is felt at a time, and the magnet's pulses come first. */
static void feel_drag(Nook *game, Vector from, Vector shift) {
    Vector to = game->hand.aim.at;
    if (game->hand.is_precise && has_crossed(from, to, PRECISION_GRID)) {
        cue(game, CUE_GRID_NOTCH);
    } else if (game->magnet.closeness == 0 && !is_running(game, TIMER_RUMBLE)) {
        start_timer(game, TIMER_RUMBLE, RUMBLE_MS);
        bool is_crossing = survey_piece_at(game, to) != NO_PIECE;
        int64_t pace = least(length_of(shift), FULL_RUMBLE_SHIFT) * WHOLE / FULL_RUMBLE_SHIFT;
        cue(game, is_crossing ? CUE_PIECE_CROSSES : CUE_PIECE_DRAGGED)->extra_force =
            (int16_t)blend(-50, 50, pace);
    }
}

void hand_drag(Nook *game, Vector shift) {
    Hand *hand = &game->hand;
    Vector from = hand->aim.at;
    int64_t zoom = (int64_t)camera_at(game, now_in(game)).zoom * (hand->is_precise ? 2 : 1);
    Vector shown = game->magnet.pose.at;
    hand_aim(game, (Pose){plus(from, times(shift, WHOLE, zoom)), hand->aim.angle});
    stir_drag(game, times(minus(game->magnet.pose.at, shown), game->camera.to.zoom, WHOLE));
    feel_drag(game, from, shift);
    if (game->magnet.closeness == 0) {
        end_precision(game);
    }
}

void hand_turn(Nook *game, int32_t angle) {
    Pose aim = game->hand.aim;
    hand_aim(game, (Pose){aim.at, angle_wrapped((int64_t)aim.angle + angle)});
}

/* ---- Precision -------------------------------------------------------------------------- */

void hand_begin_precision(Nook *game) {
    Hand *hand = &game->hand;
    if (hand->is_precise || game->magnet.closeness == 0 || game->magnet.has_caught) {
        return;
    }
    hand->is_precise = true;
    hand->other_aim = game->magnet.berth.pose.at;
    game->camera.before_precision = game->camera.to;
    camera_zoom(game, PERCENT(PRECISION_PERCENT), to_screen(game, game->camera.to, hand->aim.at),
                true);
    cue(game, CUE_LONG_PRESS);
}

void hand_swap_aim(Nook *game) {
    Pose aim = {game->hand.other_aim, game->hand.aim.angle};
    game->hand.other_aim = game->hand.aim.at;
    hand_aim(game, aim);
}

/* ---- From cell to cell ------------------------------------------------------------------ */

static int cell_along(int32_t coordinate, int32_t pitch) {
    int64_t cell = ((int64_t)coordinate + (int64_t)FARTHEST_CELL * pitch) / pitch - FARTHEST_CELL;
    return (int)clamp(cell, -FARTHEST_CELL, FARTHEST_CELL);
}

void cell_under(const Nook *game, Vector point, int *column, int *row) {
    point = cut_kept_on_table(&game->cut, point);
    *column = cell_along(point.x, game->cut.cell.x);
    *row = cell_along(point.y, game->cut.cell.y);
}

static Vector middle_of_cell(const Cut *cut, int column, int row) {
    return vector((2 * (int64_t)column + 1) * cut->cell.x / 2,
                  (2 * (int64_t)row + 1) * cut->cell.y / 2);
}

void hand_hold_over(Nook *game, int piece, int column, int row) {
    const Cut *cut = &game->cut;
    cell_under(game, middle_of_cell(cut, column, row), &column, &row);
    game->focus.column = (int16_t)column;
    game->focus.row = (int16_t)row;
    /* Either cell of a wide piece's home will do. */
    Vector at = cut_piece_in(cut, column, row) == piece ? cut_home(cut, piece)
                                                        : middle_of_cell(cut, column, row);
    if (game->hand.piece == piece && game->hand.grip == GRIP_GRID) {
        hand_aim(game, (Pose){at, game->hand.aim.angle});
    } else {
        hand_take(game, piece, GRIP_GRID, at);
    }
    camera_reveal(game, at);
}

/* A piece from the tray starts over the free cell that is nearest to where the last was put. */
void hand_take_by_keys(Nook *game, int piece) {
    int best_column = 0;
    int best_row = 0;
    if (place_of(game, piece) == PLACE_TABLE) {
        cell_under(game, game->survey.poses[piece].at, &best_column, &best_row);
        hand_hold_over(game, piece, best_column, best_row);
        return;
    }
    int64_t best_steps = INT64_MAX;
    for (int row = 0; row < game->cut.rows; row++) {
        for (int column = 0; column < game->cut.columns; column++) {
            int64_t steps = apart(column, game->focus.column) + apart(row, game->focus.row);
            if (steps < best_steps && survey_is_free(game, column, row)) {
                best_steps = steps;
                best_column = column;
                best_row = row;
            }
        }
    }
    hand_hold_over(game, piece, best_column, best_row);
}
