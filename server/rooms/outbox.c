/* Writes each message into the hub's scratch text, and hands it to the edge. */
#include "rooms/outbox.h"

#include "json/base64.h"
#include "json/write_view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BODY_SIZE = 1024 /* holds any error or seat */
};

static const char *const PLAYER_IDS[ESCAPE_SEAT_COUNT] = {"A", "B"};

/* These events are messages of their own type. The rest all have the type "event". */
static const char *const NAMED_EVENTS[] = {"player_joined", "player_reconnected", "puzzle_solved",
                                           "room_complete", "hint_granted"};

/* The caller writes the payload next. */
static JsonWriter begin(Hub *hub, const Client *client, const char *type) {
    bool is_seated = client->state == CLIENT_SEATED;
    JsonWriter writer = json_writer((char *)hub->text.bytes, hub->text.capacity);
    json_begin_object(&writer);
    json_string_field(&writer, "type", type);
    json_string_field(&writer, "room", client->code);
    json_integer_field(&writer, "version",
                       is_seated ? client->room->seats[client->seat].version : 0);
    json_integer_field(&writer, "timestamp", hub->now.wall_ms);
    json_key(&writer, "payload");
    return writer;
}

/* False if it did not fit, which only a view or a save can fail to do. */
static bool finish(Hub *hub, const Client *client, JsonWriter *writer) {
    json_end_object(writer);
    if (json_finish(writer) >= writer->capacity) {
        return false;
    }
    hub->edge.send(client->socket, writer->buffer, writer->length);
    return true;
}

static void write_state_update(JsonWriter *writer, const StateUpdate *update) {
    json_begin_object(writer);
    if (update->before != NULL) {
        json_key(writer, "delta");
        json_write_delta(writer, update->view, update->before, update->after);
    } else {
        json_integer_field(writer, "epoch", update->epoch);
        json_integer_field(writer, "last_seq", update->last_seq);
        json_key(writer, "view");
        json_write_view(writer, update->view);
    }
    json_end_object(writer);
}

bool send_state_update(Hub *hub, Client *client, const StateUpdate *update) {
    JsonWriter writer;
    do {
        writer = begin(hub, client, "state_update");
        write_state_update(&writer, update);
        if (finish(hub, client, &writer)) {
            return true;
        }
    } while (buffer_reserve(&hub->text, writer.length + 1));
    return false;
}

bool send_save(Hub *hub, Client *client, const Buffer *save) {
    char *text = malloc(BASE64_SIZE(save->length));
    if (text == NULL || !buffer_reserve(&hub->text, BASE64_SIZE(save->length) + BODY_SIZE)) {
        free(text);
        return false;
    }
    base64_encode(save->bytes, save->length, text);
    JsonWriter writer = begin(hub, client, "save");
    json_begin_object(&writer);
    json_string_field(&writer, "save", text);
    json_end_object(&writer);
    free(text);
    return finish(hub, client, &writer);
}

void send_event(Hub *hub, Client *client, const escape_event *event) {
    const char *type = "event";
    for (size_t index = 0; index < sizeof NAMED_EVENTS / sizeof *NAMED_EVENTS; index++) {
        if (strcmp(event->name, NAMED_EVENTS[index]) == 0) {
            type = NAMED_EVENTS[index];
        }
    }
    JsonWriter writer = begin(hub, client, type);
    json_write_event(&writer, event);
    finish(hub, client, &writer);
}

void send_ack(Hub *hub, Client *client, int64_t seq) {
    JsonWriter writer = begin(hub, client, "ack");
    json_begin_object(&writer);
    json_integer_field(&writer, "seq", seq);
    json_end_object(&writer);
    if (client->takes_batches && hub->edge.send_later != NULL) {
        json_end_object(&writer);
        hub->edge.send_later(client->socket, writer.buffer, json_finish(&writer));
    } else {
        finish(hub, client, &writer);
    }
}

void send_chat(Hub *hub, Client *client, uint32_t speaker, const char *text) {
    JsonWriter writer = begin(hub, client, "chat_message");
    json_begin_object(&writer);
    json_string_field(&writer, "from_player", PLAYER_IDS[speaker]);
    json_string_field(&writer, "text", text);
    json_end_object(&writer);
    finish(hub, client, &writer);
}

