/* Setting pieces in motion. Nothing here is saved. */
#include "nook/play/stir.h"

enum {
    SETTLE_SWELL_PERCENT = 106,
    SLOW_SWELL_PERCENT = 114,
    SNAPPING_LIFT = PIXELS(10),
    TRAIL_STEP_MS = 16
};

void stir_from(Nook *game, int piece, Look from, Motion motion) {
    game->stir.tweens[piece] = (Tween){from, now_in(game), (int16_t)piece, (uint8_t)motion};
    set_add(&game->stir.stirred, piece);
}

void stir_forget_stopped(Nook *game) {
    PieceSet *stirred = &game->stir.stirred;
    for (int piece = set_next(stirred, NO_PIECE); piece != NO_PIECE;
         piece = set_next(stirred, piece)) {
        if (!is_tweening(game, piece, now_in(game))) {
            game->stir.tweens[piece].motion = MOTION_NONE;
            set_remove(stirred, piece);
        }
    }
}

void stir_follow(Nook *game, int piece) {
    Tween *tweens = game->stir.tweens;
    const Spot *spots = game->layout.spots;
    for (int member = spots[piece].next; member != piece; member = spots[member].next) {
        tweens[member] = tweens[piece];
        set_add(&game->stir.stirred, member);
    }
}

void stir_piece(Nook *game, int piece, Motion motion) {
    stir_from(game, piece, look_of(game, piece, now_in(game)), motion);
    stir_follow(game, piece);
}

void stir_swell(Nook *game, int piece, Motion motion) {
    stir_piece(game, piece, motion);
    Look *from = &game->stir.tweens[piece].from;
    bool is_slow = motion == MOTION_SLOW_SNAP;
    if (is_single(game, piece)) {
        int32_t swollen = share_of(camera_at(game, now_in(game)).zoom,
                                   PERCENT(is_slow ? SLOW_SWELL_PERCENT : SETTLE_SWELL_PERCENT));
        from->scale = is_slow ? (int32_t)greatest(from->scale, swollen) : swollen;
    }
    from->lift = is_slow ? SNAPPING_LIFT : from->lift;
}

/* One that is on a longer way than this motion's is left to finish it. */
void stir_tray(Nook *game, Motion motion) {
    int32_t side = tray_height(game);
    int64_t first = greatest(tray_scroll_at(game, now_in(game)) / side - 2, 0);
    int64_t end = least(first + game->camera.size.x / side + 5, game->order.tray_count);
    for (int64_t rank = first; rank < end; rank++) {
        int piece = game->order.loose[rank];
        if (!is_held(game, piece) && !is_tweening(game, piece, now_in(game) + motion_ms(motion))) {
            stir_piece(game, piece, motion);
        }
    }
}

void stir_all(Nook *game) {
    for (int piece = 0; piece < game->cut.piece_count; piece++) {
        stir_from(game, piece, look_of(game, piece, now_in(game)), MOTION_SHIFT);
    }
}

void stir_only_moved(Nook *game) {
    for (int piece = 0; piece < game->cut.piece_count; piece++) {
        Tween *tween = &game->stir.tweens[piece];
        Motion motion = (Motion)tween->motion;
        tween->motion = MOTION_NONE;
        Look to = look_of(game, piece, now_in(game));
        if (memcmp(&to, &tween->from, sizeof to) != 0) {
            tween->motion = (uint8_t)motion;
        }
    }
}

/* ---- The drag --------------------------------------------------------------------------- */

void stir_forget_drag(Nook *game) {
    Stir *stir = &game->stir;
    memset(stir->lags, 0, sizeof stir->lags);
    memset(stir->trail, 0, sizeof stir->trail);
    stir->lagged_ms = now_in(game);
    stir->speed = 0;
}

void stir_drag(Nook *game, Vector shift) {
    Stir *stir = &game->stir;
    int64_t elapsed_ms = now_in(game) - stir->lagged_ms;
    const int32_t shifts[] = {shift.x, shift.y};
    for (int axis = 0; axis < COUNT_OF(shifts); axis++) {
        stir->lags[axis] = spring_after(stir->lags[axis], elapsed_ms);
        stir->lags[axis].offset = bounded((int64_t)stir->lags[axis].offset - shifts[axis]);
    }
    stir->lagged_ms = now_in(game);
    int64_t speed = (int64_t)length_of(shift) * SECOND_MS / greatest(elapsed_ms, TRAIL_STEP_MS / 2);
    stir->speed = bounded((stir->speed + speed) / 2);

    const Sample *last = &stir->trail[wrapped(stir->next_sample - 1, TRAIL_LENGTH)];
    if (now_in(game) - last->time_ms >= TRAIL_STEP_MS) {
        stir->trail[stir->next_sample] = (Sample){now_in(game), game->magnet.pose.at};
        stir->next_sample = (uint8_t)((stir->next_sample + 1) % TRAIL_LENGTH);
    }
}

/* ---- Flourishes ------------------------------------------------------------------------- */

void stir_spark(Nook *game, Spark spark) {
    Stir *stir = &game->stir;
    spark.start_ms = now_in(game);
    stir->sparks[stir->next_spark] = spark;
    stir->next_spark = (uint8_t)((stir->next_spark + 1) % SPARK_COUNT);
}

void stir_score(Nook *game) {
    Stir *stir = &game->stir;
    stir->scored_ms = now_in(game);
    stir->placed_before = game->layout.placed_count;
}
