/* Creating and joining. Both only write rows: a room comes to life at its first hello. */
#include "rooms/order.h"
#include "rooms/outbox.h"
#include "rooms/secrets.h"
#include "json/write_profile.h"

#include <string.h>
#include <strings.h>

static void respond_not_found(Hub *hub, Caller *caller) {
    respond_with_error(hub, caller, 404, "NOT_FOUND",
                       "No room has that code. Ask your partner for the latest link: a room ends a "
                       "day after it is left.");
}

/* Draws the caller's token, and queues the job that will store its hash. */
static Job *ask_store(Hub *hub, Caller *caller, JobKind kind, const char *code,
                      const Holder *holder) {
    Job *job = hub_add_job(hub, kind, code);
    if (job == NULL) {
        respond_unavailable(hub, caller);
        return NULL;
    }
    token_draw(&hub->edge, caller->token);
    job->holder = *holder;
    job->holder.hash = token_hash(caller->token);
    job->waiter = caller;
    caller->job = job;
    return job;
}

/* In a loaded game a player goes back to the seat with their name, or else takes the first. */
static uint32_t seat_for(const HeldGame *held, const char *name) {
    escape_status status = held_game_status(held);
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        if (strcmp(status.names[seat], name) == 0) {
            return seat;
        }
    }
    return strcasecmp(status.names[0], name) != 0 && strcasecmp(status.names[1], name) == 0;
}

/* A game holds the couple, but not their earlier evenings. Those are kept to be given back. */
static bool write_history(Hub *hub, const escape_profile *profile, Buffer *history) {
    if (profile->evenings[0].date == 0) {
        return true;
    }
    escape_profile evenings = escape_new_profile();
    memcpy(evenings.evenings, profile->evenings, sizeof evenings.evenings);
    JsonWriter writer = json_writer((char *)hub->text.bytes, hub->text.capacity);
    json_write_profile(&writer, &evenings);
    return buffer_append(history, writer.buffer, json_finish(&writer));
}

static void ask_to_create(Hub *hub, Caller *caller, const HeldGame *held, const Holder *holder,
                          const escape_profile *profile) {
    Buffer snapshot = {0};
    Buffer history = {0};
    Job *job = NULL;
    if (held_game_save(held, &snapshot) && write_history(hub, profile, &history)) {
        char code[ROOM_CODE_SIZE];
        room_code_draw(&hub->edge, hub->counts.rooms_stored, code);
        job = ask_store(hub, caller, JOB_CREATE, code, holder);
    } else {
        respond_unavailable(hub, caller);
    }
    if (job == NULL) {
        buffer_clear(&snapshot);
        buffer_clear(&history);
        return;
    }
    job->snapshot = snapshot;
    job->history = history;
    job->seat = seat_for(held, holder->name);
}

void hub_create_room(Hub *hub, Caller *caller, const char *body, size_t length) {
    if (hub->counts.rooms_stored >= hub->settings.room_limit) {
        respond_full(hub, caller, SHORT_OF_ROOMS);
        return;
    }
    cJSON *order = json_parse_object(body, length);
    Holder holder = {0};
    HeldGame held = {0};
    escape_profile profile = escape_new_profile();
    Refusal refusal;
    bool is_read = order_read_name(order, holder.name, &refusal) &&
                   order_read_profile(json_member(order, "profile"), &profile, &refusal);
    profile.couple.evening = hub->now.wall_ms / 1000;
    if (is_read && order_read_game(order, &profile, &hub->edge, &held, &refusal)) {
        ask_to_create(hub, caller, &held, &holder, &profile);
    } else {
        respond_with_error(hub, caller, refusal.status, refusal.code, refusal.message);
    }
    held_game_clear(&held);
    cJSON_Delete(order);
}

void hub_join_room(Hub *hub, Caller *caller, const char *code, const char *body, size_t length) {
    cJSON *order = json_parse_object(body, length);
    char room[ROOM_CODE_SIZE];
    Holder holder = {0};
    Refusal refusal;
    if (!order_read_name(order, holder.name, &refusal)) {
        respond_with_error(hub, caller, refusal.status, refusal.code, refusal.message);
    } else if (!room_code_read(code, strlen(code), room)) {
        respond_not_found(hub, caller);
    } else {
        ask_store(hub, caller, JOB_JOIN, room, &holder);
    }
    cJSON_Delete(order);
}

void hub_caller_left(Caller *caller) {
    if (caller->job != NULL) {
        caller->job->waiter = NULL;
        caller->job = NULL;
    }
}

static void respond_to_third_player(Hub *hub, Caller *caller, const Job *job) {
    Room *room = hub_find_room(hub, job->code);
    if (room != NULL && visitor_expect(room, job)) {
        respond_with_seat(hub, caller, job->code, room->visitor.seat, true);
    } else {
        respond_with_error(hub, caller, 409, "FULL",
                           "That room already has two players. If one seat is yours, join again "
                           "while your partner is in the room to let you in. After a dropped "
                           "connection, wait a minute first.");
    }
}

bool admission_finish(Hub *hub, Job *job) {
    if (job->kind == JOB_CREATE && job->outcome == JOB_TAKEN) {
        room_code_draw(&hub->edge, hub->counts.rooms_stored, job->code);
        return false;
    }
    if (job->kind == JOB_CREATE && job->outcome == JOB_DONE) {
        hub->counts.rooms_stored++;
        hub->counts.rooms_created++;
    }
    Caller *caller = job->waiter;
    if (caller == NULL) {
        return true;
    }
    caller->job = NULL;
    switch (job->outcome) {
    case JOB_DONE:
        respond_with_seat(hub, caller, job->code, job->seat, false);
        break;
    case JOB_TAKEN:
        respond_to_third_player(hub, caller, job);
        break;
    case JOB_NOT_FOUND:
        respond_not_found(hub, caller);
        break;
    case JOB_NO_SPACE:
    case JOB_BUSY:
    case JOB_FAILED:
        respond_unavailable(hub, caller);
        break;
    }
    return true;
}
