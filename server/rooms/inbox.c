/* Every message that a client can send. No error repeats what the client wrote. */
#include "rooms/outbox.h"
#include "json/read_action.h"

#include <string.h>

#define LAST_SEQ ((INT64_C(1) << 53) - 1)

/* A message from a seated client. */
typedef struct Message {
    Room *room;
    Client *client;
    const cJSON *payload;
    int64_t seq; /* once it has been taken */
} Message;

static void refuse(const Message *message, const char *code, const char *explanation) {
    send_error(message->room->hub, message->client, code, explanation, message->seq);
}

static bool is_accepted(const Message *message, escape_result result) {
    if (result != ESCAPE_OK) {
        refuse(message, escape_result_name(result), escape_result_message(result));
    }
    return result == ESCAPE_OK;
}

static Seat *seat_of(const Message *message) {
    return &message->room->seats[message->client->seat];
}

/* Uses up the message's number if it is the next one. A repeat is only acknowledged again. */
static bool take_number(Message *message) {
    Seat *seat = seat_of(message);
    int64_t seq = 0;
    if (!json_read_integer(json_member(message->payload, "seq"), 1, LAST_SEQ, &seq)) {
        refuse(message, "BAD_MESSAGE", "An action needs a \"seq\": its number, counting from 1.");
        return false;
    }
    if (seq <= seat->applied_seq) {
        seat->wants_ack |= seq <= seat->stored_seq;
        return false;
    }
    message->seq = seq;
    if (seq > seat->applied_seq + 1) {
        refuse(message, "OUT_OF_ORDER", "An earlier action is missing. Go on from \"last_seq\".");
        return false;
    }
    seat->applied_seq = seq;
    room_mark_dirty(message->room);
    return true;
}

static void apply(const Message *message, escape_action *action) {
    action->seat = message->client->seat;
    if (is_accepted(message, room_apply(message->room, action))) {
        message->room->hub->counts.actions++;
    }
}

static void receive_action(Message *message) {
    if (!take_number(message)) {
        return;
    }
    ReadAction read;
    const char *problem = json_read_action(message->payload, &read);
    if (problem != NULL) {
        refuse(message, "BAD_MESSAGE", problem);
    } else {
        apply(message, &read.action);
    }
}

/* A short way to press a tool, in which the number and the scene may be left out. */
static void press_tool(Message *message, const char *node) {
    if (json_member(message->payload, "seq") != NULL && !take_number(message)) {
        return;
    }
    const cJSON *named_scene = json_member(message->payload, "scene");
    int64_t scene = held_game_status(&message->room->held).scene;
    if (named_scene != NULL && !json_read_integer(named_scene, 0, UINT32_MAX, &scene)) {
        refuse(message, "BAD_MESSAGE", "A \"scene\" is a whole number.");
        return;
    }
    apply(message, &(escape_action){.size = sizeof(escape_action),
                                    .scene = (uint32_t)scene,
                                    .verb = ESCAPE_VERB_PRESS,
                                    .node = node});
}

static void receive_hint_request(Message *message) {
    press_tool(message, "tools.hint");
}

static void receive_photo(Message *message) {
    press_tool(message, "tools.photo");
}

/* The game master is told that a seat has spoken, and in what spirit, but never the words. */
static void tell_master(const Message *message, uint32_t flags) {
    room_set_number(message->room, message->client->seat == 0 ? "chat.0" : "chat.1",
                    (int32_t)flags);
}

/* Null unless someone there can be told now. Anyone else will find it in their view. */
static Client *listener_in(const Room *room, uint32_t seat) {
    Client *client = room->seats[seat].client;
    return client != NULL && room->seats[seat].is_welcomed && !client->is_congested ? client : NULL;
}

static void receive_chat(Message *message) {
    Room *room = message->room;
    uint32_t speaker = message->client->seat;
    const char *typed = json_text(message->payload, "text", NULL);
    if (typed == NULL) {
        refuse(message, "BAD_MESSAGE", "A chat message needs its \"text\", as a string.");
        return;
    }
    char text[ESCAPE_TEXT_BYTES + 1];
    if (!is_accepted(message, escape_clean_text(typed, text, sizeof text)) ||
        !is_accepted(message, held_game_say(&room->held, speaker, text))) {
        return;
    }
    tell_master(message, escape_chat_flags(text));
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        Client *listener = listener_in(room, seat);
        if (listener != NULL) {
            send_chat(room->hub, listener, speaker, text);
        }
    }
}

/* A place is given by its coordinates, or as the middle of a node on the seat's own stage. */
static bool read_place(const Message *message, escape_point *place) {
    const char *target = json_text(message->payload, "target", NULL);
    if (target == NULL) {
        bool is_read = json_read_point(message->payload, place);
        if (!is_read) {
            refuse(message, "BAD_MESSAGE",
                   "Point with whole numbers \"x\" and \"y\", or name a "
                   "\"target\".");
        }
        return is_read;
    }
    const escape_view *view = room_view(message->room, message->client->seat);
    const escape_node *node = view != NULL ? escape_view_find(view, target) : NULL;
    if (node == NULL || node->region != ESCAPE_REGION_STAGE) {
        return is_accepted(message, ESCAPE_NO_SUCH_NODE);
    }
    *place =
        (escape_point){(int16_t)(node->x + node->width / 2), (int16_t)(node->y + node->height / 2)};
    return true;
}

