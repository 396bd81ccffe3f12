/* An HTTP request for a room's own business. The store checks its token, and the room is opened if
 * it is not in memory. */
#include "rooms/errands.h"

#include "rooms/outbox.h"
#include "rooms/secrets.h"

#include <stdio.h>

Job *errand_ask_store(Hub *hub, Caller *caller, JobKind kind, const char *code) {
    Job *job = hub_add_job(hub, kind, code);
    if (job == NULL) {
        respond_unavailable(hub, caller);
        return NULL;
    }
    job->holder.hash = token_hash(caller->token);
    snprintf(job->media_name, sizeof job->media_name, "%s", caller->errand.media_name);
    job->waiter = caller;
    caller->job = job;
    return job;
}

Caller *errand_take_caller(Hub *hub, const Job *job) {
    Caller *caller = job->waiter;
    if (caller == NULL) {
        return NULL;
    }
    caller->job = NULL;
    /* A file is not kept if another server has taken its room, but the token is still good. */
    if (job->outcome == JOB_FAILED ||
        (job->outcome == JOB_NOT_FOUND && job->kind == JOB_KEEP_MEDIA)) {
        respond_unavailable(hub, caller);
    } else if (job->outcome == JOB_NOT_FOUND) {
        respond_with_error(hub, caller, 401, "UNAUTHORIZED",
                           "That room has expired, or the token is not one of its seats'.");
    }
    return job->outcome == JOB_FAILED || job->outcome == JOB_NOT_FOUND ? NULL : caller;
}

void hub_run_errand(Hub *hub, Caller *caller) {
    const Errand *errand = &caller->errand;
    if (!hub_takes_rooms(hub)) {
        respond_unavailable(hub, caller);
        return;
    }
    errand_ask_store(hub, caller, errand->kind == ERRAND_FETCH ? JOB_FETCH_MEDIA : JOB_VOUCH,
                     errand->code);
}

void errand_finish_vouch(Hub *hub, const Job *vouch) {
    Room *room = hub_find_claimed_room(hub, vouch);
    Caller *caller = errand_take_caller(hub, vouch);
    if (caller == NULL) {
        return;
    }
    escape_result result = ESCAPE_OK;
    if (room == NULL && !hub->is_stopping) {
        room = room_open(hub, vouch, &result);
    }
    if (room == NULL || hub->is_stopping) {
        respond_with_error(hub, caller, 503, "UNAVAILABLE",
                           "The server cannot open the room just now. Try again in a moment.");
        return;
    }
    room_catch_up(room);
    Visit visit = {.room = room, .caller = caller, .vouch = vouch};
    if (caller->errand.kind == ERRAND_UPLOAD) {
        media_take_upload(&visit);
    } else {
        service_answer(&visit);
    }
    room_settle(room);
}
