/* The size, height and opacity of each state, and the curves between them. */
#include "nook/play/stir.h"

typedef struct Timing {
    int16_t duration_ms;
    Curve curve;
} Timing;

static const Timing TIMINGS[MOTION_COUNT] = {
    [MOTION_NONE] = {0, CURVE_LINEAR},
    [MOTION_HOVER] = {HOVER_MS, CURVE_OUT_BACK},
    [MOTION_LIFT] = {LIFT_MS, CURVE_OUT_CUBIC},
    [MOTION_SNAP] = {SNAP_MS, CURVE_MAGNETIC},
    [MOTION_SLOW_SNAP] = {SLOW_SNAP_MS, CURVE_MAGNETIC},
    [MOTION_SETTLE] = {SETTLE_MS, CURVE_SPRING},
    [MOTION_RETURN] = {RETURN_MS, CURVE_IN_OUT_QUAD},
    [MOTION_BOUNCE] = {REJECTION_MS, CURVE_BOUNCE},
    [MOTION_GLIDE] = {REGRAB_MS, CURVE_OUT_CUBIC},
    [MOTION_SHIFT] = {RETURN_MS, CURVE_IN_OUT_QUAD},
};

/* A state's scale and opacity as percentages, and its height in pixels. */
typedef struct Bearing {
    int16_t scale;
    int16_t opacity;
    int16_t lift;
} Bearing;

static const Bearing FLAT = {100, 100, 0};
static const Bearing HOVERING = {110, 100, 5};
static const Bearing CHOSEN = {110, 100, 20};
static const Bearing FADED = {100, 70, 0};
static const Bearing DRAGGING = {115, 95, 20};
static const Bearing FLOATING = {110, 90, 15};
/* Joined pieces keep their true size, or they would not meet what they are laid against. */
static const Bearing GROUP_DRAGGING = {100, 95, 20};
static const Bearing GROUP_LYING = {100, 100, 4};

enum {
    AWAKE_RISE = PIXELS(3),
    AWAKE_SPREAD_PERCENT = 2,
    PARTING = PIXELS(8),
    HOVER_WIGGLE = DEGREES(2),
    ARC_PERCENT = 18
};

int32_t motion_ms(Motion motion) {
    return TIMINGS[motion].duration_ms;
}

static Look look_with(Pose pose, int32_t scale, Bearing bearing, bool glows) {
    return (Look){pose, share_of(scale, PERCENT(bearing.scale)), PERCENT(bearing.opacity),
                  bearing.lift * FINE, glows ? WHOLE : 0};
}

/* ---- Where each is heading -------------------------------------------------------------- */

static bool is_in_tray(const Nook *game, int piece) {
    return piece != NO_PIECE && place_of(game, piece) == PLACE_TRAY && !is_held(game, piece);
}

static Look tray_look(const Nook *game, int piece, int64_t time_ms) {
    const Focus *focus = &game->focus;
    Pose pose = {tray_spot(game, piece, tray_scroll_at(game, time_ms)),
                 game->survey.poses[piece].angle};
    if (game->tray.is_awake) {
        int64_t aside = clamp(pose.at.x, 0, game->camera.size.x) - game->camera.size.x / 2;
        pose.at = plus(pose.at, vector(aside * AWAKE_SPREAD_PERCENT / 100, -AWAKE_RISE));
    }
    if (is_in_tray(game, focus->hovered)) {
        int steps = game->order.ranks[piece] - game->order.ranks[focus->hovered];
        pose.at = plus(pose.at, (Vector){steps != 0 ? PARTING / steps : 0, 0});
    }
    Bearing bearing = is_in_tray(game, focus->chosen) ? FADED : FLAT;
    if (piece == focus->chosen) {
        bearing = CHOSEN;
        pose.at.y -= CHOSEN.lift * FINE;
    } else if (piece == focus->hovered) {
        bearing = HOVERING;
    }
    return look_with(pose, tray_scale(game, piece), bearing,
                     piece == focus->chosen || piece == focus->hovered);
}

static Look held_look(const Nook *game, int64_t time_ms) {
    const Magnet *magnet = &game->magnet;
    const Stir *stir = &game->stir;
    Shot shot = camera_at(game, time_ms);
    if (magnet->has_caught) {
        Pose pose = {to_screen(game, shot, magnet->berth.pose.at), magnet->berth.pose.angle};
        return look_with(pose, shot.zoom, FLAT, true);
    }
    Pose pose = {to_screen(game, shot, camera_resisted(game, magnet->pose.at)), magnet->pose.angle};
    if (!game->comforts.has_less_motion) {
        int64_t elapsed_ms = time_ms - stir->lagged_ms;
        pose.at = plus(pose.at, (Vector){spring_after(stir->lags[0], elapsed_ms).offset,
                                         spring_after(stir->lags[1], elapsed_ms).offset});
    }
    return look_with(pose, shot.zoom, is_single(game, game->hand.piece) ? DRAGGING : GROUP_DRAGGING,
                     true);
}

