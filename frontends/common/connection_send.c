/* What a client sends, and the actions that it keeps until they are acknowledged.
 *
 * Whatever would make the server hang up is refused here instead. An action would otherwise be
 * sent again on every new link, for ever.
 */
#include "common/connection_state.h"
#include "json/write_action.h"

#include <stdlib.h>
#include <string.h>

enum {
    OUTGOING_SIZE = 8192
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

static void finish(Connection *connection, Outgoing *outgoing) {
    json_end_object(&outgoing->writer);
    json_end_object(&outgoing->writer);
    size_t length = json_finish(&outgoing->writer);
    if (connection->socket != NULL && length < sizeof outgoing->text) {
        web_socket_send(connection->socket, outgoing->text, length);
    }
}

static bool is_live(const Connection *connection) {
    return connection->state == LINK_LIVE && !connection->is_over;
}

static void write_timing(Connection *connection, JsonWriter *writer) {
    connection->has_asked_for_extended_timing = connection->wants_extended_timing;
    json_boolean_field(writer, "extended_timing", connection->wants_extended_timing);
}

void send_hello(Connection *connection) {
    Outgoing outgoing;
    JsonWriter *writer = begin(&outgoing, "hello");
    json_string_field(writer, "token", connection->ticket.token);
    json_boolean_field(writer, "batches", true);
    write_timing(connection, writer);
    finish(connection, &outgoing);
}

void send_timing(Connection *connection) {
    if (is_live(connection) &&
        connection->wants_extended_timing != connection->has_asked_for_extended_timing) {
        Outgoing outgoing;
        write_timing(connection, begin(&outgoing, "preferences"));
        finish(connection, &outgoing);
    }
}

void connection_ask_for_timing(Connection *connection, bool is_extended) {
    connection->wants_extended_timing = is_extended;
    send_timing(connection);
}

void send_bare(Connection *connection, const char *type) {
    Outgoing outgoing;
    begin(&outgoing, type);
    finish(connection, &outgoing);
}

bool connection_say(Connection *connection, const char *text) {
    if (!is_live(connection)) {
        return false;
    }
    char clean[ESCAPE_TEXT_BYTES + 1];
    escape_result result = escape_clean_text(text, clean, sizeof clean);
    if (result != ESCAPE_OK) {
        connection_refuse_soon(connection, escape_result_message(result));
        return true;
    }
    Outgoing outgoing;
    json_string_field(begin(&outgoing, "chat_message"), "text", clean);
    finish(connection, &outgoing);
    return true;
}

bool connection_point(Connection *connection, uint32_t pointer, escape_point place) {
    if (!is_live(connection)) {
        return false;
    }
    Outgoing outgoing;
    JsonWriter *writer = begin(&outgoing, pointer == ESCAPE_POINTER_PING ? "ping" : "cursor");
    json_integer_field(writer, "x", place.x);
    json_integer_field(writer, "y", place.y);
    finish(connection, &outgoing);
    return true;
}

bool connection_ask_for_save(Connection *connection) {
    if (is_live(connection)) {
        send_bare(connection, "request_save");
    }
    return is_live(connection);
}

/* ---- Actions ---------------------------------------------------------------------------- */

static void send_action(Connection *connection, const WaitingAction *waiting, int64_t seq) {
    Outgoing outgoing;
    JsonWriter *writer = begin(&outgoing, "player_action");
    json_integer_field(writer, "seq", seq);
    json_write_action_fields(writer, &waiting->action);
    finish(connection, &outgoing);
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

bool connection_act(Connection *connection, const escape_action *action) {
    bool has_space = !connection->is_over && connection->waiting_count < WAITING_ACTIONS;
    WaitingAction *waiting = has_space ? calloc(1, sizeof *waiting) : NULL;
    if (waiting == NULL) {
        return false;
    }
    escape_result result = copy_action(action, waiting);
    if (result != ESCAPE_OK) {
        free(waiting);
        connection_refuse_soon(connection, escape_result_message(result));
        return true;
    }
    WaitingAction **end = &connection->waiting;
    while (*end != NULL) {
        end = &(*end)->next;
    }
    *end = waiting;
    connection->waiting_count++;
    if (is_live(connection)) {
        send_action(connection, waiting, connection->last_seq + connection->waiting_count);
    }
    return true;
}

static void forget_oldest(Connection *connection) {
    WaitingAction *oldest = connection->waiting;
    connection->waiting = oldest->next;
    connection->waiting_count--;
    free(oldest);
}

void actions_acknowledge(Connection *connection, int64_t seq) {
    while (connection->last_seq >= 0 && connection->last_seq < seq && connection->waiting != NULL) {
        forget_oldest(connection);
        connection->last_seq++;
    }
}

void actions_send_again(Connection *connection) {
    int64_t seq = connection->last_seq;
    for (const WaitingAction *waiting = connection->waiting; waiting != NULL;
         waiting = waiting->next) {
        send_action(connection, waiting, ++seq);
    }
}

void actions_clear(Connection *connection) {
    while (connection->waiting != NULL) {
        forget_oldest(connection);
    }
}
