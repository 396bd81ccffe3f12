/* What is done to pieces that are not in the hand: choosing, turning, stowing and undoing. */
#include "nook/play/cues.h"
#include "nook/play/stir.h"

void table_review(Nook *game) {
    survey_take(game);
    order_list(game);
    if (is_holding(game)) {
        magnet_list_berths(game);
        magnet_pull(game);
    }
}

/* The slot that a piece leaves stays open for a moment, so the next is where the eye last had it.
 */
void table_change(Nook *game, ChangeKind kind, int piece, Pose pose) {
    bool was_in_tray = place_of(game, piece) == PLACE_TRAY;
    bool leaves_tray = was_in_tray && kind <= CHANGE_DETACH;
    if (leaves_tray || (kind == CHANGE_STOW && !was_in_tray)) {
        Tween own = game->stir.tweens[piece];
        stir_tray(game, MOTION_SHIFT);
        game->stir.tweens[piece] = own;
        stop_timer(game, TIMER_GAP);
    }
    if (leaves_tray) {
        game->tray.gap = game->order.ranks[piece];
        start_timer(game, TIMER_GAP, CELEBRATION_MS);
    }
    stir_score(game);
    history_make(&game->history, &game->layout, &game->cut,
                 (Change){pose, (int16_t)piece, (uint8_t)kind});
    table_review(game);
    flow_stamp(game);
}

/* ---- Choosing --------------------------------------------------------------------------- */

static void stir_if_on_table(Nook *game, int piece) {
    if (piece != NO_PIECE && place_of(game, piece) == PLACE_TABLE) {
        stir_piece(game, piece, MOTION_HOVER);
    }
}

void table_choose(Nook *game, int piece) {
    Focus *focus = &game->focus;
    if (piece == focus->chosen) {
        return;
    }
    hand_put_back(game);
    stir_tray(game, MOTION_HOVER);
    stir_if_on_table(game, focus->chosen);
    stir_if_on_table(game, piece);
    focus->chosen = (int16_t)piece;
    focus->note = NOTE_NONE;
    if (piece == NO_PIECE || place_of(game, piece) == PLACE_BOARD) {
        return;
    }
    if (place_of(game, piece) == PLACE_TRAY) {
        tray_reveal(game, piece);
    } else if (!area_has(camera_view(game), game->survey.poses[piece].at)) {
        camera_reveal(game, game->survey.poses[piece].at);
    }
    cue_note(game, CUE_PIECE_CHOSEN, piece);
}

/* With none chosen, it starts from the first that is in sight in the tray. */
void table_choose_next(Nook *game, int step) {
    const Order *order = &game->order;
    int chosen = current_piece(game);
    int64_t rank = tray_scroll_at(game, ESCAPE_TIME_LIMIT_MS) / tray_height(game) - (step < 0);
    if (chosen != NO_PIECE && place_of(game, chosen) != PLACE_BOARD) {
        rank = order->ranks[layout_leader(&game->layout, chosen)] + step;
    }
    if (order->loose_count > 0) {
        table_choose(game, order->loose[wrapped(rank, order->loose_count)]);
    }
}

void table_hover(Nook *game, int piece) {
    if (piece == game->focus.hovered) {
        return;
    }
    stir_tray(game, MOTION_HOVER);
    game->focus.hovered = (int16_t)piece;
    if (piece != NO_PIECE && place_of(game, piece) == PLACE_TRAY) {
        cue_from(game, CUE_PIECE_HOVER, piece);
    }
}

void table_cancel(Nook *game) {
    if (is_holding(game)) {
        hand_put_back(game);
    } else {
        table_choose(game, NO_PIECE);
        game->focus.shows_map = false;
    }
}

/* ---- Moving ----------------------------------------------------------------------------- */

/* From any angle, so that a piece that two fingers have left askew can be set straight. */
static int32_t next_quarter(int32_t angle, int way) {
    int32_t quarter = (way > 0 ? angle : angle + QUARTER_TURN - 1) / QUARTER_TURN + way;
    return angle_wrapped((int64_t)quarter * QUARTER_TURN);
}

