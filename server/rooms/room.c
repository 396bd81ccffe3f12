/* A live room: opening it from the store, its seats, its clock, and closing it. */
#include "core/host_actions.h"
#include "rooms/state.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SNAPSHOT_EVERY_ACTIONS = 256,
    EVENING_SIZE = 32,
    FAR_OFF_MS = 5 * 1000,
    /* A quiet room still writes, to keep its seats and to learn if another server has taken it. */
    WRITE_EVERY_MS = 60 * 1000,
    /* An empty room stays in memory for a while, because its chat is nowhere else. */
    LINGER_MS = 10 * 60 * 1000
};

int64_t room_catch_up(Room *room) {
    int64_t game_ms = room->hub->now.steady_ms - room->origin_ms;
    if (escape_game_advance(room->held.game, game_ms) != ESCAPE_OK) {
        room->problem = "its clock has run out";
    }
    return game_ms;
}

escape_result room_apply(Room *room, const escape_action *action) {
    int64_t game_ms = room_catch_up(room);
    escape_result result = held_game_apply(&room->held, action);
    if (result != ESCAPE_OK) {
        return result;
    }
    uint8_t record[ESCAPE_RECORD_BYTES];
    size_t length = 0;
    bool is_journalled =
        escape_replay_record(game_ms, action, record, sizeof record, &length) == ESCAPE_OK &&
        buffer_append(&room->journal, record, length);
    if (!is_journalled || ++room->actions_since_snapshot >= SNAPSHOT_EVERY_ACTIONS) {
        room->needs_snapshot = true;
    }
    room_mark_dirty(room);
    return ESCAPE_OK;
}

escape_result room_set_number(Room *room, const char *node, int32_t number) {
    escape_action action = master_number_action(room->held.game, node, number);
    return room_apply(room, &action);
}

escape_game *room_copy_game(const Room *room) {
    return memcpy(room->hub->game_memory.bytes, room->held.game, room->held.game_size);
}

bool room_has_master(const Room *room) {
    escape_master_report report;
    return master_report(room->held.game, &report);
}

/* Setting any field of the profile brings in a game master. This one is the host's to set. */
static escape_action dating_of_evening(const Room *room, char text[EVENING_SIZE]) {
    int64_t began_ms = room->hub->now.wall_ms - held_game_status(&room->held).time_ms;
    snprintf(text, EVENING_SIZE, "evening=%" PRId64, began_ms > 0 ? began_ms / 1000 : 0);
    return master_text_action(room->held.game, "profile", text);
}

escape_game *room_copy_with_master(const Room *room) {
    escape_game *copy = room_copy_game(room);
    if (!room_has_master(room)) {
        char text[EVENING_SIZE];
        escape_action action = dating_of_evening(room, text);
        escape_game_apply(copy, &action);
    }
    return copy;
}

void room_bring_master(Room *room) {
    if (!room_has_master(room)) {
        char text[EVENING_SIZE];
        escape_action action = dating_of_evening(room, text);
        room_apply(room, &action);
    }
}

static void apply_as_host(Room *room, escape_action action) {
    room_apply(room, &action);
}

static void set_presence(Room *room, uint32_t seat, bool is_present) {
    apply_as_host(room, host_sets_presence(seat, is_present));
}

void room_announce_visitor(Room *room, const char *name) {
    apply_as_host(room, host_sets_visitor(name));
}

/* The time for which no server had the room does not count. */
static void recover(Room *room, const Job *claim) {
    escape_result result = held_game_replay(&room->held, &claim->journal);
    if (result != ESCAPE_OK) {
        room->hub->edge.warn(room->hub->edge.context, claim->code,
                             "its journal does not play to the end; going on from where it stops");
    }
    room->needs_snapshot = claim->journal.length > 0;
    escape_game_advance(room->held.game, claim->progress.game_ms);

    escape_status status = held_game_status(&room->held);
    room->origin_ms = room->hub->now.steady_ms - status.time_ms;
    room->opened_with_extended_timing = status.extended_timing != 0;
    room->solved_count = status.solved_count;
    room->stored_solved_count = status.solved_count;
    room_announce_visitor(room, "");
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        room->seats[seat].applied_seq = claim->progress.last_seq[seat];
        room->seats[seat].stored_seq = claim->progress.last_seq[seat];
    }
    /* Both seats have dropped, and so let go of what they held. But a game with nobody in it pauses
     * at once, and would refuse what this player sends again, so they are back before the other
     * goes. A request that opens the room brings nobody back. */
    set_presence(room, claim->seat, false);
    set_presence(room, claim->seat, claim->kind == JOB_CLAIM);
    set_presence(room, 1 - claim->seat, false);
    /* With nobody seated, this throws away the events of the replay. */
    room_publish(room);
}

