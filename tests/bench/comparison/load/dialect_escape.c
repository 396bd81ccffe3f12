/* escape-server, as docs/protocol.md has it. Both seats keep rewriting their names in The Secret
 * Message. Messages are searched, not parsed, so a batch reads like a single one. */
#include "basics.h"
#include "frames.h"

#include <stdio.h>

enum {
    LOBBY_ACTIONS = 1,
    HEARTBEAT_MS = 4000
};

static Request book(const Seat *seat) {
    if (seat->number % 2 == 0) {
        return (Request){"/api/rooms", "{\"player_name\":\"Ada\",\"puzzle\":\"secret_message\"}"};
    }
    Request request = {.body = "{\"player_name\":\"Ben\"}"};
    snprintf(request.path, sizeof request.path, "/api/rooms/%s/join", seat->partner->room);
    return request;
}

static void address(Seat *seat, const cJSON *booking) {
    snprintf(seat->room, sizeof seat->room, "%s", text_field(booking, "room_code"));
    snprintf(seat->token, sizeof seat->token, "%s", text_field(booking, "token"));
    snprintf(seat->path, sizeof seat->path, "/ws?room=%s", seat->room);
}

static void greet(Seat *seat) {
    frame_send_text(seat, "{\"type\":\"hello\",\"payload\":{\"token\":\"%s\",\"batches\":true}}",
                    seat->token);
}

static int number_after(const char *text, const char *end, const char *key) {
    const char *digit = find_after(text, end, key);
    if (digit == NULL) {
        fail("there is no %s in %.*s", key, (int)(end - text), text);
    }
    int number = 0;
    for (; digit < end && *digit >= '0' && *digit <= '9'; digit++) {
        number = number * 10 + *digit - '0';
    }
    return number;
}

static void follow_to_puzzle(Seat *seat, const char *message, const char *end) {
    const char *update = message;
    while ((update = find_after(update, end, "\"type\":\"state_update\"")) != NULL) {
        seat->scene = number_after(update, end, "\"scene\":");
        seat->stage = STAGE_SEATED;
    }
    if (find_after(message, end, "\"id\":\"entry\"") != NULL) {
        seat->stage = STAGE_READY;
    }
}

static void receive(Seat *seat, const char *message, size_t length) {
    const char *end = message + length;
    if (find_after(message, end, "\"type\":\"error\"") != NULL) {
        fail("seat %d was refused: %.*s", seat->number, (int)length, message);
    }
    const char *ack = message;
    while ((ack = find_after(ack, end, "\"type\":\"ack\"")) != NULL) {
        seat->acknowledged = number_after(ack, end, "\"seq\":") - LOBBY_ACTIONS;
    }
    if (seat->stage != STAGE_READY) {
        follow_to_puzzle(seat, message, end);
    }
}

static void begin(Seat *seat) {
    frame_send_text(seat,
                    "{\"type\":\"player_action\",\"payload\":{\"seq\":1,\"scene\":%d,"
                    "\"node\":\"lobby.ready\",\"verb\":\"press\"}}",
                    seat->scene);
}

static void act(Seat *seat, const char *mark) {
    frame_send_text(seat,
                    "{\"type\":\"player_action\",\"payload\":{\"seq\":%d,\"scene\":%d,"
                    "\"node\":\"entry\",\"verb\":\"set\",\"value\":\"%s\"}}",
                    LOBBY_ACTIONS + seat->sent, seat->scene, mark);
}

static void keep_alive(Seat *seat) {
    frame_send_text(seat, "{\"type\":\"heartbeat\",\"payload\":{}}");
}

const Dialect ESCAPE_DIALECT = {.name = "escape",
                                .book = book,
                                .address = address,
                                .greet = greet,
                                .receive = receive,
                                .begin = begin,
                                .act = act,
                                .keep_alive = keep_alive,
                                .keep_alive_ms = HEARTBEAT_MS,
                                .acknowledges = true};
