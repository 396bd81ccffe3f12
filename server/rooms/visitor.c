/* A player who has lost their token: they join by code, knock, and the partner decides.
 *
 * The visitor's token is in memory alone until they are let in. It then replaces the old one.
 */
#include "rooms/outbox.h"
#include "rooms/secrets.h"

#include <string.h>

enum {
    /* A seat that was given out so lately is not empty: its player is on the way. */
    ARRIVAL_MS = 10 * 1000
};

static bool is_only_empty_seat(const Room *room, uint32_t seat) {
    return room->seats[seat].client == NULL && room->seats[1 - seat].client != NULL;
}

static void turn_away(Room *room, const char *code, const char *message) {
    if (room->visitor.client != NULL) {
        client_send_away(room->hub, room->visitor.client, code, message);
        room_announce_visitor(room, "");
    }
    room->visitor = (Visitor){0};
}

bool visitor_expect(Room *room, const Job *join) {
    uint32_t seat = room->seats[0].client == NULL ? 0 : 1;
    bool has_been_here = room->seats[seat].version > 0;
    if (!is_only_empty_seat(room, seat) || room->visitor.client != NULL ||
        room->visitor.is_admitted ||
        (!has_been_here && join->wall_ms - join->taken_ms[seat] < ARRIVAL_MS)) {
        return false;
    }
    room->visitor = (Visitor){.is_expected = true, .seat = seat, .holder = join->holder};
    return true;
}

bool visitor_knock(Room *room, Client *client, const TokenHash *hash) {
    Visitor *visitor = &room->visitor;
    if (!visitor->is_expected || !token_hashes_equal(hash, &visitor->holder.hash)) {
        return false;
    }
    if (visitor->client != NULL) {
        client_send_away(room->hub, visitor->client, "REPLACED",
                         "You are now knocking from somewhere else.");
    }
    visitor->client = client;
    client->state = CLIENT_KNOCKING;
    client->room = room;
    send_empty(room->hub, client, "knocking");
    if (!visitor->is_admitted) {
        room_announce_visitor(room, visitor->holder.name);
    }
    return true;
}

void visitor_left(Room *room) {
    room_announce_visitor(room, "");
}

void visitor_check_seats(Room *room) {
    const Visitor *visitor = &room->visitor;
    if (visitor->client == NULL || visitor->is_admitted ||
        is_only_empty_seat(room, visitor->seat)) {
        return;
    }
    turn_away(room, "FULL",
              room->seats[visitor->seat].client != NULL
                  ? "The player who had that seat has come back to it."
                  : "Your partner left before answering. Join again when they are back.");
}

void visitor_hear_event(Room *room, const escape_event *event) {
    Visitor *visitor = &room->visitor;
    if (visitor->client == NULL || visitor->is_admitted) {
        return;
    }
    if (strcmp(event->name, "visitor_refused") == 0) {
        turn_away(room, "NOT_ADMITTED", "The player in the room did not let you in.");
    } else if (strcmp(event->name, "visitor_admitted") == 0) {
        Job *job = hub_add_job(room->hub, JOB_RESEAT, room->entry.code);
        if (job == NULL) {
            room->problem = "out of memory";
            return;
        }
        job->epoch = room->epoch;
        job->seat = visitor->seat;
        job->holder = visitor->holder;
        visitor->is_admitted = true;
    }
}

void visitor_finish_reseat(Room *room, const Job *job) {
    Client *former = room->seats[job->seat].client;
    if (former != NULL) {
        client_send_away(room->hub, former, "UNAUTHORIZED",
                         "Your partner has given this seat to someone else.");
        room_unseat(room, job->seat);
    }
    Client *client = room->visitor.client;
    room->visitor = (Visitor){0};
    if (client != NULL) {
        room_seat(room, job->seat, client, job->holder.name);
    }
}
