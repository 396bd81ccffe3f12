/* From where the hand is to a setting. */
#include "sdl/input/commands.h"
#include "sdl/stage/stage.h"

enum {
    POINTS_TO_A_STEP = 32,
    DEGREES_TO_A_STEP =
        30,        /* for a wheel that stops at its ends; a dial follows the hand exactly */
    HUB_UNITS = 30 /* nearer to the hub than this, a small move is a large angle */
};

static float share_at_hand(const Desk *desk, const escape_node *node) {
    Area box = desk->hand.pressed.area;
    Spot at = {desk->hand.at.x - box.x, desk->hand.at.y - box.y};
    Indicator track;
    if (node->region != ESCAPE_REGION_STAGE ||
        !art_indicator(&desk->house->art, node->art, &track)) {
        return at.x / box.width;
    }
    Spot way = {units(desk, track.to.x - track.from.x), units(desk, track.to.y - track.from.y)};
    float along =
        (at.x - units(desk, track.from.x)) * way.x + (at.y - units(desk, track.from.y)) * way.y;
    return along / fmaxf(way.x * way.x + way.y * way.y, 1);
}

void turning_slide(Desk *desk) {
    Turning *turning = &desk->hand.turning;
    const escape_node *node = node_of(desk, desk->hand.pressed.id);
    if (node == NULL || !node_can(node, ESCAPE_VERB_SET)) {
        return;
    }
    float share = within(share_at_hand(desk, node), 0, 1);
    int32_t value = (int32_t)lroundf(mix((float)node->minimum, (float)node->maximum, share));
    if (value != (turning->has_slid ? turning->slid_to : node->value)) {
        *turning = (Turning){.has_slid = true, .slid_to = value};
        command_send_number(desk, node->id, ESCAPE_VERB_SET, value);
    }
}

static float degrees_swept(const Desk *desk, const escape_node *node, Spot from, Spot to) {
    Spot hub = area_centre(figure_box(desk, node, (float)node->x, (float)node->y));
    if (fminf(spot_distance(hub, from), spot_distance(hub, to)) < units(desk, HUB_UNITS)) {
        return 0;
    }
    float sweep = atan2f(to.y - hub.y, to.x - hub.x) - atan2f(from.y - hub.y, from.x - hub.x);
    return remainderf(sweep, TURN_RADIANS) * 360 / TURN_RADIANS;
}

static int steps_so_far(Desk *desk, const escape_node *node, Spot from) {
    Hand *hand = &desk->hand;
    Build build = fittings_build_of(desk, node);
    if (build != BUILD_ROTARY) {
        float way = build == BUILD_CHOICE ? hand->at.x - hand->start.x : hand->at.y - hand->start.y;
        return (int)(way / points(desk, POINTS_TO_A_STEP));
    }
    float count = fmaxf((float)node->maximum - (float)node->minimum + 1, 1);
    float to_a_step = node->role == ESCAPE_ROLE_DIAL ? 360 / count : DEGREES_TO_A_STEP;
    hand->turning.degrees += degrees_swept(desk, node, from, hand->at);
    return (int)lroundf(hand->turning.degrees / to_a_step);
}

bool turning_pull(Desk *desk, Spot from) {
    Hand *hand = &desk->hand;
    int change = steps_so_far(desk, node_of(desk, hand->pressed.id), from) - hand->turning.steps;
    hand->turning.steps += change;
    if (change != 0) {
        command_send_number(desk, hand->pressed.id, ESCAPE_VERB_STEP, change);
    }
    return change != 0;
}
