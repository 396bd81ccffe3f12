/* The hub's clock, and the coming and going of clients. */
#include "rooms/outbox.h"

#include <stdlib.h>

enum {
    SWEEP_EVERY_MS = 10 * 60 * 1000,
    CALENDAR_LEAP_MS = 60 * 60 * 1000,
    LEAST_TEXT_BYTES = 128 * 1024 /* holds any answer, and any message but a view or a save */
};

Hub *hub_create(const Edge *edge, const HubSettings *settings, Instant now) {
    Hub *hub = calloc(1, sizeof *hub);
    if (hub == NULL) {
        return NULL;
    }
    hub->edge = *edge;
    hub->settings = *settings;
    hub->adviser.settings = settings->adviser;
    hub->jobs_end = &hub->jobs;
    hub->next_sweep_ms = now.steady_ms;
    hub->closes_ms = INT64_MAX;
    lease_draw_owner(hub);
    if (!buffer_reserve(&hub->view_memory, escape_view_size(NULL)) ||
        !buffer_reserve(&hub->game_memory, escape_game_size(NULL)) ||
        !buffer_reserve(&hub->text, LEAST_TEXT_BYTES)) {
        hub_destroy(hub);
        return NULL;
    }
    hub_advance(hub, now);
    return hub;
}

void hub_destroy(Hub *hub) {
    if (hub == NULL) {
        return;
    }
    while (hub->rooms.count > 0) {
        Room *room = (Room *)table_earliest(&hub->rooms);
        room->seats[0].client = NULL;
        room->seats[1].client = NULL;
        room->visitor.client = NULL;
        room_close(room);
    }
    hub_discard_jobs(hub);
    table_clear(&hub->rooms);
    buffer_clear(&hub->view_memory);
    buffer_clear(&hub->game_memory);
    buffer_clear(&hub->digest_memory);
    buffer_clear(&hub->text);
    free(hub);
}

Room *hub_find_room(const Hub *hub, const char *code) {
    return (Room *)table_find(&hub->rooms, code);
}

Room *hub_next_room(const Hub *hub, const Room *room) {
    return (Room *)table_next(&hub->rooms, (const TableEntry *)room);
}

Room *hub_find_claimed_room(Hub *hub, const Job *claim) {
    Room *room = hub_find_room(hub, claim->code);
    if (claim->outcome == JOB_DONE && room != NULL && room->epoch != claim->epoch) {
        /* Another server has had the room since this copy was made. */
        room_close(room);
        return NULL;
    }
    return room;
}

/* A computer with no clock of its own learns the date some time after it starts. Its rooms have
 * not been idle for all those years. */
static void follow_calendar(Hub *hub, Instant now) {
    int64_t leap_ms = (now.wall_ms - hub->now.wall_ms) - (now.steady_ms - hub->now.steady_ms);
    if (leap_ms < CALENDAR_LEAP_MS) {
        return;
    }
    for (Room *room = hub_next_room(hub, NULL); room != NULL; room = hub_next_room(hub, room)) {
        room->active.wall_ms += leap_ms;
        room_mark_dirty(room);
    }
}

void hub_advance(Hub *hub, Instant now) {
    follow_calendar(hub, now);
    hub->now = now;
    lease_check(hub);
    if (now.steady_ms >= hub->next_sweep_ms) {
        hub->next_sweep_ms = now.steady_ms + SWEEP_EVERY_MS;
        hub_add_job(hub, JOB_SWEEP, "");
    }
    TableEntry *entry = table_earliest(&hub->rooms);
    for (; entry != NULL && entry->deadline_ms <= now.steady_ms;
         entry = table_earliest(&hub->rooms)) {
        room_settle((Room *)entry);
    }
}

int64_t hub_deadline(const Hub *hub) {
    const TableEntry *entry = table_earliest(&hub->rooms);
    int64_t deadline_ms = earlier(hub->next_sweep_ms, lease_deadline(hub));
    return entry != NULL ? earlier(entry->deadline_ms, deadline_ms) : deadline_ms;
}

void hub_stop(Hub *hub) {
    hub->is_stopping = true;
    hub_add_job(hub, JOB_SWEEP, "");
    for (Room *room = hub_next_room(hub, NULL); room != NULL; room = hub_next_room(hub, room)) {
        room_hang_up(room, NULL, NULL);
        room->needs_snapshot = true;
        room_mark_dirty(room);
    }
}

HubCounts hub_counts(const Hub *hub) {
    HubCounts counts = hub->counts;
    counts.rooms_live = (int64_t)hub->rooms.count;
    counts.model = adviser_total_usage(&hub->adviser);
    return counts;
}

/* ---- Clients ---------------------------------------------------------------------------- */

static void forget_client(Hub *hub, Client *client) {
    if (client->job != NULL) {
        client->job->waiter = NULL;
    }
    if (client->state == CLIENT_SEATED) {
        client->room->seats[client->seat].client = NULL;
        hub->counts.players--;
    } else if (client->state == CLIENT_KNOCKING) {
        client->room->visitor.client = NULL;
    }
    client->state = CLIENT_GONE;
    client->job = NULL;
    client->room = NULL;
}

void client_send_away(Hub *hub, Client *client, const char *code, const char *message) {
    if (code != NULL) {
        send_error(hub, client, code, message, 0);
    }
    forget_client(hub, client);
    hub->edge.hang_up(client->socket);
}

void hub_client_left(Hub *hub, Client *client) {
    Room *room = client->room;
    bool was_seated = client->state == CLIENT_SEATED;
    forget_client(hub, client);
    if (room == NULL) {
        return;
    }
    if (was_seated) {
        room_unseat(room, client->seat);
    } else {
        visitor_left(room);
    }
    room_settle(room);
}

void hub_dismiss(Hub *hub, Client *client, const char *code, const char *message) {
    if (client->state != CLIENT_GONE) {
        send_error(hub, client, code, message, 0);
        hub_client_left(hub, client);
        hub->edge.hang_up(client->socket);
    }
}

void hub_client_drained(Client *client) {
    client->is_congested = false;
    if (client->state == CLIENT_SEATED) {
        room_settle(client->room);
    }
}
