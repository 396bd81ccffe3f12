/* Raw input, and what the gestures that move things mean in each zone. */
#include "nook/input/input.h"
#include "nook/play/cues.h"

enum {
    ZOOM_STEP_PERCENT = 125,
    NOTCH = 100,
    FASTEST_ROLL = 8 * NOTCH,
    /* A flick carries the view or the tray as far as its speed would in this long. */
    COAST_MS = 300,
    NOTCHED_ANGLE = DEGREES(15)
};

void input_look_around(Nook *game) {
    game->focus.let_go = NO_PIECE;
}

static int32_t zoom_factor(int hundredths) {
    int64_t factor = WHOLE + (PERCENT(ZOOM_STEP_PERCENT) - WHOLE) * apart(hundredths, 0) / NOTCH;
    return (int32_t)(hundredths >= 0 ? factor : (int64_t)WHOLE * WHOLE / factor);
}

void input_zoom(Nook *game, int steps) {
    input_look_around(game);
    Vector about = is_holding(game) ? game->hand.aim.at : area_middle(camera_view(game));
    if (steps == 0) {
        camera_fit(game, true);
    } else {
        camera_zoom(game, zoom_factor(steps * NOTCH), to_screen(game, game->camera.to, about),
                    true);
    }
}

static bool is_dragging_piece(const Nook *game) {
    return is_holding(game) && game->hand.grip == GRIP_POINTER;
}

static bool is_loose(const Nook *game, int piece) {
    return piece != NO_PIECE && place_of(game, piece) != PLACE_BOARD;
}

/* ---- One pointer ------------------------------------------------------------------------ */

static void hover(Nook *game, Vector at) {
    bool is_over_tray = at.y >= tray_top(game);
    if (cut_piece_under(&game->cut, camera_point(game, at)) != NO_PIECE && !is_over_tray) {
        game->focus.pointed_at = camera_point(game, at);
        game->focus.has_pointed = true;
    }
    tray_wake(game, is_over_tray);
    int piece =
        is_over_tray ? tray_piece_at(game, at) : survey_piece_at(game, camera_point(game, at));
    table_hover(game, shortcut_at(game, at) == SHORTCUT_NONE ? piece : NO_PIECE);
}

/* Later taps are meant for what the first one touched, though that may have moved the view. */
static void press(Nook *game, Vector at, bool follows_tap) {
    if (!follows_tap || game->focus.pressed == NO_PIECE) {
        taps_aim(game, at);
    }
    if (game->focus.zone == ZONE_TRAY) {
        tray_scroll(game, 0, false);
    }
    hover(game, at);
}

static void take_pressed(Nook *game, Vector at) {
    int piece = game->focus.pressed;
    bool is_from_tray = place_of(game, piece) == PLACE_TRAY;
    hand_take(game, piece, GRIP_POINTER,
              is_from_tray || is_running(game, TIMER_REGRAB) ? camera_point(game, at)
                                                             : game->survey.poses[piece].at);
    game->focus.zone = ZONE_NONE;
}

/* In the tray, a piece is taken unless the drag plainly runs along a row that can scroll. */
static void begin_drag(Nook *game, const Gesture *gesture) {
    bool is_along = apart(gesture->shift.x, 0) > 2 * apart(gesture->shift.y, 0);
    bool scrolls = game->focus.zone == ZONE_TRAY && is_along && tray_longest_scroll(game) > 0;
    if (is_loose(game, game->focus.pressed) && !scrolls) {
        take_pressed(game, gesture->at);
    }
}

static void drag(Nook *game, const Gesture *gesture) {
    Focus *focus = &game->focus;
    if (is_dragging_piece(game)) {
        hand_drag(game, gesture->shift);
    } else if (focus->zone == ZONE_TRAY && is_loose(game, focus->pressed) &&
               gesture->at.y < tray_top(game)) {
        take_pressed(game, gesture->at);
    } else if (focus->zone == ZONE_TRAY) {
        tray_scroll(game, -gesture->shift.x, false);
    } else if (focus->zone == ZONE_MAP) {
        input_look_around(game);
        Shot shot = {to_board(game, map_shot(game), gesture->at), game->camera.to.zoom};
        camera_go(game, shot, false);
    } else if (focus->zone == ZONE_TABLE) {
        input_look_around(game);
        camera_pan(game, gesture->shift, false);
    }
}

