/* Where a thing is in this frame: by its motion, or on its way to where it has been put. */
#include "sdl/stage/stage.h"

enum {
    GLIDE_MS = 320,
    TURN_MS = 260,
    FINE_STEPS = 1 << 16
};

/* The library's poses are whole numbers, and a whole degree is a long way for a long hand. */
static float share_at(const escape_node *node, int64_t time_ms) {
    escape_node ruler = {.motion = node->motion};
    ruler.motion.to.value = FINE_STEPS;
    return (float)node_pose_shown(&ruler, time_ms, true).value / FINE_STEPS;
}

static void ask_for_frames(Canvas *canvas, const escape_node *node, int64_t time_ms) {
    const escape_motion *motion = &node->motion;
    if (!node_is_moving(node, time_ms) || canvas->is_resting) {
        return;
    }
    if (canvas->is_still && !node_runs_value(node)) {
        if (motion->repeat == ESCAPE_REPEAT_NEVER) {
            canvas_wake_in(canvas, (uint64_t)motion->start_ms + motion->duration_ms - time_ms);
        }
    } else if (motion->repeat == ESCAPE_REPEAT_NEVER || !ease_keep_stirring(canvas)) {
        canvas_wake_in(canvas, 0);
    }
}

static Stance stance_in_motion(Desk *desk, const escape_node *node) {
    int64_t time_ms = driver_time_ms(desk->driver);
    const escape_pose *to = &node->motion.to;
    float share = share_at(node, time_ms);
    float value = mix((float)node->value, (float)to->value, share);
    ask_for_frames(desk->canvas, node, time_ms);
    if (desk->canvas->is_still) {
        escape_pose pose = node_pose_shown(node, time_ms, false);
        return (Stance){{(float)pose.x, (float)pose.y}, (float)pose.rotation, value};
    }
    return (Stance){
        {mix((float)node->x, (float)to->x, share), mix((float)node->y, (float)to->y, share)},
        mix((float)node->rotation, (float)to->rotation, share),
        value};
}

Stance stance_of(Desk *desk, const escape_node *node, Key key) {
    Canvas *canvas = desk->canvas;
    Key turn = key_with_text(key, "rotation");
    if (node->motion.duration_ms > 0) {
        Stance stance = stance_in_motion(desk, node);
        ease_put(canvas, turn, stance.rotation);
        return stance;
    }
    Stance stance = {{(float)node->x, (float)node->y},
                     ease_turn(canvas, turn, (float)node->rotation, TURN_MS),
                     (float)node->value};
    if (node->role == ESCAPE_ROLE_PIECE) {
        stance.place = (Spot){ease_to(canvas, key_with_text(key, "x"), stance.place.x, GLIDE_MS),
                              ease_to(canvas, key_with_text(key, "y"), stance.place.y, GLIDE_MS)};
    }
    return stance;
}
