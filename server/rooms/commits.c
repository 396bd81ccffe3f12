/* The queue of jobs: which go into each commit, and what is done with their answers. */
#include "rooms/errands.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    AWAITED_COMMIT_EVERY_MS = 5,
    COMMIT_EVERY_MS = 100,
    /* Every room's acks wait for a commit, and so does the lease. No crowd may make one long. */
    MOST_JOBS_AT_ONCE = 256,
    MOST_FILES_AT_ONCE = 4
};

static void free_job(Job *job) {
    buffer_clear(&job->handovers);
    buffer_clear(&job->snapshot);
    buffer_clear(&job->journal);
    buffer_clear(&job->history);
    buffer_clear(&job->media);
    free(job);
}

static Job *make_job(const Hub *hub, JobKind kind, const char *code) {
    Job *job = calloc(1, sizeof *job);
    if (job != NULL) {
        *job = (Job){.kind = kind, .wall_ms = hub->now.wall_ms};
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

static Job *empty_queue(Hub *hub) {
    Job *jobs = hub->jobs;
    hub->jobs = NULL;
    hub->jobs_end = &hub->jobs;
    return jobs;
}

void hub_discard_jobs(Hub *hub) {
    for (Job *job = empty_queue(hub), *next = NULL; job != NULL; job = next) {
        next = job->next;
        free_job(job);
    }
}

/* ---- Beginning a commit ----------------------------------------------------------------- */

int64_t hub_commit_deadline(const Hub *hub) {
    if (!lease_is_held(hub) || (hub->jobs == NULL && hub->dirty_rooms == NULL)) {
        return lease_renewal_ms(hub);
    }
    bool is_awaited = hub->jobs != NULL || hub->is_commit_awaited;
    return earlier(hub->committed_ms + (is_awaited ? AWAITED_COMMIT_EVERY_MS : COMMIT_EVERY_MS),
                   lease_renewal_ms(hub));
}

/* As many as one commit should hold. The rest stay in the queue. */
static Job *take_queued(Hub *hub) {
    Job *taken = NULL;
    Job **end = &taken;
    int job_count = 0;
    int file_count = 0;
    for (Job *job = empty_queue(hub), *next = NULL; job != NULL; job = next) {
        next = job->next;
        bool is_file = job->kind == JOB_KEEP_MEDIA || job->kind == JOB_FETCH_MEDIA;
        if ((is_file && ++file_count > MOST_FILES_AT_ONCE) || ++job_count > MOST_JOBS_AT_ONCE) {
            queue_job(hub, job);
        } else {
            *end = job;
            end = &job->next;
        }
    }
    *end = NULL;
    return taken;
}

static Job *put_writes_before(Hub *hub, Job *jobs) {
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
    return jobs;
}

static Job *put_renewal_before(Hub *hub, Job *jobs) {
    Job *job = make_job(hub, JOB_RENEW, "");
    if (job == NULL) {
        return jobs;
    }
    lease_begin_renewal(hub, job);
    job->next = jobs;
    return job;
}

/* Writes go before the other jobs, so that a claim reads them. With no lease, a commit asks for
 * that and nothing else: the store must know whose locks to break if this server freezes. */
Job *hub_take_jobs(Hub *hub) {
    bool is_held = lease_is_held(hub);
    Job *jobs = is_held ? put_writes_before(hub, take_queued(hub)) : NULL;
    bool is_due = !hub->is_stopping && lease_renewal_ms(hub) <= hub->now.steady_ms;
    if (is_due || (!is_held && hub->jobs != NULL)) {
        jobs = put_renewal_before(hub, jobs);
    }
    for (Job *job = jobs; job != NULL; job = job->next) {
        const Room *room = job->kind != JOB_WRITE ? hub_find_room(hub, job->code) : NULL;
        job->held_epoch = room != NULL ? room->epoch : 0;
        job->owner = hub->lease.owner;
    }
    hub->is_commit_awaited = false;
    hub->committed_ms = hub->now.steady_ms;
    return jobs;
}

/* ---- Finishing one ---------------------------------------------------------------------- */

/* After a failure, memory and the store may disagree. The room starts again from the store, and
 * its players send again whatever was not acknowledged. */
static void finish_room_job(Hub *hub, const Job *job) {
    Room *room = hub_find_room(hub, job->code);
    if (room == NULL || room->epoch != job->epoch) {
        return;
    }
    if (job->outcome != JOB_DONE) {
        hub->counts.fenced_writes += job->outcome == JOB_NOT_FOUND;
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

/* The store reads no game for a room that is in memory, but the room may have left since. And what
 * it read under a lease that has run out may be another server's by now. */
static bool is_stale_claim(const Hub *hub, const Job *job) {
    bool lacks_game = job->epoch == job->held_epoch && hub_find_room(hub, job->code) == NULL;
    return (job->kind == JOB_CLAIM || job->kind == JOB_VOUCH) && job->outcome == JOB_DONE &&
           (lacks_game || !lease_is_held(hub));
}

/* False if it must be run again. */
static bool finish_job(Hub *hub, Job *job) {
    if (job->outcome == JOB_BUSY) {
        return job->kind != JOB_SWEEP && job->waiter == NULL;
    }
    if (is_stale_claim(hub, job)) {
        buffer_clear(&job->snapshot);
        buffer_clear(&job->journal);
        buffer_clear(&job->history);
        return false;
    }
    switch (job->kind) {
    case JOB_RENEW:
        lease_finish_renewal(hub, job);
        break;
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

static void finish_each(Hub *hub, Job *jobs) {
    while (jobs != NULL) {
        Job *job = jobs;
        jobs = job->next;
        if (finish_job(hub, job)) {
            free_job(job);
        } else {
            job->outcome = JOB_FAILED;
            queue_job(hub, job);
        }
    }
}

/* When a shared store fails, those in the queue are told so too, and it does not grow. */
void hub_finish_jobs(Hub *hub, Job *jobs) {
    bool has_lost_lease = jobs != NULL && jobs->outcome == JOB_FAILED && hub->settings.lease_ms > 0;
    if (has_lost_lease) {
        lease_give_up(hub);
    }
    finish_each(hub, jobs);
    if (has_lost_lease) {
        finish_each(hub, empty_queue(hub));
    }
}