void table_turn(Nook *game, int piece, int way) {
    if (place_of(game, piece) == PLACE_BOARD) {
        return;
    }
    if (!game->design.has_rotation) {
        game->focus.note = NOTE_UPRIGHT;
        return;
    }
    game->focus.note = NOTE_NONE;
    stir_piece(game, piece, MOTION_HOVER);
    if (is_held(game, piece)) {
        Pose aim = game->hand.aim;
        hand_aim(game, (Pose){aim.at, next_quarter(aim.angle, way)});
    } else {
        Pose pose = game->survey.poses[piece];
        pose.angle = next_quarter(pose.angle, way);
        table_change(game, place_of(game, piece) == PLACE_TRAY ? CHANGE_STOW : CHANGE_LAY, piece,
                     pose);
    }
    cue_from(game, CUE_PIECE_TURNED, piece);
}

void table_stow(Nook *game, int piece) {
    if (is_held(game, piece)) {
        hand_put_back(game);
    }
    if (game->focus.chosen == piece) {
        game->focus.chosen = NO_PIECE;
    }
    if (place_of(game, piece) == PLACE_TRAY) {
        return;
    }
    Look before = look_of(game, piece, now_in(game));
    int32_t angle =
        next_quarter(angle_wrapped(game->survey.poses[piece].angle - QUARTER_TURN / 2), 1);
    table_change(game, CHANGE_STOW, piece, (Pose){.angle = angle});
    stir_from(game, piece, before, MOTION_RETURN);
    passage_begin(game, (Passage){.until_ms = now_in(game) + RETURN_MS,
                                  .piece = (int16_t)piece,
                                  .state = ESCAPE_PIECE_RETURNING});
    cue_from(game, CUE_PIECE_RETURNS, piece);
}

void table_detach(Nook *game, int piece) {
    hand_put_back(game);
    passage_end(game, piece);
    Look before = look_of(game, piece, now_in(game));
    Pose pose = game->survey.poses[piece];
    pose.at = plus(pose.at, times(game->cut.cell, 1, 3));
    table_change(game, CHANGE_DETACH, piece, pose);
    stir_from(game, piece, before, MOTION_BOUNCE);
    cue_lift(game, piece);
}

/* ---- Many at once ----------------------------------------------------------------------- */

static void begin_upheaval(Nook *game) {
    hand_put_back(game);
    stir_all(game);
    stir_score(game);
    memset(game->passages, 0, sizeof game->passages);
    stop_timer(game, TIMER_GAP);
    stop_timer(game, TIMER_GUIDE);
    Focus *focus = &game->focus;
    focus->chosen = NO_PIECE;
    focus->hovered = NO_PIECE;
    focus->pressed = NO_PIECE;
    focus->let_go = NO_PIECE;
    focus->note = NOTE_NONE;
}

static void end_upheaval(Nook *game, CueName name) {
    table_review(game);
    stir_only_moved(game);
    flow_stamp(game);
    cue(game, name);
}

bool table_can_gather(const Nook *game) {
    for (int rank = game->order.tray_count; rank < game->order.loose_count; rank++) {
        if (is_single(game, game->order.loose[rank])) {
            return true;
        }
    }
    return false;
}

void table_gather(Nook *game) {
    begin_upheaval(game);
    table_change(game, CHANGE_GATHER, 0, (Pose){.angle = 0});
    end_upheaval(game, CUE_PIECE_RETURNS);
}

void table_spread(Nook *game) {
    begin_upheaval(game);
    table_change(game, CHANGE_SPREAD, 0, (Pose){.angle = 0});
    end_upheaval(game, CUE_TRAY_SHUFFLED);
    camera_frame(game,
                 (Area){times(game->cut.margin, -1, 1), plus(game->cut.board, game->cut.margin)});
}

bool table_can_undo(const Nook *game) {
    return game->history.length.done_count > 0;
}

bool table_can_redo(const Nook *game) {
    return game->history.length.done_count < game->history.length.count;
}

void table_undo(Nook *game) {
    begin_upheaval(game);
    history_undo(&game->history, &game->layout, &game->cut);
    end_upheaval(game, CUE_MOVE_UNDONE);
}

void table_redo(Nook *game) {
    begin_upheaval(game);
    history_redo(&game->history, &game->layout, &game->cut);
    end_upheaval(game, CUE_PIECE_DROPPED);
}
