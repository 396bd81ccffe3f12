/* Letting a room go to another server.
 *
 * It stops taking actions, stores a snapshot, and only then hangs up. So the next owner, which may
 * be a later release, has no journal to play back, and nothing that was shown is undone.
 */
#include "rooms/state.h"

void handover_plan(Room *room, int64_t leaves_ms) {
    if (room->is_leaving) {
        return;
    }
    room->leaves_ms = earlier(room->leaves_ms, leaves_ms);
    table_set_deadline(&room->hub->rooms, &room->entry,
                       earlier(room->entry.deadline_ms, room->leaves_ms));
}

bool handover_is_complete(Room *room) {
    if (!room->is_leaving && room->hub->now.steady_ms >= room->leaves_ms) {
        room->is_leaving = true;
        room->leaves_ms = INT64_MAX;
        room_mark_dirty(room);
    }
    return room->is_leaving && !room->is_dirty && !room->is_writing;
}

/* They go one by one, so that the other servers are not rushed. */
void hub_drain(Hub *hub, int64_t first_ms, int64_t last_ms) {
    hub->closes_ms = first_ms;
    int64_t count = (int64_t)hub->rooms.count;
    int64_t index = 0;
    for (Room *room = hub_next_room(hub, NULL); room != NULL; room = hub_next_room(hub, room)) {
        handover_plan(room, first_ms + (last_ms - first_ms) * index++ / count);
    }
}

bool hub_has_drained(const Hub *hub) {
    return !hub_takes_rooms(hub) && hub->rooms.count == 0;
}

bool hub_takes_rooms(const Hub *hub) {
    return hub->now.steady_ms < hub->closes_ms;
}

Readiness hub_readiness(const Hub *hub) {
    if (!lease_is_held(hub)) {
        return HUB_WAITING;
    }
    return hub->closes_ms == INT64_MAX ? HUB_READY : HUB_DRAINING;
}