Look lying_look(const Nook *game, int piece, Shot shot) {
    Pose pose = game->survey.poses[piece];
    pose.at = to_screen(game, shot, pose.at);
    Bearing bearing = FLAT;
    if (place_of(game, piece) == PLACE_TABLE) {
        bearing = is_single(game, piece) ? FLOATING : GROUP_LYING;
    }
    return look_with(pose, shot.zoom, bearing, piece == game->focus.chosen);
}

static Look heading_look(const Nook *game, int piece, int64_t time_ms) {
    if (piece == game->hand.piece) {
        return held_look(game, time_ms);
    }
    return place_of(game, piece) == PLACE_TRAY ? tray_look(game, piece, time_ms)
                                               : lying_look(game, piece, camera_at(game, time_ms));
}

/* ---- On the way ------------------------------------------------------------------------- */

bool is_tweening(const Nook *game, int piece, int64_t time_ms) {
    const Tween *tween = &game->stir.tweens[piece];
    return tween->motion != MOTION_NONE && time_ms - tween->start_ms < motion_ms(tween->motion) &&
           !game->comforts.has_less_motion;
}

/* A piece that returns goes in an arc. One from out of sight keeps to the screen's edge. */
static Vector arc(const Nook *game, Vector from, Vector to, int32_t share) {
    Vector start = kept_within(from, (Vector){0, 0}, game->camera.size);
    if (start.x != from.x || start.y != from.y) {
        Vector corner = {start.x, to.y};
        return between(between(start, corner, share), between(corner, to, share), share);
    }
    int32_t height = share_of(distance_between(from, to), PERCENT(ARC_PERCENT));
    int32_t rise = share_of(height, sine(share_of(WHOLE_TURN / 2, share)));
    return minus(between(from, to, share), (Vector){0, rise});
}

static Look own_look(const Nook *game, int piece, int64_t time_ms) {
    Look to = heading_look(game, piece, time_ms);
    const Tween *tween = &game->stir.tweens[piece];
    if (!is_tweening(game, piece, time_ms) || tween->anchor != piece) {
        return to;
    }
    const Look *from = &tween->from;
    Timing timing = TIMINGS[tween->motion];
    int64_t elapsed_ms = time_ms - tween->start_ms;
    int32_t share = ease(timing.curve, elapsed_ms, timing.duration_ms);
    bool is_snap = timing.curve == CURVE_MAGNETIC;
    int32_t turn_share = is_snap ? ease(CURVE_IN_OUT_QUAD, elapsed_ms, timing.duration_ms) : share;
    int64_t angle =
        from->pose.angle + share_of(turn_between(from->pose.angle, to.pose.angle), turn_share);
    if (tween->motion == MOTION_HOVER && to.glow > from->glow) {
        angle += share_of(HOVER_WIGGLE, sine(WHOLE_TURN * elapsed_ms / timing.duration_ms));
    }
    Vector at = tween->motion == MOTION_RETURN ? arc(game, from->pose.at, to.pose.at, share)
                                               : between(from->pose.at, to.pose.at, share);
    int32_t bounded_share = (int32_t)clamp(share, 0, WHOLE);
    return (Look){{at, angle_wrapped(angle)},
                  (int32_t)greatest(blend(from->scale, to.scale, share), to.scale / 2),
                  blend(from->opacity, to.opacity, bounded_share),
                  blend(from->lift, to.lift, bounded_share),
                  blend(from->glow, to.glow, bounded_share)};
}

Look look_of(const Nook *game, int piece, int64_t time_ms) {
    int anchor = piece;
    if (is_held(game, piece)) {
        anchor = game->hand.piece;
    } else if (is_tweening(game, piece, time_ms)) {
        anchor = game->stir.tweens[piece].anchor;
    }
    Look look = own_look(game, anchor, time_ms);
    if (anchor != piece) {
        Vector offset = minus(cut_home(&game->cut, piece), cut_home(&game->cut, anchor));
        look.pose.at =
            plus(look.pose.at, times(turned(offset, look.pose.angle), look.scale, WHOLE));
        look.glow = 0;
    }
    return look;
}

Look resting_look(const Nook *game, int piece) {
    return look_of(game, piece, now_in(game) + MINUTE_MS);
}