static void drop(Nook *game, const Gesture *gesture) {
    bool is_fast = length_of(gesture->shift) >= FLICK_SPEED * FINE;
    Vector coast = times(gesture->shift, COAST_MS, SECOND_MS);
    if (is_dragging_piece(game) && gesture->at.y >= tray_top(game) && gesture->shift.y >= 0 &&
        is_single(game, game->hand.piece)) {
        table_stow(game, game->hand.piece);
    } else if (is_dragging_piece(game)) {
        hand_let_go(game, gesture->shift, gesture->amount == 1);
    } else if (is_fast && game->focus.zone == ZONE_TRAY) {
        tray_scroll(game, -coast.x, true);
        cue(game, CUE_GRID_NOTCH);
    } else if (is_fast && game->focus.zone == ZONE_TABLE && !game->comforts.has_less_motion) {
        camera_pan(game, coast, true);
        cue(game, CUE_GRID_NOTCH);
    }
}

/* ---- Two fingers, and the whole device -------------------------------------------------- */

static bool can_twist(const Nook *game) {
    int piece = game->focus.pressed;
    return game->design.has_rotation &&
           (is_holding(game) || (piece != NO_PIECE && place_of(game, piece) == PLACE_TABLE));
}

static void twist(Nook *game, int32_t angle) {
    if (!can_twist(game)) {
        return;
    }
    if (!is_holding(game)) {
        int piece = game->focus.pressed;
        hand_take(game, piece, GRIP_TWIST, game->survey.poses[piece].at);
    }
    int32_t was = game->hand.aim.angle;
    hand_turn(game, angle);
    if (was / NOTCHED_ANGLE != game->hand.aim.angle / NOTCHED_ANGLE) {
        cue(game, CUE_GRID_NOTCH);
    }
}

static void pinch(Nook *game, const Gesture *gesture) {
    input_look_around(game);
    if (!is_dragging_piece(game)) {
        camera_zoom(game, gesture->amount, gesture->at, false);
    } else if (game->magnet.closeness > 0) {
        hand_begin_precision(game);
    } else {
        camera_zoom(game, gesture->amount, game->recogniser.last.at, false);
    }
}

static void turn_or_swap(Nook *game, int piece) {
    if (game->hand.is_precise) {
        hand_swap_aim(game);
    } else if (piece != NO_PIECE) {
        table_turn(game, piece, 1);
    }
}

static void shake(Nook *game) {
    if (table_can_gather(game)) {
        table_gather(game);
    } else {
        tray_sort(game, SORTING_NONE);
    }
}

static void lose_pointers(Nook *game) {
    if (game->hand.grip != GRIP_GRID) {
        hand_lose(game);
    }
    game->focus.pressed = NO_PIECE;
    game->focus.zone = ZONE_NONE;
}

static void hear(Nook *game, const Gesture *gesture) {
    GestureKind kind = gesture->kind;
    if (kind == GESTURE_HOVER) {
        hover(game, gesture->at);
    } else if (kind == GESTURE_PRESS) {
        press(game, gesture->at, gesture->amount > 0);
    } else if (kind == GESTURE_DRAG_BEGINS) {
        begin_drag(game, gesture);
    } else if (kind == GESTURE_DRAG) {
        drag(game, gesture);
    } else if (kind == GESTURE_DROP) {
        drop(game, gesture);
    } else if (kind == GESTURE_REST && is_dragging_piece(game)) {
        hand_begin_precision(game);
    } else if (kind == GESTURE_PINCH) {
        pinch(game, gesture);
    } else if (kind == GESTURE_ROTATE) {
        twist(game, gesture->amount);
    } else if (kind == GESTURE_TWO_FINGER_PAN) {
        input_look_around(game);
        camera_pan(game, gesture->shift, false);
    } else if (kind == GESTURE_SECOND_FINGER_TAP) {
        turn_or_swap(game, game->hand.piece);
    } else if (kind == GESTURE_SHAKE) {
        shake(game);
    } else if (kind == GESTURE_CANCEL) {
        lose_pointers(game);
    } else if (kind == GESTURE_LIFT && is_holding(game) && game->hand.grip == GRIP_TWIST) {
        hand_put_down(game);
    } else {
        taps_hear(game, gesture);
    }
}

