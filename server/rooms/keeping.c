/* Keeping a room in the store. All that happens during one commit goes into the next. */
#include "rooms/state.h"

void room_mark_dirty(Room *room) {
    if (!room->is_dirty) {
        room->is_dirty = true;
        room->next_dirty = room->hub->dirty_rooms;
        room->hub->dirty_rooms = room;
    }
}

void room_unmark_dirty(Room *room) {
    if (!room->is_dirty) {
        return;
    }
    Room **link = &room->hub->dirty_rooms;
    while (*link != room) {
        link = &(*link)->next_dirty;
    }
    *link = room->next_dirty;
    room->is_dirty = false;
}

bool room_begin_write(Room *room, Job *job) {
    if (room->needs_snapshot || room->is_leaving) {
        if (!held_game_save(&room->held, &job->snapshot)) {
            return false;
        }
        buffer_clear(&room->journal);
        room->needs_snapshot = false;
        room->actions_since_snapshot = 0;
    }
    job->journal = room->journal;
    job->epoch = room->epoch;
    job->solved_count = room->solved_count;
    job->progress = (Progress){
        .game_ms = held_game_status(&room->held).time_ms,
        .active_ms = room->active.wall_ms,
        .last_seq = {room->seats[0].applied_seq, room->seats[1].applied_seq},
    };
    room->journal = (Buffer){0};
    room->is_writing = true;
    room->written_ms = room->hub->now.steady_ms;
    return true;
}

void room_finish_write(Room *room, const Job *job) {
    room->is_writing = false;
    room->stored_solved_count = job->solved_count;
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        Seat *place = &room->seats[seat];
        place->wants_ack |= job->progress.last_seq[seat] > place->stored_seq;
        place->stored_seq = job->progress.last_seq[seat];
    }
}

bool room_awaits_store(const Room *room) {
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        if (room->seats[seat].client != NULL && !room->seats[seat].is_welcomed) {
            return true;
        }
    }
    return room->is_leaving || room->solved_count != room->stored_solved_count;
}

static bool awaits_ack(const Seat *place) {
    return place->client != NULL && !place->client->takes_batches &&
           place->stored_seq < place->applied_seq;
}

void room_hurry_commit(Room *room) {
    if (room->is_dirty &&
        (room_awaits_store(room) || awaits_ack(&room->seats[0]) || awaits_ack(&room->seats[1]))) {
        room->hub->is_commit_awaited = true;
    }
}
