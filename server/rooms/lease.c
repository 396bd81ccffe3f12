/* A server that shares its store keeps rooms in memory only while it holds a lease there.
 *
 * The lease is not what makes writing safe: each room's epoch is. It bounds how long players are
 * shown a game that is not being stored, and each renewal tells which rooms have moved.
 */
#include "rooms/state.h"

#include <string.h>

enum {
    RENEW_EVERY_MS = 500
};

void lease_draw_owner(Hub *hub) {
    hub->edge.draw(hub->edge.context, &hub->lease.owner, sizeof hub->lease.owner);
}

bool lease_is_held(const Hub *hub) {
    return hub->settings.lease_ms == 0 || hub->now.steady_ms < hub->lease.ends_ms;
}

int64_t lease_deadline(const Hub *hub) {
    return hub->lease.ends_ms != 0 ? hub->lease.ends_ms : INT64_MAX;
}

int64_t lease_renewal_ms(const Hub *hub) {
    return hub->settings.lease_ms > 0 ? hub->lease.renewal_ms : INT64_MAX;
}

static void let_all_rooms_go(Hub *hub) {
    hub->counts.leases_lost += hub->lease.ends_ms != 0;
    hub->lease.ends_ms = 0;
    /* The head of this list is the cheapest to take out of it. */
    while (hub->rooms.count > 0) {
        Room *room =
            hub->dirty_rooms != NULL ? hub->dirty_rooms : (Room *)table_earliest(&hub->rooms);
        room_hang_up(
            room, "UNAVAILABLE",
            "The server cannot reach its database. Nothing that it has acknowledged is lost.");
        room_close(room);
    }
}

void lease_check(Hub *hub) {
    if (hub->now.steady_ms >= lease_deadline(hub)) {
        let_all_rooms_go(hub);
    }
}

/* A transaction that seems to have failed may yet be committed. Under a new number, this server
 * raises the epoch of each room that it takes back, and so fences out its own past. */
void lease_give_up(Hub *hub) {
    let_all_rooms_go(hub);
    lease_draw_owner(hub);
}

void lease_begin_renewal(Hub *hub, Job *job) {
    job->lease_ms = hub->settings.lease_ms;
    hub->lease.renewal_ms = hub->now.steady_ms + RENEW_EVERY_MS;
}

static void hear_of_handovers(Hub *hub, const Buffer *codes) {
    for (size_t offset = 0; offset < codes->length;) {
        const char *start = (const char *)codes->bytes + offset;
        const char *space = memchr(start, ' ', codes->length - offset);
        size_t length = space != NULL ? (size_t)(space - start) : codes->length - offset;
        char code[ROOM_CODE_SIZE];
        Room *room = room_code_read(start, length, code) ? hub_find_room(hub, code) : NULL;
        if (room != NULL) {
            handover_plan(room, hub->now.steady_ms);
        }
        offset += length + 1;
    }
}

/* It is timed from the asking, so it runs out here before it does in the store. */
void lease_finish_renewal(Hub *hub, const Job *job) {
    int64_t ends_ms = hub->committed_ms + job->lease_ms;
    if (job->outcome == JOB_DONE && ends_ms > hub->now.steady_ms) {
        hub->lease.ends_ms = ends_ms;
        hear_of_handovers(hub, &job->handovers);
    }
}