Room *room_open(Hub *hub, const Job *claim, escape_result *result) {
    Room *room = calloc(1, sizeof *room);
    if (room == NULL) {
        *result = ESCAPE_NEEDS_MEMORY;
        return NULL;
    }
    memcpy(room->entry.code, claim->code, ROOM_CODE_SIZE);
    room->hub = hub;
    room->epoch = claim->epoch;
    room->leaves_ms = hub->closes_ms;
    room->active = hub->now;
    room->written_ms = hub->now.steady_ms;
    *result = held_game_load(&room->held, claim->snapshot.bytes, claim->snapshot.length);
    if (*result == ESCAPE_OK && !table_add(&hub->rooms, &room->entry)) {
        *result = ESCAPE_NEEDS_MEMORY;
    }
    if (*result != ESCAPE_OK) {
        held_game_clear(&room->held);
        free(room);
        return NULL;
    }
    recover(room, claim);
    return room;
}

void room_hang_up(Room *room, const char *code, const char *message) {
    Client *clients[] = {room->seats[0].client, room->seats[1].client, room->visitor.client};
    for (size_t index = 0; index < sizeof clients / sizeof(Client *); index++) {
        if (clients[index] != NULL) {
            client_send_away(room->hub, clients[index], code, message);
        }
    }
}

void room_close(Room *room) {
    room_hang_up(room, NULL, NULL);
    room_unmark_dirty(room);
    table_remove(&room->hub->rooms, &room->entry);
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        free(room->seats[seat].digest.nodes);
    }
    held_game_clear(&room->held);
    buffer_clear(&room->journal);
    buffer_clear(&room->timeline.entries);
    free(room);
}

void room_unseat(Room *room, uint32_t seat) {
    room->active = room->hub->now;
    set_presence(room, seat, false);
}

void room_seat(Room *room, uint32_t seat, Client *client, const char *name) {
    Seat *place = &room->seats[seat];
    /* A returning player's old socket may still look alive, so the newer one wins. */
    if (place->client != NULL) {
        client_send_away(room->hub, place->client, "REPLACED",
                         "This seat is now being played from somewhere else.");
        room_unseat(room, seat);
    }
    free(place->digest.nodes);
    *place = (Seat){.client = client,
                    .applied_seq = place->applied_seq,
                    .stored_seq = place->stored_seq,
                    .wants_whole_view = true};
    client->state = CLIENT_SEATED;
    client->room = room;
    client->seat = seat;
    room->hub->counts.players++;
    apply_as_host(room, host_sets_name(seat, name));
    timing_hear_wish(room, seat, client->asks_for_extended_timing);
    set_presence(room, seat, true);
}

static void notice_solves(Room *room) {
    uint32_t solved_count = held_game_status(&room->held).solved_count;
    if (solved_count > room->solved_count) {
        room->hub->counts.solves += solved_count - room->solved_count;
        room->solved_count = solved_count;
        room->needs_snapshot = true;
        room_mark_dirty(room);
    }
}

/* Keeps an occupied room in the store, and says whether an empty one can now leave memory. */
static bool keep_or_release(Room *room) {
    Instant now = room->hub->now;
    if (room->seats[0].client != NULL || room->seats[1].client != NULL) {
        room->active = now;
        if (now.steady_ms - room->written_ms >= WRITE_EVERY_MS) {
            room_mark_dirty(room);
        }
        return false;
    }
    if (now.steady_ms - room->active.steady_ms < LINGER_MS) {
        return false;
    }
    if (room->actions_since_snapshot > 0) {
        room->needs_snapshot = true;
        room_mark_dirty(room);
    }
    return !room->is_dirty && !room->is_writing;
}

static int64_t next_deadline(const Room *room, int64_t game_ms) {
    int64_t now_ms = room->hub->now.steady_ms;
    int64_t change_ms = earlier(escape_game_deadline(room->held.game),
                                escape_talk_deadline(room->held.talk, game_ms));
    int64_t write_ms = room->written_ms + WRITE_EVERY_MS;
    int64_t wait_ms = write_ms > now_ms ? write_ms - now_ms : WRITE_EVERY_MS;
    wait_ms = earlier(wait_ms, change_ms - game_ms);
    wait_ms = earlier(wait_ms, room->advising.next_look_ms - now_ms);
    wait_ms = earlier(wait_ms, room->leaves_ms - now_ms);
    return now_ms + (wait_ms > 0 ? wait_ms : 1);
}

/* Waking too early costs one settling, and moving in the heap at every action would cost more. */
static void set_deadline(Room *room, int64_t deadline_ms) {
    int64_t old_ms = room->entry.deadline_ms;
    if (deadline_ms < old_ms || old_ms - room->hub->now.steady_ms < FAR_OFF_MS) {
        table_set_deadline(&room->hub->rooms, &room->entry, deadline_ms);
    }
}

void room_settle(Room *room) {
    Hub *hub = room->hub;
    int64_t game_ms = room_catch_up(room);
    visitor_check_seats(room);
    notice_solves(room);
    room_publish(room);
    timeline_notice(room);
    advising_look(room);
    if (room->problem != NULL) {
        hub->edge.warn(hub->edge.context, room->entry.code, room->problem);
        room_close(room);
    } else if (handover_is_complete(room) || keep_or_release(room)) {
        room_close(room);
    } else {
        room_hurry_commit(room);
        set_deadline(room, next_deadline(room, game_ms));
    }
}
