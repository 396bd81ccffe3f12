/* What becomes of a piece that is let go: a snap, a near miss, a throw, or a rest where it is. */
#include "nook/play/cues.h"
#include "nook/play/stir.h"

enum {
    REPULSION = PIXELS(14),
    /* A piece goes on as far as its speed would take it in this long. */
    SLIP_MS = 80,
    THROW_MS = 250,
    SEPARATION_STEPS = 6
};

/* Opens the hand, and starts the piece on its way from where it is seen. */
static int release(Nook *game, Motion motion) {
    int piece = game->hand.piece;
    stir_piece(game, piece, motion);
    hand_open(game);
    return piece;
}

/* ---- Fitting ---------------------------------------------------------------------------- */

static bool is_all_in_hand(const Nook *game) {
    return layout_group_size(&game->layout, game->hand.piece) + game->layout.placed_count ==
           game->cut.piece_count;
}

static void snap(Nook *game) {
    int piece = game->hand.piece;
    Berth berth = game->magnet.berth;
    int16_t members[MOST_PIECES];
    int count = layout_members(&game->layout, piece, members);
    Passage passage = {.until_ms = greatest(game->moments.timers[TIMER_CAPTURE], now_in(game)),
                       .piece = (int16_t)piece,
                       .state = ESCAPE_PIECE_SNAPPING,
                       .feats = {.bits = (uint8_t)(count > 1 ? 1U << FEAT_MANY : 0)}};
    if (berth.partner == NO_PIECE && is_all_in_hand(game)) {
        passage.until_ms = now_in(game) + SLOW_SNAP_MS;
        stir_swell(game, piece, MOTION_SLOW_SNAP);
    }
    stir_follow(game, piece);
    hand_open(game);
    game->focus.chosen = NO_PIECE;

    table_change(game, berth.partner == NO_PIECE ? CHANGE_PLACE : CHANGE_JOIN, piece, berth.pose);
    if (berth.partner != NO_PIECE) {
        count = layout_members(&game->layout, piece, members);
    }
    /* A picture that has been made whole beside the board needs no carrying. */
    if (berth.partner != NO_PIECE && count == game->cut.piece_count) {
        passage.until_ms = now_in(game) + SLOW_SNAP_MS;
        stir_piece(game, piece, MOTION_SLOW_SNAP);
        table_change(game, CHANGE_PLACE, piece, berth.pose);
    }
    game->focus.fitted = (int16_t)piece;
    game->focus.hinted = NO_PIECE;
    game->focus.note = NOTE_FITTED;
    score_fit(game, members, count, &passage);
    passage_begin(game, passage);
}

void landing_try(Nook *game, int piece) {
    hand_put_back(game);
    game->hand = (Hand){.piece = (int16_t)piece, .aim = game->survey.poses[piece]};
    magnet_list_berths(game);
    magnet_pull(game);
    Magnet *magnet = &game->magnet;
    hand_open(game);
    if (magnet->closeness > 0 && !magnet->is_turned_wrong) {
        hand_take(game, piece, GRIP_POINTER, magnet->berth.pose.at);
        hand_put_down(game);
    }
}

/* ---- Resting ---------------------------------------------------------------------------- */

static Vector at_length(Vector way, int32_t length) {
    int32_t was = length_of(way);
    return was < FINE ? (Vector){length * 3 / 5, length * 4 / 5} : times(way, length, was);
}

/* A single piece slides off any other that it would hide. */
static Vector separated(const Nook *game, int piece, Vector at) {
    for (int step = 0; step < SEPARATION_STEPS && is_single(game, piece); step++) {
        int other = survey_covered(game, piece, at);
        if (other == NO_PIECE) {
            break;
        }
        Vector under = game->survey.poses[other].at;
        Vector way = turned(minus(at, under), step * QUARTER_TURN / 4);
        at = plus(under, at_length(way, survey_elbow_room(game) * 5 / 4));
    }
    return at;
}

static Vector kept_in_view(const Nook *game, Vector at) {
    Area view = area_grown(camera_view(game), -FINE);
    return kept_within(at, view.first, view.last);
}

static void lay(Nook *game, Pose pose, Motion motion) {
    Vector from = game->magnet.pose.at;
    int piece = release(game, motion);
    /* Only one that is carried out of sight may stay there, and then only if it can go back. */
    bool may_stray = is_single(game, piece) && !area_has(camera_view(game), pose.at);
    pose.at = separated(game, piece, pose.at);
    pose.at = may_stray ? pose.at : kept_in_view(game, pose.at);
    table_change(game, CHANGE_LAY, piece, pose);
    game->focus.let_go = (int16_t)piece;
    game->focus.let_go_at = from;
    stray_watch(game);
}