/* ---- Inputs ----------------------------------------------------------------------------- */

static Listening listen(const Nook *game) {
    return (Listening){.time_ms = now_in(game),
                       .patience = game->comforts.has_extended_timing ? EXTENDED_PATIENCE : 1,
                       .is_tap_only = has_option(game, OPTION_ASSISTIVE),
                       .has_dwell = has_option(game, OPTION_DWELL),
                       .can_rotate = can_twist(game)};
}

static bool is_playing(const Nook *game) {
    return game->flow.scene == SCENE_TABLE && game->flow.dialog == DIALOG_NONE &&
           !is_complete(game);
}

static void hear_all(Nook *game, const Listening *listening) {
    for (int index = 0; index < listening->count && is_playing(game); index++) {
        hear(game, &listening->gestures[index]);
    }
}

void pointer_meet_deadline(Nook *game) {
    Listening listening = listen(game);
    recogniser_meet_deadline(&game->recogniser, &listening);
    hear_all(game, &listening);
}

static void point(Nook *game, int kind, int pointer, escape_point at) {
    Listening listening = listen(game);
    recognise(&game->recogniser, kind, pointer, at, &listening);
    hear_all(game, &listening);
    /* A finger leaves nothing hovering behind it. */
    if (kind == ESCAPE_INPUT_CANCEL || (kind == ESCAPE_INPUT_UP && pointer != ESCAPE_MOUSE)) {
        table_hover(game, NO_PIECE);
        tray_wake(game, false);
    }
}

static void roll_wheel(Nook *game, int hundredths, Vector at) {
    hundredths = (int)clamp(hundredths, -FASTEST_ROLL, FASTEST_ROLL);
    if (game->hand.is_precise && game->design.has_rotation) {
        hand_turn(game, hundredths * FINE / NOTCH);
    } else if (at.y >= tray_top(game) && !is_dragging_piece(game)) {
        tray_scroll(game, -hundredths * (2 * tray_height(game) / NOTCH), true);
    } else {
        input_look_around(game);
        camera_zoom(game, zoom_factor(hundredths), at, !is_dragging_piece(game));
    }
}

/* Where pieces do not turn, it opens a piece's menu. */
static void click_second(Nook *game, Vector at) {
    if (is_holding(game)) {
        turn_or_swap(game, game->hand.piece);
        return;
    }
    taps_aim(game, at);
    int piece = game->focus.pressed != NO_PIECE ? game->focus.pressed : game->focus.chosen;
    if (game->design.has_rotation && is_loose(game, piece)) {
        table_turn(game, piece, 1);
    } else {
        taps_hear(game, &(Gesture){.kind = GESTURE_LIFT, .at = at, .amount = 1});
    }
}

static bool is_input(int kind, int number) {
    if (kind >= ESCAPE_INPUT_DOWN && kind <= ESCAPE_INPUT_UP) {
        return number >= 0 && number <= UINT8_MAX;
    }
    return kind < ESCAPE_INPUT_KIND_COUNT;
}

escape_result input_take(Nook *game, int32_t input, escape_point point_given) {
    int kind = wrapped(input, 256);
    int number = (int)(((int64_t)input - kind) / 256);
    Vector at = pixels(point_given.x, point_given.y);
    if (!is_input(kind, number)) {
        return ESCAPE_BAD_VALUE;
    }
    if (kind == ESCAPE_INPUT_SIZE) {
        camera_resize(game, at);
        return ESCAPE_OK;
    }
    if (!is_playing(game)) {
        return ESCAPE_OK;
    }
    /* A device that lies on the table goes on reporting its motion. */
    if (kind != ESCAPE_INPUT_MOTION && kind != ESCAPE_INPUT_CANCEL) {
        start_timer(game, TIMER_IDLE, IDLE_MS);
    }
    if (kind == ESCAPE_INPUT_KEY) {
        key_press(game, number);
    } else if (scan_is_on(game)) {
        if (kind == ESCAPE_INPUT_DOWN) {
            scan_press(game);
        }
    } else if (kind == ESCAPE_INPUT_WHEEL) {
        roll_wheel(game, number, at);
    } else if (kind == ESCAPE_INPUT_SECOND) {
        click_second(game, at);
    } else {
        point(game, kind, number, point_given);
    }
    return ESCAPE_OK;
}
