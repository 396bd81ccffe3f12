/* A client's hello: checking its token with the store, and seating it. */
#include "rooms/secrets.h"
#include "rooms/state.h"

#include <stdio.h>

static void send_away_unavailable(Hub *hub, Client *client) {
    client_send_away(hub, client, "UNAVAILABLE",
                     "The server cannot open the room just now. Try again in a moment.");
}

void greeting_begin(Hub *hub, Client *client, const char *token) {
    TokenHash hash = token_hash(token);
    Room *room = hub_find_room(hub, client->code);
    if (room != NULL && visitor_knock(room, client, &hash)) {
        room_settle(room);
        return;
    }
    Job *job = hub_takes_rooms(hub) ? hub_add_job(hub, JOB_CLAIM, client->code) : NULL;
    if (job == NULL) {
        send_away_unavailable(hub, client);
        return;
    }
    job->holder.hash = hash;
    job->waiter = client;
    client->job = job;
    client->state = CLIENT_CHECKING;
}

static Room *open_room(Hub *hub, Client *client, const Job *claim) {
    escape_result result = ESCAPE_OK;
    Room *room = room_open(hub, claim, &result);
    /* A server of a later release has stored it, so this one's turn to be upgraded is coming. */
    bool awaits_upgrade = result == ESCAPE_TOO_NEW && hub->settings.lease_ms > 0;
    if (result == ESCAPE_NEEDS_MEMORY || awaits_upgrade) {
        send_away_unavailable(hub, client);
    } else if (result != ESCAPE_OK) {
        char message[256];
        snprintf(message, sizeof message, "The server's copy of this game cannot be opened. %s",
                 escape_result_message(result));
        hub->edge.warn(hub->edge.context, claim->code, message);
        client_send_away(hub, client, "BROKEN_ROOM", message);
    }
    return room;
}

void greeting_finish(Hub *hub, const Job *claim) {
    Room *room = hub_find_claimed_room(hub, claim);
    Client *client = claim->waiter;
    if (client == NULL) {
        return;
    }
    if (claim->outcome == JOB_NOT_FOUND) {
        if (hub->edge.note_wrong_token != NULL) {
            hub->edge.note_wrong_token(client->socket);
        }
        /* A wrong token is not told whether the room exists. */
        client_send_away(hub, client, "UNAUTHORIZED",
                         "That room has expired, or the seat is no longer yours. "
                         "To go on, one of you chooses Continue, and invites the other again.");
        return;
    }
    if (claim->outcome != JOB_DONE || hub->is_stopping) {
        send_away_unavailable(hub, client);
        return;
    }
    client->job = NULL;
    room = room != NULL ? room : open_room(hub, client, claim);
    if (room != NULL) {
        room_seat(room, claim->seat, client, claim->holder.name);
        room_settle(room);
    }
}