static void miss(Nook *game, Note note) {
    const Magnet *magnet = &game->magnet;
    int piece = game->hand.piece;
    Pose pose = magnet->pose;
    if (note != NOTE_NOT_THERE) {
        Vector way = minus(pose.at, magnet->berth.pose.at);
        pose.at = plus(pose.at, at_length(way, REPULSION));
        game->focus.missed = (int16_t)piece;
        start_timer(game, TIMER_GUIDE, GUIDANCE_MS);
    }
    /* Only a near miss may give the place away. */
    Spark spark = {.kind = SPARK_MISS, .piece = (int16_t)piece, .pose = magnet->berth.pose};
    spark.points = note != NOTE_NOT_THERE;
    stir_spark(game, spark);
    lay(game, pose, MOTION_BOUNCE);
    game->focus.note = (uint8_t)note;
    score_miss(game, piece);
    cue_from(game, CUE_NEAR_MISS, piece);
}

static void throw_piece(Nook *game, Vector velocity, bool is_flick) {
    Pose pose = game->magnet.pose;
    Vector travel = times(velocity, is_flick ? THROW_MS : SLIP_MS, SECOND_MS);
    pose.at = kept_in_view(game, plus(pose.at, times(travel, WHOLE, game->camera.to.zoom)));
    int piece = game->hand.piece;
    lay(game, pose, MOTION_GLIDE);
    start_timer(game, TIMER_REGRAB, REGRAB_MS);
    cue_from(game, is_flick ? CUE_PIECE_THROWN : CUE_PIECE_DROPPED, piece);
}

void hand_lose(Nook *game) {
    if (!is_holding(game)) {
        return;
    }
    int piece = game->hand.piece;
    Pose pose = game->magnet.pose;
    pose.at = camera_resisted(game, pose.at);
    lay(game, pose, MOTION_HOVER);
    cue_from(game, CUE_PIECE_DROPPED, piece);
}

void hand_put_down(Nook *game) {
    const Magnet *magnet = &game->magnet;
    const Focus *focus = &game->focus;
    if (magnet->has_caught) {
        snap(game);
    } else if (distance_between(magnet->pose.at, magnet->berth.pose.at) < NEAR_MISS_DISTANCE &&
               game->hand.grip != GRIP_TWIST) {
        miss(game, magnet->is_turned_wrong ? NOTE_TURN_IT : NOTE_NEARLY);
    } else if (game->hand.grip == GRIP_GRID && survey_is_free(game, focus->column, focus->row)) {
        /* A cell is chosen on purpose, so a wrong one earns the same help as a near miss. */
        miss(game, NOTE_NOT_THERE);
    } else {
        hand_lose(game);
    }
}

void hand_let_go(Nook *game, Vector velocity, bool is_flick) {
    bool is_accident = length_of(velocity) >= FLICK_SPEED * FINE || is_running(game, TIMER_GRAB);
    if (is_accident && !game->magnet.has_caught) {
        throw_piece(game, velocity, is_flick);
    } else {
        hand_put_down(game);
    }
}

void hand_put_back(Nook *game) {
    if (!is_holding(game)) {
        return;
    }
    int piece = release(game, MOTION_RETURN);
    if (place_of(game, piece) == PLACE_TRAY) {
        passage_begin(game, (Passage){.until_ms = now_in(game) + RETURN_MS,
                                      .piece = (int16_t)piece,
                                      .state = ESCAPE_PIECE_RETURNING});
    }
    cue_from(game, CUE_PIECE_RETURNS, piece);
}

/* ---- Strays ----------------------------------------------------------------------------- */

static bool is_out_of_sight(const Nook *game, int piece) {
    return piece != NO_PIECE && layout_is_loose_single(&game->layout, piece) &&
           !is_held(game, piece) && !area_has(camera_view(game), game->survey.poses[piece].at);
}

static void forget_stray(Nook *game) {
    game->focus.stray = NO_PIECE;
    game->focus.offers_return = false;
    stop_timer(game, TIMER_STRAY);
}

void stray_return(Nook *game) {
    int piece = game->focus.stray;
    forget_stray(game);
    if (is_out_of_sight(game, piece)) {
        table_stow(game, piece);
    }
}

/* Only the piece that was last let go is watched, until the player moves the view. Pieces that
 * they have laid aside and looked away from are where they want them. */
void stray_watch(Nook *game) {
    Focus *focus = &game->focus;
    if (!is_out_of_sight(game, focus->stray)) {
        forget_stray(game);
    }
    if (focus->let_go != focus->stray && is_out_of_sight(game, focus->let_go)) {
        stray_return(game);
        focus->stray = focus->let_go;
        start_timer(game, TIMER_STRAY, STRAY_OFFER_MS);
    }
}

void stray_meet_deadline(Nook *game) {
    if (game->focus.offers_return) {
        stray_return(game);
        return;
    }
    game->focus.offers_return = true;
    if (!game->comforts.has_less_motion && !game->comforts.has_extended_timing) {
        start_timer(game, TIMER_STRAY, STRAY_RETURN_MS - STRAY_OFFER_MS);
    }
}
