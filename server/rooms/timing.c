/* Extended timing, which a room has while either player asks for it.
 *
 * The game stores whether it is on, but not who asked. So in a room that is opened with it on, it
 * stays on until both players have been heard from.
 */
#include "core/host_actions.h"
#include "rooms/outbox.h"

#include <stdio.h>

static bool may_want_it(const Room *room, uint32_t seat) {
    TimingWish wish = room->timings[seat].wish;
    return wish == WISH_UNHEARD ? room->opened_with_extended_timing : wish == WISH_EXTENDED;
}

void timing_hear_wish(Room *room, uint32_t seat, bool is_extended) {
    Timing *timing = &room->timings[seat];
    /* One who turns it off is told again why it stays on. */
    if (timing->wish == WISH_EXTENDED && !is_extended) {
        timing->knows_of_partners_wish = false;
    }
    timing->wish = is_extended ? WISH_EXTENDED : WISH_USUAL;

    bool is_wanted = may_want_it(room, 0) || may_want_it(room, 1);
    if (is_wanted != (held_game_status(&room->held).extended_timing != 0)) {
        escape_action change = host_sets_extended_timing(is_wanted);
        room_apply(room, &change);
    }
}

void timing_publish(Room *room, uint32_t seat) {
    Timing *timing = &room->timings[seat];
    bool partner_asks = room->timings[1 - seat].wish == WISH_EXTENDED;
    if (partner_asks == timing->knows_of_partners_wish) {
        return;
    }
    timing->knows_of_partners_wish = partner_asks;
    /* Nothing has changed for one who asks for it too. */
    if (timing->wish == WISH_EXTENDED) {
        return;
    }
    escape_event event = {.size = sizeof event,
                          .effects = ESCAPE_EFFECT_TOAST,
                          .tone = ESCAPE_TONE_TEAL,
                          .name = "timing_changed"};
    escape_status status = held_game_status(&room->held);
    snprintf(event.caption, sizeof event.caption,
             partner_asks ? "%s has extended timing on, so you both get more time."
                          : "%s has turned extended timing off.",
             status.names[1 - seat]);
    send_event(room->hub, room->seats[seat].client, &event);
}
