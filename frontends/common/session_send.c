/* What a client sends, and the actions that it keeps until they are acknowledged.
 *
 * Whatever would make the server hang up is refused here instead. An action would otherwise be
 * sent again on every new link, for ever.
 */
#include "common/session_parts.h"
#include "json/write_action.h"

#include <stdlib.h>
#include <string.h>

enum {
    OUTGOING_SIZE = 8192,
    UNACKNOWLEDGED_BEATS = 2
};

struct WaitingAction {
    WaitingAction *next;
    escape_action action;
    char node[ESCAPE_ID_SIZE];
    char text[ESCAPE_TEXT_BYTES + 1];
    escape_point points[ESCAPE_STROKE_POINTS];
};

typedef struct Outgoing {
    JsonWriter writer;
    char text[OUTGOING_SIZE];
} Outgoing;

/* The caller writes the payload's fields next. */
static JsonWriter *begin(Outgoing *outgoing, const char *type) {
    outgoing->writer = json_writer(outgoing->text, sizeof outgoing->text);
    json_begin_object(&outgoing->writer);
    json_string_field(&outgoing->writer, "type", type);
    json_key(&outgoing->writer, "payload");
    json_begin_object(&outgoing->writer);
    return &outgoing->writer;
}

static void finish(Session *session, Outgoing *outgoing) {
    json_end_object(&outgoing->writer);
    json_end_object(&outgoing->writer);
    size_t length = json_finish(&outgoing->writer);
    if (session->has_socket && length < sizeof outgoing->text) {
        session->edge.send(session->edge.context, outgoing->text, length);
    }
}

static bool is_live(const Session *session) {
    return session->state == LINK_LIVE && !session->is_over;
}

static void write_timing(Session *session, JsonWriter *writer) {
    session->has_asked_for_extended_timing = session->wants_extended_timing;
    json_boolean_field(writer, "extended_timing", session->wants_extended_timing);
}

void send_hello(Session *session) {
    Outgoing outgoing;
    JsonWriter *writer = begin(&outgoing, "hello");
    json_string_field(writer, "token", session->ticket.token);
    json_boolean_field(writer, "batches", true);
    json_boolean_field(writer, "music_for_both", session->plays_music_for_both);
    write_timing(session, writer);
    finish(session, &outgoing);
}

void send_timing(Session *session) {
    if (is_live(session) &&
        session->wants_extended_timing != session->has_asked_for_extended_timing) {
        Outgoing outgoing;
        write_timing(session, begin(&outgoing, "preferences"));
        finish(session, &outgoing);
    }
}

void session_ask_for_timing(Session *session, bool is_extended) {
    session->wants_extended_timing = is_extended;
    send_timing(session);
}

void send_bare(Session *session, const char *type) {
    Outgoing outgoing;
    begin(&outgoing, type);
    finish(session, &outgoing);
}

bool session_say(Session *session, const char *text) {
    if (!is_live(session)) {
        return false;
    }
    char clean[ESCAPE_TEXT_BYTES + 1];
    escape_result result = escape_clean_text(text, clean, sizeof clean);
    if (result != ESCAPE_OK) {
        session->edge.refuse_soon(session->edge.context, escape_result_message(result));
        return true;
    }
    Outgoing outgoing;
    json_string_field(begin(&outgoing, "chat_message"), "text", clean);
    finish(session, &outgoing);
    return true;
}

bool session_point(Session *session, uint32_t pointer, escape_point place) {
    if (!is_live(session)) {
        return false;
    }
    Outgoing outgoing;
    JsonWriter *writer = begin(&outgoing, pointer == ESCAPE_POINTER_PING ? "ping" : "cursor");
    json_integer_field(writer, "x", place.x);
    json_integer_field(writer, "y", place.y);
    finish(session, &outgoing);
    return true;
}

bool session_ask_for_save(Session *session) {
    if (is_live(session)) {
        send_bare(session, "request_save");
    }
    return is_live(session);
}

/* ---- Actions ---------------------------------------------------------------------------- */

static void send_action(Session *session, const WaitingAction *waiting, int64_t seq) {
    Outgoing outgoing;
    JsonWriter *writer = begin(&outgoing, "player_action");
    json_integer_field(writer, "seq", seq);
    json_write_action_fields(writer, &waiting->action);
    finish(session, &outgoing);
}

static escape_result copy_action(const escape_action *action, WaitingAction *copy) {
    const escape_value *value = &action->value;
    copy->action = *action;
    copy->action.node = copy->node;
    copy->action.value.text = copy->text;
    copy->action.value.points = copy->points;
    if (escape_clean_text(action->node, copy->node, sizeof copy->node) != ESCAPE_OK) {
        return ESCAPE_NO_SUCH_NODE;
    }
    if (value->kind == ESCAPE_VALUE_TEXT || value->kind == ESCAPE_VALUE_NODE) {
        /* Whether a field may be left empty is for the game to say. */
        escape_result result = escape_clean_text(value->text, copy->text, sizeof copy->text);
        return result == ESCAPE_TEXT_EMPTY ? ESCAPE_OK : result;
    }
    if (value->kind == ESCAPE_VALUE_STROKE) {
        if (value->point_count == 0 || value->point_count > ESCAPE_STROKE_POINTS) {
            return ESCAPE_BAD_VALUE;
        }
        memcpy(copy->points, value->points, value->point_count * sizeof *value->points);
    }
    return value->kind < ESCAPE_VALUE_KIND_COUNT ? ESCAPE_OK : ESCAPE_BAD_VALUE;
}

bool session_act(Session *session, const escape_action *action) {
    bool has_space = !session->is_over && session->waiting_count < WAITING_ACTIONS;
    WaitingAction *waiting = has_space ? calloc(1, sizeof *waiting) : NULL;
    if (waiting == NULL) {
        return false;
    }
    escape_result result = copy_action(action, waiting);
    if (result != ESCAPE_OK) {
        free(waiting);
        session->edge.refuse_soon(session->edge.context, escape_result_message(result));
        return true;
    }
    WaitingAction **end = &session->waiting;
    while (*end != NULL) {
        end = &(*end)->next;
    }
    *end = waiting;
    session->waiting_count++;
    if (is_live(session)) {
        send_action(session, waiting, session->last_seq + session->waiting_count);
    }
    return true;
}

static void forget_oldest(Session *session) {
    WaitingAction *oldest = session->waiting;
    session->waiting = oldest->next;
    session->waiting_count--;
    free(oldest);
}

void actions_acknowledge(Session *session, int64_t seq) {
    while (session->last_seq >= 0 && session->last_seq < seq && session->waiting != NULL) {
        forget_oldest(session);
        session->last_seq++;
        session->unacknowledged_beats = 0;
    }
}

void actions_send_again(Session *session) {
    int64_t seq = session->last_seq;
    session->unacknowledged_beats = 0;
    for (const WaitingAction *waiting = session->waiting; waiting != NULL;
         waiting = waiting->next) {
        send_action(session, waiting, ++seq);
    }
}

void actions_chase(Session *session) {
    if (is_live(session) && session->waiting != NULL &&
        ++session->unacknowledged_beats >= UNACKNOWLEDGED_BEATS) {
        actions_send_again(session);
    }
}

void actions_clear(Session *session) {
    while (session->waiting != NULL) {
        forget_oldest(session);
    }
}
