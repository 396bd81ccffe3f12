/* The hub's clock, its queue of jobs, and the coming and going of clients. */
#include "rooms/errands.h"
#include "rooms/outbox.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SWEEP_EVERY_MS = 10 * 60 * 1000,
    CALENDAR_LEAP_MS = 60 * 60 * 1000,
    AWAITED_COMMIT_EVERY_MS = 5,
    COMMIT_EVERY_MS = 100,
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
    edge->draw(edge->context, &hub->owner, sizeof hub->owner);
    if (!buffer_reserve(&hub->view_memory, escape_view_size(NULL)) ||
        !buffer_reserve(&hub->game_memory, escape_game_size(NULL)) ||
        !buffer_reserve(&hub->text, LEAST_TEXT_BYTES)) {
        hub_destroy(hub);
        return NULL;
    }
    hub_advance(hub, now);
    return hub;
}

static void free_job(Job *job) {
    buffer_clear(&job->snapshot);
    buffer_clear(&job->journal);
    buffer_clear(&job->history);
    buffer_clear(&job->media);
    free(job);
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
    while (hub->jobs != NULL) {
        Job *next = hub->jobs->next;
        free_job(hub->jobs);
        hub->jobs = next;
    }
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
    for (size_t index = 0; leap_ms >= CALENDAR_LEAP_MS && index < hub->rooms.count; index++) {
        Room *room = (Room *)hub->rooms.heap[index];
        room->active.wall_ms += leap_ms;
        room_mark_dirty(room);
    }
}

void hub_advance(Hub *hub, Instant now) {
    follow_calendar(hub, now);
    hub->now = now;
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
    bool is_room_first = entry != NULL && entry->deadline_ms < hub->next_sweep_ms;
    return is_room_first ? entry->deadline_ms : hub->next_sweep_ms;
}

void hub_stop(Hub *hub) {
    hub->is_stopping = true;
    hub_add_job(hub, JOB_SWEEP, "");
    for (size_t index = 0; index < hub->rooms.count; index++) {
        Room *room = (Room *)hub->rooms.heap[index];
        room_hang_up(room);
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

/* ---- Jobs ------------------------------------------------------------------------------- */

static Job *make_job(const Hub *hub, JobKind kind, const char *code) {
    Job *job = calloc(1, sizeof *job);
    if (job != NULL) {
        *job = (Job){.kind = kind, .wall_ms = hub->now.wall_ms, .owner = hub->owner};
        snprintf(job->code, sizeof job->code, "%s", code);
    }
    return job;
}

static void queue_job(Hub *hub, Job *job) {
    job->next = NULL;
    *hub->jobs_end = job;
    hub->jobs_end = &job->next;
}

Job *hub_add_job(Hub *hub, JobKind kind, const char *code) {
    Job *job = make_job(hub, kind, code);
    if (job != NULL) {
        queue_job(hub, job);
    }
    return job;
}

int64_t hub_commit_deadline(const Hub *hub) {
    if (hub->jobs == NULL && hub->dirty_rooms == NULL) {
        return INT64_MAX;
    }
    bool is_awaited = hub->jobs != NULL || hub->is_commit_awaited;
    return hub->committed_ms + (is_awaited ? AWAITED_COMMIT_EVERY_MS : COMMIT_EVERY_MS);
}

/* Writes go first, so that a claim in the same list reads them. */
Job *hub_take_jobs(Hub *hub) {
    Job *others = hub->jobs;
    Job *jobs = others;
    hub->jobs = NULL;
    hub->jobs_end = &hub->jobs;
    hub->is_commit_awaited = false;
    hub->committed_ms = hub->now.steady_ms;
    while (hub->dirty_rooms != NULL) {
        Room *room = hub->dirty_rooms;
        room_unmark_dirty(room);
        Job *job = make_job(hub, JOB_WRITE, room->entry.code);
        if (job != NULL && room_begin_write(room, job)) {
            job->next = jobs;
            jobs = job;
            continue;
        }
        if (job != NULL) {
            free_job(job);
        }
        hub->edge.warn(hub->edge.context, room->entry.code, "out of memory");
        room_close(room);
    }
    for (Job *job = others; job != NULL; job = job->next) {
        const Room *room = hub_find_room(hub, job->code);
        job->held_epoch = room != NULL ? room->epoch : 0;
    }
    return jobs;
}

/* After a failure, memory and the store may disagree. The room starts again from the store, and
 * its players send again whatever was not acknowledged. */
static void finish_room_job(Hub *hub, const Job *job) {
    Room *room = hub_find_room(hub, job->code);
    if (room == NULL || room->epoch != job->epoch) {
        return;
    }
    if (job->outcome != JOB_DONE) {
        room_close(room);
        return;
    }
    if (job->kind == JOB_RESEAT) {
        visitor_finish_reseat(room, job);
        room_settle(room);
        return;
    }
    bool is_empty = room->seats[0].client == NULL && room->seats[1].client == NULL;
    bool may_change = room_awaits_store(room) || is_empty;
    room_finish_write(room, job);
    if (may_change) {
        room_settle(room);
    } else {
        room_publish_acks(room);
    }
}

/* The store reads no game for a room that is in memory. But the room may have left since. */
static bool lacks_game(const Hub *hub, const Job *job) {
    return (job->kind == JOB_CLAIM || job->kind == JOB_VOUCH) && job->outcome == JOB_DONE &&
           job->epoch == job->held_epoch && hub_find_room(hub, job->code) == NULL;
}

/* False if it must be run again. */
static bool finish_job(Hub *hub, Job *job) {
    if (lacks_game(hub, job)) {
        buffer_clear(&job->history);
        job->outcome = JOB_FAILED;
        return false;
    }
    switch (job->kind) {
    case JOB_CREATE:
    case JOB_JOIN:
        return admission_finish(hub, job);
    case JOB_CLAIM:
        greeting_finish(hub, job);
        break;
    case JOB_VOUCH:
        errand_finish_vouch(hub, job);
        break;
    case JOB_KEEP_MEDIA:
        media_finish_keeping(hub, job);
        break;
    case JOB_FETCH_MEDIA:
        media_finish_fetching(hub, job);
        break;
    case JOB_WRITE:
    case JOB_RESEAT:
        finish_room_job(hub, job);
        break;
    case JOB_SWEEP:
        if (job->outcome == JOB_DONE) {
            hub->counts.rooms_stored = job->room_count;
        }
        break;
    }
    return true;
}

void hub_finish_jobs(Hub *hub, Job *jobs) {
    while (jobs != NULL) {
        Job *job = jobs;
        jobs = job->next;
        if (finish_job(hub, job)) {
            free_job(job);
        } else {
            queue_job(hub, job);
        }
    }
}
