/* Asking for a seat over HTTP, and turning the answer into a ticket. */
#include "common/connection_state.h"
#include "json/base64.h"
#include "json/room_code.h"
#include "json/write_profile.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    STATUS_SEATED = 200,
    STATUS_KNOCKING = 202
};

static void write_game(JsonWriter *writer, const RoomRequest *request, const char *save) {
    json_string_field(writer, "mode", request->mode == ESCAPE_MODE_REMIX ? "remix" : "story");
    json_optional_string(writer, "seed", request->seed);
    json_optional_string(writer, "puzzle", request->puzzle);
    json_optional_integer(writer, "story_room", request->room);
    json_string_field(writer, "first_explorer", request->first_explorer == 0 ? "A" : "B");
    if (request->profile != NULL) {
        json_key(writer, "profile");
        json_write_profile(writer, request->profile);
    }
    if (save != NULL) {
        json_string_field(writer, "save", save);
    }
}

static size_t print_order(const RoomRequest *request, bool is_join, const char *save, char *buffer,
                          size_t capacity) {
    JsonWriter writer = json_writer(buffer, capacity);
    json_begin_object(&writer);
    json_string_field(&writer, "player_name", request->name);
    if (!is_join) {
        write_game(&writer, request, save);
    }
    json_end_object(&writer);
    return json_finish(&writer);
}

char *order_write(const RoomRequest *request, bool is_join) {
    char *save = NULL;
    if (request->save != NULL && request->save_length <= ESCAPE_SAVE_BYTES) {
        save = malloc(BASE64_SIZE(request->save_length));
        if (save == NULL) {
            return NULL;
        }
        base64_encode(request->save, request->save_length, save);
    }
    size_t size = print_order(request, is_join, save, NULL, 0) + 1;
    char *order = malloc(size);
    if (order != NULL) {
        print_order(request, is_join, save, order, size);
    }
    free(save);
    return order;
}

static bool read_ticket(const cJSON *answer, Ticket *ticket) {
    const char *room = json_text(answer, "room_code", "");
    const char *token = json_text(answer, "token", "");
    ticket->seat = strcmp(json_text(answer, "player_id", ""), "B") == 0;
    /* A front end may keep the token in a file of lines and words. */
    size_t length =
        strspn(token, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_");
    if (length == 0 || length >= TICKET_TOKEN_SIZE || token[length] != '\0') {
        return false;
    }
    memcpy(ticket->token, token, length + 1);
    return room_code_read(room, strlen(room), ticket->room);
}

static void explain_failure(Connection *connection, const WebReply *reply, const cJSON *answer) {
    const char *server = connection->session.ticket.server;
    const char *said = json_text(json_member(answer, "error"), "message", "");
    char message[NOTICE_SIZE];
    if (reply->status == 0) {
        snprintf(message, sizeof message,
                 "Cannot reach %s: %s. Check the address, and that the server is running.", server,
                 reply->problem);
    } else if (json_copy_clean(said, message, sizeof message) == 0) {
        snprintf(message, sizeof message,
                 "%s answered, but not as an EscapeTogether server does (status %ld). Check the "
                 "address.",
                 server, reply->status);
    }
    session_end(&connection->session, message, false);
}

static void on_reply(void *context, const WebReply *reply) {
    Connection *connection = context;
    Session *session = &connection->session;
    connection->request = NULL;
    cJSON *answer = json_parse_object(reply->body, reply->length);
    bool is_granted = (reply->status == STATUS_SEATED || reply->status == STATUS_KNOCKING) &&
                      read_ticket(answer, &session->ticket);
    session->is_ticket_held = reply->status == STATUS_KNOCKING;
    if (!is_granted) {
        explain_failure(connection, reply, answer);
    } else if (!session->is_ticket_held && session->listener.seated != NULL) {
        session->listener.seated(session->listener.context, &session->ticket);
    }
    cJSON_Delete(answer);
    if (!session->is_over) {
        session_dial(session);
    }
}

void order_post(Connection *connection) {
    const Ticket *ticket = &connection->session.ticket;
    char url[SERVER_URL_SIZE + sizeof "/api/rooms//join" + TICKET_ROOM_SIZE];
    if (ticket->room[0] != '\0') {
        snprintf(url, sizeof url, "%s/api/rooms/%s/join", ticket->server, ticket->room);
    } else {
        snprintf(url, sizeof url, "%s/api/rooms", ticket->server);
    }
    connection->request =
        web_request_post(connection->loop, url, connection->order, on_reply, connection);
    free(connection->order);
    connection->order = NULL;
    if (connection->request == NULL) {
        session_end(&connection->session, "This computer is out of memory.", false);
    }
}