static bool point(const Message *message, uint32_t pointer, escape_point *place) {
    return read_place(message, place) &&
           is_accepted(message, escape_talk_point(message->room->held.talk, message->client->seat,
                                                  pointer, *place, room_catch_up(message->room)));
}

/* Only the place is passed on: a target's id may be one that the partner does not see. */
static void receive_ping(Message *message) {
    escape_point place = {0};
    if (!point(message, ESCAPE_POINTER_PING, &place)) {
        return;
    }
    tell_master(message, 0);
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        Client *listener = listener_in(message->room, seat);
        if (listener != NULL) {
            send_ping_active(message->room->hub, listener, message->client->seat, place);
        }
    }
}

static void receive_cursor(Message *message) {
    point(message, ESCAPE_POINTER_CURSOR, &(escape_point){0});
}

static void receive_view_request(Message *message) {
    seat_of(message)->wants_whole_view = true;
}

static void receive_save_request(Message *message) {
    seat_of(message)->wants_save = true;
}

static void receive_preferences(Message *message) {
    const cJSON *wish = json_member(message->payload, "extended_timing");
    if (cJSON_IsBool(wish)) {
        timing_hear_wish(message->room, message->client->seat, cJSON_IsTrue(wish));
    } else if (wish != NULL) {
        refuse(message, "BAD_MESSAGE", "\"extended_timing\" is true or false.");
    }
}

static void receive_second_hello(Message *message) {
    refuse(message, "OUT_OF_TURN", "This connection has already said hello.");
}

static void receive_unknown(Message *message) {
    refuse(message, "UNKNOWN_TYPE", "This server does not know that type of message.");
}

typedef void Receiver(Message *message);

static Receiver *receiver_for(const char *type) {
    static const struct {
        const char *type;
        Receiver *receiver;
    } RECEIVERS[] = {
        {"player_action", receive_action},
        {"cursor", receive_cursor},
        {"ping", receive_ping},
        {"chat_message", receive_chat},
        {"request_hint", receive_hint_request},
        {"photo_taken", receive_photo},
        {"request_view", receive_view_request},
        {"request_save", receive_save_request},
        {"preferences", receive_preferences},
        {"hello", receive_second_hello},
    };
    for (size_t index = 0; index < sizeof RECEIVERS / sizeof *RECEIVERS; index++) {
        if (strcmp(type, RECEIVERS[index].type) == 0) {
            return RECEIVERS[index].receiver;
        }
    }
    return receive_unknown;
}

/* A stranger gets one try. */
static void receive_first(Hub *hub, Client *client, const char *type, const cJSON *payload) {
    const char *token = json_text(payload, "token", NULL);
    if (type != NULL && strcmp(type, "hello") == 0 && token != NULL) {
        client->asks_for_extended_timing = cJSON_IsTrue(json_member(payload, "extended_timing"));
        client->plays_music_for_both = cJSON_IsTrue(json_member(payload, "music_for_both"));
        client->takes_batches = cJSON_IsTrue(json_member(payload, "batches"));
        greeting_begin(hub, client, token);
    } else {
        bool is_out_of_turn = type != NULL && strcmp(type, "hello") != 0;
        client_send_away(hub, client, is_out_of_turn ? "OUT_OF_TURN" : "BAD_MESSAGE",
                         "The first message must be \"hello\", with the seat's \"token\".");
    }
}

void hub_receive(Hub *hub, Client *client, const char *text, size_t length) {
    if (client->state == CLIENT_GONE) {
        return;
    }
    hub->counts.messages++;
    cJSON *object = json_parse_object(text, length);
    const char *type = json_text(object, "type", NULL);
    const cJSON *payload = json_member(object, "payload");
    Room *room = client->room;
    if (client->state == CLIENT_NEW) {
        receive_first(hub, client, type, payload);
    } else if (type == NULL) {
        send_error(hub, client, "BAD_MESSAGE",
                   "A message is one JSON object, with a \"type\" and a \"payload\".", 0);
    } else if (strcmp(type, "heartbeat") == 0) {
        send_empty(hub, client, "heartbeat");
    } else if (client->state != CLIENT_SEATED || !room->seats[client->seat].is_welcomed) {
        send_error(hub, client, "OUT_OF_TURN", "Wait for the first \"state_update\".", 0);
    } else if (!room->is_leaving) {
        room_catch_up(room);
        receiver_for(type)(&(Message){.room = room, .client = client, .payload = payload});
        room_settle(room);
    }
    cJSON_Delete(object);
}
