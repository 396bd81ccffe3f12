/* Tells each seat what it is owed: its view, then its events, then its ack and its save. */
#include "rooms/outbox.h"

#include <stdlib.h>
#include <string.h>

static const char NO_MEMORY[] = "out of memory";

const escape_view *room_view(Room *room, uint32_t seat) {
    Buffer *memory = &room->hub->view_memory;
    escape_view_request request = {.size = sizeof request, .seat = seat, .talk = room->held.talk};
    const escape_view *view = NULL;
    if (escape_game_view(room->held.game, &request, memory->bytes, memory->capacity, &view) !=
        ESCAPE_OK) {
        room->problem = "its view cannot be built";
        return NULL;
    }
    return view;
}

static bool keep_digest(ViewDigest *kept, const ViewDigest *digest) {
    size_t size = digest->node_count * sizeof *digest->nodes;
    bool fits = kept->nodes != NULL && kept->node_count == digest->node_count;
    NodeDigest *nodes = fits ? kept->nodes : realloc(kept->nodes, size + sizeof *nodes);
    if (nodes == NULL) {
        return false;
    }
    *kept = (ViewDigest){memcpy(nodes, digest->nodes, size), digest->node_count, digest->scene};
    return true;
}

static void publish_view(Room *room, uint32_t seat) {
    Hub *hub = room->hub;
    Seat *place = &room->seats[seat];
    const escape_view *view = room_view(room, seat);
    if (view == NULL) {
        return;
    }
    if (!buffer_reserve(&hub->digest_memory, (view->node_count + 1) * sizeof(NodeDigest))) {
        room->problem = NO_MEMORY;
        return;
    }
    ViewDigest digest = {.nodes = (NodeDigest *)hub->digest_memory.bytes};
    json_digest_view(view, &digest);
    if (!place->wants_whole_view && json_digests_equal(&place->digest, &digest)) {
        return;
    }
    StateUpdate update = {.view = view,
                          .before = place->wants_whole_view ? NULL : &place->digest,
                          .after = &digest,
                          .epoch = room->epoch,
                          .last_seq = place->stored_seq};
    place->version++;
    place->wants_whole_view = false;
    if (!send_state_update(hub, place->client, &update) || !keep_digest(&place->digest, &digest)) {
        room->problem = NO_MEMORY;
    }
}

/* Events that nobody can hear are dropped: they are of the moment, and the view tells all. */
static void publish_events(Room *room, uint32_t seat, bool is_heard) {
    escape_event event = {.size = sizeof event};
    while (escape_game_next_event(room->held.game, seat, NULL, &event) == ESCAPE_OK) {
        if (is_heard) {
            send_event(room->hub, room->seats[seat].client, &event);
        }
        visitor_hear_event(room, &event);
    }
}

/* A link says so too, but a code that is read aloud does not. */
static void publish_music(Room *room, uint32_t seat) {
    Seat *place = &room->seats[seat];
    const Client *partner = room->seats[1 - seat].client;
    if (partner != NULL && partner->plays_music_for_both && !place->knows_of_partners_music) {
        place->knows_of_partners_music = true;
        escape_event event = {.size = sizeof event, .name = "partner_has_music"};
        send_event(room->hub, place->client, &event);
    }
}

static void publish_save(Room *room, Client *client) {
    Buffer save = {0};
    if (!held_game_save(&room->held, &save) || !send_save(room->hub, client, &save)) {
        room->problem = NO_MEMORY;
    }
    buffer_clear(&save);
}

static void publish_ack(Room *room, Seat *place) {
    if (place->wants_ack) {
        place->wants_ack = false;
        send_ack(room->hub, place->client, place->stored_seq);
    }
}

static void publish_seat(Room *room, uint32_t seat) {
    Seat *place = &room->seats[seat];
    bool is_heard = place->client != NULL && !place->client->is_congested;
    /* The first view waits until its last_seq is both all that was applied and all stored. Then
     * the client may forget what came before, and may number on from it. */
    if (is_heard && !place->is_welcomed && place->stored_seq == place->applied_seq) {
        place->is_welcomed = true;
        place->wants_ack = false;
    }
    if (!is_heard || !place->is_welcomed) {
        publish_events(room, seat, false);
        return;
    }
    publish_view(room, seat);
    publish_events(room, seat, true);
    timing_publish(room, seat);
    publish_music(room, seat);
    publish_ack(room, place);
    if (place->wants_save) {
        place->wants_save = false;
        publish_save(room, place->client);
    }
}

void room_publish(Room *room) {
    if (room->solved_count != room->stored_solved_count) {
        return;
    }
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        publish_seat(room, seat);
    }
}

void room_publish_acks(Room *room) {
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        Seat *place = &room->seats[seat];
        if (place->client != NULL && !place->client->is_congested) {
            publish_ack(room, place);
        }
    }
}
