/* Timing, as a person plays it. It learns the rhythm from two crossings in one direction, and rings
 * for the next with an error. Jitter widens the error, and it allows for only part of a delay. */
#include "bots/trials/player.h"

#include "bots/skill.h"

enum {
    RIBBON_LEFT = 50,
    DELAY_MS = 50,
    JITTERED_PERCENT = 125
};

/* When the bead next passes the window's middle going right; or ESCAPE_NEVER. */
static int64_t watch_crossing(SoloPlayer *player) {
    while (solo_wait_for_change(player) && solo_is_playing(player)) {
        const escape_view *view = solo_look(player);
        const escape_node *window = see(view, "window");
        const escape_node *bead = see(view, "bead");
        int middle = window->x + window->width / 2 - RIBBON_LEFT;
        const escape_motion *motion = &bead->motion;
        if (motion->start_ms == view->time_ms && bead->value < middle &&
            middle <= motion->to.value) {
            return motion->start_ms +
                   motion->duration_ms * (middle - bead->value) / (motion->to.value - bead->value);
        }
    }
    return ESCAPE_NEVER;
}

void solo_play_timing(SoloPlayer *player) {
    const escape_view *view = solo_look(player);
    bool is_unsteady = solo_reads_tier(view, "Hard") && !solo_reads_token(view, "Stabilizer");
    int64_t first_ms = watch_crossing(player);
    int64_t second_ms = watch_crossing(player);
    if (second_ms == ESCAPE_NEVER) {
        return;
    }
    int spread_ms = player->ability.timing_spread_ms * (is_unsteady ? JITTERED_PERCENT : 100) / 100;
    int allowance_ms = is_unsteady ? DELAY_MS * player->ability.care_percent / 100 : 0;
    int64_t ring_ms = 2 * second_ms - first_ms - allowance_ms + solo_error(player, spread_ms);
    solo_wait(player, ring_ms - solo_now_ms(player));
    solo_press(player, "stop", NOTHING);
}