void send_ping_active(Hub *hub, Client *client, uint32_t pinger, escape_point place) {
    JsonWriter writer = begin(hub, client, "ping_active");
    json_begin_object(&writer);
    json_string_field(&writer, "from_player", PLAYER_IDS[pinger]);
    json_integer_field(&writer, "x", place.x);
    json_integer_field(&writer, "y", place.y);
    json_end_object(&writer);
    finish(hub, client, &writer);
}

void send_media_ready(Hub *hub, Client *client, const char *name) {
    JsonWriter writer = begin(hub, client, "media_ready");
    json_begin_object(&writer);
    json_string_field(&writer, "name", name);
    json_end_object(&writer);
    finish(hub, client, &writer);
}

void send_empty(Hub *hub, Client *client, const char *type) {
    JsonWriter writer = begin(hub, client, type);
    json_begin_object(&writer);
    json_end_object(&writer);
    finish(hub, client, &writer);
}

static void write_error(JsonWriter *writer, const char *code, const char *message, int64_t seq) {
    json_begin_object(writer);
    json_string_field(writer, "code", code);
    json_string_field(writer, "message", message);
    json_optional_integer(writer, "seq", seq);
    json_end_object(writer);
}

void send_error(Hub *hub, Client *client, const char *code, const char *message, int64_t seq) {
    JsonWriter writer = begin(hub, client, "error");
    write_error(&writer, code, message, seq);
    finish(hub, client, &writer);
    hub->counts.errors++;
}

size_t print_error_body(const char *code, const char *message, char *buffer, size_t capacity) {
    JsonWriter writer = json_writer(buffer, capacity);
    json_begin_object(&writer);
    json_key(&writer, "error");
    write_error(&writer, code, message, 0);
    json_end_object(&writer);
    return json_finish(&writer);
}

void respond_with_error(Hub *hub, Caller *caller, int status, const char *code,
                        const char *message) {
    char body[BODY_SIZE];
    print_error_body(code, message, body, sizeof body);
    hub->edge.respond(caller->socket, status, TYPE_JSON, body, strlen(body));
    hub->counts.errors++;
}

void respond_unavailable(Hub *hub, Caller *caller) {
    respond_with_error(hub, caller, 503, "UNAVAILABLE",
                       "The server cannot store anything just now. Try again in a moment.");
}

void respond_full(Hub *hub, Caller *caller, Shortage shortage) {
    if (hub->edge.note_full != NULL) {
        hub->edge.note_full(caller->socket, shortage);
    }
    respond_with_error(hub, caller, 503, "BUSY",
                       shortage == SHORT_OF_ROOMS
                           ? "This server has as many rooms as it may. Try again later."
                           : "This server has no space for more pictures or songs.");
}

JsonWriter begin_answer(Hub *hub) {
    JsonWriter writer = json_writer((char *)hub->text.bytes, hub->text.capacity);
    json_begin_object(&writer);
    return writer;
}

void finish_answer(Hub *hub, Caller *caller, JsonWriter *writer) {
    json_end_object(writer);
    if (json_finish(writer) < writer->capacity) {
        hub->edge.respond(caller->socket, 200, TYPE_JSON, writer->buffer, writer->length);
    } else {
        respond_with_error(hub, caller, 503, "UNAVAILABLE", "The answer is too long to send.");
    }
}

void respond_with_seat(Hub *hub, Caller *caller, const char *room, uint32_t seat, bool must_knock) {
    char endpoint[ORIGIN_SIZE + sizeof "/ws?room=" + ROOM_CODE_SIZE];
    snprintf(endpoint, sizeof endpoint, "%s/ws?room=%s", caller->origin, room);
    char body[BODY_SIZE];
    JsonWriter writer = json_writer(body, sizeof body);
    json_begin_object(&writer);
    json_string_field(&writer, "room_code", room);
    json_string_field(&writer, "player_id", PLAYER_IDS[seat]);
    json_string_field(&writer, "token", caller->token);
    json_string_field(&writer, "ws_endpoint", endpoint);
    json_string_field(&writer, "status", must_knock ? "knocking" : "seated");
    json_end_object(&writer);
    json_finish(&writer);
    hub->edge.respond(caller->socket, must_knock ? 202 : 200, TYPE_JSON, body, strlen(body));
}
