/* What a client does with each message. Any listener may close the connection, so `is_over` is
 * looked at again after each. A message that is not understood is passed over. */
#include "common/connection_state.h"
#include "json/base64.h"

#include <stdlib.h>
#include <string.h>

#define LAST_NUMBER ((INT64_C(1) << 53) - 1)

static int64_t read_count(const cJSON *object, const char *key) {
    return json_clamped(json_member(object, key), 0, LAST_NUMBER);
}

static void tell_view(Connection *connection) {
    if (connection->listener.view_changed != NULL && !connection->is_over) {
        connection->listener.view_changed(connection->listener.context);
    }
}

/* The first view on a link says which actions the server has. The others are sent again. */
static void go_live(Connection *connection, int64_t last_seq) {
    actions_acknowledge(connection, last_seq);
    connection->last_seq = last_seq;
    connection->state = LINK_LIVE;
    send_timing(connection);
    actions_send_again(connection);
    if (connection->is_ticket_held) {
        connection->is_ticket_held = false;
        connection->ticket.seat = connection_view(connection)->seat;
        if (connection->listener.seated != NULL) {
            connection->listener.seated(connection->listener.context, &connection->ticket);
        }
    }
}

static void receive_whole_view(Connection *connection, const cJSON *payload, int64_t version) {
    if (!mirror_read_view(&connection->mirror, json_member(payload, "view"))) {
        connection_end(connection,
                       "The server sent something that this version cannot show. Update the game.",
                       false);
        return;
    }
    connection->version = version;
    connection->awaits_whole_view = false;
    connection->view_received_ms = uv_now(connection->loop);
    bool is_first = connection->state != LINK_LIVE;
    if (is_first) {
        go_live(connection, read_count(payload, "last_seq"));
    }
    /* The old view is gone, so this comes before any listener that might draw it. */
    tell_view(connection);
    if (is_first) {
        connection_set_state(connection, LINK_LIVE);
    }
}

static void receive_delta(Connection *connection, const cJSON *delta, int64_t version) {
    if (connection->state != LINK_LIVE || connection->awaits_whole_view) {
        return;
    }
    if (version != connection->version + 1 || !mirror_read_delta(&connection->mirror, delta)) {
        connection->awaits_whole_view = true;
        send_bare(connection, "request_view");
        return;
    }
    connection->version = version;
    connection->view_received_ms = uv_now(connection->loop);
    tell_view(connection);
}

static void receive_error(Connection *connection, const cJSON *payload) {
    static const struct {
        const char *code;
        bool seat_is_gone;
    } ENDINGS[] = {{"UNAUTHORIZED", true},
                   {"FULL", true},
                   {"NOT_ADMITTED", true},
                   {"REPLACED", false},
                   {"BROKEN_ROOM", false}};
    const char *code = json_text(payload, "code", "");
    char message[NOTICE_SIZE];
    json_copy_clean(json_text(payload, "message", "The server refused that."), message,
                    sizeof message);
    for (size_t index = 0; index < sizeof ENDINGS / sizeof *ENDINGS; index++) {
        if (strcmp(code, ENDINGS[index].code) == 0) {
            connection_end(connection, message, ENDINGS[index].seat_is_gone);
            return;
        }
    }
    /* After the other errors that close a link, trying again is all that there is to do. */
    bool closes_link = strcmp(code, "TIMED_OUT") == 0 || strcmp(code, "UNAVAILABLE") == 0;
    if (connection->state == LINK_LIVE && !closes_link && connection->listener.refused != NULL) {
        connection->listener.refused(connection->listener.context, message);
    }
}

static void receive_save(Connection *connection, const cJSON *payload) {
    uint8_t *save = malloc(ESCAPE_SAVE_BYTES);
    size_t length = 0;
    if (save == NULL ||
        !base64_decode(json_text(payload, "save", ""), save, ESCAPE_SAVE_BYTES, &length) ||
        length == 0) {
        connection_refuse_soon(connection, "The save did not arrive whole. Try again.");
    } else if (connection->listener.saved != NULL) {
        connection->listener.saved(connection->listener.context, save, length);
    }
    free(save);
}

/* A few events are messages of a type that is their own name. */
static void receive_event(Connection *connection, const char *type, const cJSON *payload) {
    escape_event event;
    if (json_read_event(payload, &event) && connection->listener.event != NULL &&
        (strcmp(type, "event") == 0 || strcmp(type, event.name) == 0)) {
        connection->listener.event(connection->listener.context, &event);
    }
}

static void receive_one(Connection *connection, const cJSON *message) {
    const char *type = json_text(message, "type", "");
    const cJSON *payload = json_member(message, "payload");
    if (strcmp(type, "state_update") == 0 && json_member(payload, "view") != NULL) {
        receive_whole_view(connection, payload, read_count(message, "version"));
    } else if (strcmp(type, "state_update") == 0) {
        receive_delta(connection, json_member(payload, "delta"), read_count(message, "version"));
    } else if (strcmp(type, "ack") == 0) {
        actions_acknowledge(connection, read_count(payload, "seq"));
    } else if (strcmp(type, "error") == 0) {
        receive_error(connection, payload);
    } else if (strcmp(type, "save") == 0) {
        receive_save(connection, payload);
    } else if (strcmp(type, "media_ready") == 0 && connection->listener.media_ready != NULL) {
        connection->listener.media_ready(connection->listener.context,
                                         json_text(payload, "name", ""));
    } else if (strcmp(type, "heartbeat") == 0) {
        round_trip_end(&connection->round_trip, uv_now(connection->loop));
    } else if (strcmp(type, "knocking") == 0) {
        connection_set_state(connection, LINK_KNOCKING);
    } else {
        receive_event(connection, type, payload);
    }
}

/* A frame holds one message, or a batch of them. */
void receive_message(Connection *connection, const char *text, size_t length) {
    cJSON *batch = json_parse_array(text, length);
    if (batch == NULL) {
        cJSON *message = json_parse_object(text, length);
        receive_one(connection, message);
        cJSON_Delete(message);
        return;
    }
    for (const cJSON *message = batch->child; message != NULL && !connection->is_over;
         message = message->next) {
        receive_one(connection, message);
    }
    cJSON_Delete(batch);
}
