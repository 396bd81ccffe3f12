/* The magnet draws the piece in hand towards the nearest pose in which it would fit.
 *
 * At a distance d within its reach R, the piece is shown at d × (d / R)², and its angle shrinks by
 * the same share. So the pull begins with no jump, and depends on where the hand is alone.
 */
#include "nook/play/cues.h"

enum {
    LEAST_REACH = PIXELS(60),
    MOST_REACH = PIXELS(100),
    STRONGER_PERCENT = 150,
    STRUGGLES_TO_ADAPT = 3,
    /* It cannot turn a piece that is nearer to another quarter. */
    WIDEST_TURN = QUARTER_TURN / 2,

    SLOWEST_PULSE_HZ = 2,
    FASTEST_PULSE_HZ = 20
};

int32_t magnet_reach(const Nook *game, int piece) {
    int64_t reach = clamp(cut_side(&game->cut) * 3 / 4, LEAST_REACH, MOST_REACH);
    if (game->misses[piece] >= STRONGER_AFTER_MISSES ||
        game->profile.struggles[cut_shape_of(&game->cut, piece)] >= STRUGGLES_TO_ADAPT) {
        reach = reach * STRONGER_PERCENT / 100;
    }
    bool is_doubled = has_option(game, OPTION_STRONG_MAGNET) || has_option(game, OPTION_ASSISTIVE);
    return (int32_t)(is_doubled ? 2 * reach : reach);
}

/* They are listed once, as the piece is taken, so that a step of a drag only compares them. */
void magnet_list_berths(Nook *game) {
    Magnet *magnet = &game->magnet;
    int held = game->hand.piece;
    magnet->berths[0] = (Berth){{cut_home(&game->cut, held), 0}, NO_PIECE};
    magnet->berth_count = 1;

    bool is_listed[MOST_PIECES] = {false};
    is_listed[layout_leader(&game->layout, held)] = true;
    int16_t members[MOST_PIECES];
    int count = layout_members(&game->layout, held, members);
    for (int index = 0; index < count; index++) {
        int neighbours[MOST_NEIGHBOURS];
        for (int left = cut_neighbours(&game->cut, members[index], neighbours); left > 0; left--) {
            int other = neighbours[left - 1];
            int leader = layout_leader(&game->layout, other);
            if (place_of(game, other) == PLACE_TABLE && !is_listed[leader]) {
                is_listed[leader] = true;
                Pose pose = pose_beside(&game->cut, other, game->survey.poses[other], held);
                magnet->berths[magnet->berth_count++] = (Berth){pose, (int16_t)other};
            }
        }
    }
}

static bool can_turn_to(Pose aim, Pose berth) {
    return apart(turn_between(aim.angle, berth.angle), 0) < WIDEST_TURN;
}

static Pose pulled(Pose aim, Pose berth, int32_t reach) {
    int64_t distance = distance_between(aim.at, berth.at);
    if (distance >= reach || !can_turn_to(aim, berth)) {
        return aim;
    }
    int64_t left = distance * distance * WHOLE / ((int64_t)reach * reach);
    int32_t turn = share_of(turn_between(berth.angle, aim.angle), left);
    return (Pose){between(berth.at, aim.at, left), angle_wrapped((int64_t)berth.angle + turn)};
}

/* Home wins whenever it would catch the piece, even over a neighbour that lies just beside it. */
static Berth nearest_berth(const Magnet *magnet, Pose aim, int32_t reach) {
    Berth best = magnet->berths[0];
    if (poses_fit(pulled(aim, best.pose, reach), best.pose)) {
        return best;
    }
    int32_t best_distance = reach;
    if (can_turn_to(aim, best.pose)) {
        best_distance = (int32_t)least(reach, distance_between(aim.at, best.pose.at));
    }
    for (int index = 1; index < magnet->berth_count; index++) {
        Pose pose = magnet->berths[index].pose;
        if (apart(pose.at.x, aim.at.x) < reach && apart(pose.at.y, aim.at.y) < reach &&
            can_turn_to(aim, pose) && distance_between(aim.at, pose.at) < best_distance) {
            best = magnet->berths[index];
            best_distance = distance_between(aim.at, pose.at);
        }
    }
    return best;
}

void magnet_pull(Nook *game) {
    Magnet *magnet = &game->magnet;
    Pose aim = game->hand.aim;
    int32_t reach = magnet_reach(game, game->hand.piece);
    magnet->berth = nearest_berth(magnet, aim, reach);
    magnet->pose = pulled(aim, magnet->berth.pose, reach);
    int64_t distance = least(distance_between(aim.at, magnet->berth.pose.at), reach);
    magnet->closeness = (int32_t)(WHOLE - distance * WHOLE / reach);
    magnet->is_turned_wrong = !can_turn_to(aim, magnet->berth.pose);
    magnet->has_caught = poses_fit(magnet->pose, magnet->berth.pose);
}

void magnet_pulse(Nook *game) {
    const Magnet *magnet = &game->magnet;
    if (!is_holding(game) || magnet->closeness == 0 || magnet->has_caught ||
        is_running(game, TIMER_PULSE) || !is_running(game, TIMER_PULSING)) {
        return;
    }
    int32_t hertz = blend(SLOWEST_PULSE_HZ, FASTEST_PULSE_HZ, magnet->closeness);
    start_timer(game, TIMER_PULSE, SECOND_MS / hertz);
    cue(game, CUE_MAGNET_PULSE)->extra_force = (int16_t)blend(-80, 60, magnet->closeness);
}
