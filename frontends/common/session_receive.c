/* What a client does with each message. Any listener may stop the session, so `is_over` is
 * looked at again after each. A message that is not understood is passed over. */
#include "common/session_parts.h"
#include "json/base64.h"

#include <stdlib.h>
#include <string.h>

#define LAST_NUMBER ((INT64_C(1) << 53) - 1)

static int64_t read_count(const cJSON *object, const char *key) {
    return json_clamped(json_member(object, key), 0, LAST_NUMBER);
}

static void tell_view(Session *session) {
    if (session->listener.view_changed != NULL && !session->is_over) {
        session->listener.view_changed(session->listener.context);
    }
}

/* The first view on a link says which actions the server has. The others are sent again. */
static void go_live(Session *session, int64_t last_seq) {
    actions_acknowledge(session, last_seq);
    session->last_seq = last_seq;
    session->state = LINK_LIVE;
    session->is_server_waiting = false;
    send_timing(session);
    actions_send_again(session);
    if (session->is_ticket_held) {
        session->is_ticket_held = false;
        session->ticket.seat = session_view(session)->seat;
        if (session->listener.seated != NULL) {
            session->listener.seated(session->listener.context, &session->ticket);
        }
    }
}

static void receive_whole_view(Session *session, const cJSON *payload, int64_t version) {
    if (!mirror_read_view(&session->mirror, json_member(payload, "view"))) {
        session_end(session,
                    "The server sent something that this version cannot show. Update the game.",
                    false);
        return;
    }
    session->version = version;
    session->awaits_whole_view = false;
    session->view_received_ms = session_now_ms(session);
    bool is_first = session->state != LINK_LIVE;
    if (is_first) {
        go_live(session, read_count(payload, "last_seq"));
    }
    /* The old view is gone, so this comes before any listener that might draw it. */
    tell_view(session);
    if (is_first) {
        session_set_state(session, LINK_LIVE);
    }
}

static void ask_for_whole_view(Session *session) {
    session->awaits_whole_view = true;
    send_bare(session, "request_view");
}

static void receive_delta(Session *session, const cJSON *delta, int64_t version) {
    if (session->state != LINK_LIVE || session->awaits_whole_view) {
        return;
    }
    if (version != session->version + 1 || !mirror_read_delta(&session->mirror, delta)) {
        ask_for_whole_view(session);
        return;
    }
    session->version = version;
    session->view_received_ms = session_now_ms(session);
    tell_view(session);
}

static void receive_update(Session *session, const cJSON *payload, int64_t version) {
    if (session->state == LINK_LIVE && version <= session->version) {
        return;
    }
    if (json_member(payload, "view") != NULL) {
        receive_whole_view(session, payload, version);
    } else {
        receive_delta(session, json_member(payload, "delta"), version);
    }
}

/* Its version shows up a missed update that no other has followed. */
static void receive_heartbeat(Session *session, int64_t version) {
    round_trip_end(&session->round_trip, session_now_ms(session));
    if (session->state == LINK_LIVE && version > session->version) {
        ask_for_whole_view(session);
    }
}

static void receive_error(Session *session, const cJSON *payload) {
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
            session_end(session, message, ENDINGS[index].seat_is_gone);
            return;
        }
    }
    session->is_server_waiting |= strcmp(code, "UNAVAILABLE") == 0;
    /* Trying again mends these, so the player is not troubled with them. */
    bool is_passing = strcmp(code, "TIMED_OUT") == 0 || strcmp(code, "UNAVAILABLE") == 0 ||
                      strcmp(code, "OUT_OF_ORDER") == 0;
    if (session->state == LINK_LIVE && !is_passing && session->listener.refused != NULL) {
        session->listener.refused(session->listener.context, message);
    }
}

static void receive_save(Session *session, const cJSON *payload) {
    uint8_t *save = malloc(ESCAPE_SAVE_BYTES);
    size_t length = 0;
    if (save == NULL ||
        !base64_decode(json_text(payload, "save", ""), save, ESCAPE_SAVE_BYTES, &length) ||
        length == 0) {
        session->edge.refuse_soon(session->edge.context,
                                  "The save did not arrive whole. Try again.");
    } else if (session->listener.saved != NULL) {
        session->listener.saved(session->listener.context, save, length);
    }
    free(save);
}

/* A few events are messages of a type that is their own name. */
static void receive_event(Session *session, const char *type, const cJSON *payload) {
    escape_event event;
    if (json_read_event(payload, &event) && session->listener.event != NULL &&
        (strcmp(type, "event") == 0 || strcmp(type, event.name) == 0)) {
        session->listener.event(session->listener.context, &event);
    }
}

static void receive_one(Session *session, const cJSON *message) {
    const char *type = json_text(message, "type", "");
    const cJSON *payload = json_member(message, "payload");
    if (strcmp(type, "state_update") == 0) {
        receive_update(session, payload, read_count(message, "version"));
    } else if (strcmp(type, "ack") == 0) {
        actions_acknowledge(session, read_count(payload, "seq"));
    } else if (strcmp(type, "error") == 0) {
        receive_error(session, payload);
    } else if (strcmp(type, "save") == 0) {
        receive_save(session, payload);
    } else if (strcmp(type, "media_ready") == 0 && session->listener.media_ready != NULL) {
        session->listener.media_ready(session->listener.context, json_text(payload, "name", ""));
    } else if (strcmp(type, "heartbeat") == 0) {
        receive_heartbeat(session, read_count(message, "version"));
    } else if (strcmp(type, "knocking") == 0) {
        session_set_state(session, LINK_KNOCKING);
    } else {
        receive_event(session, type, payload);
    }
}

/* A frame holds one message, or a batch of them. */
void receive_frame(Session *session, const char *text, size_t length) {
    cJSON *batch = json_parse_array(text, length);
    if (batch == NULL) {
        cJSON *message = json_parse_object(text, length);
        receive_one(session, message);
        cJSON_Delete(message);
        return;
    }
    for (const cJSON *message = batch->child; message != NULL && !session->is_over;
         message = message->next) {
        receive_one(session, message);
    }
    cJSON_Delete(batch);
}
