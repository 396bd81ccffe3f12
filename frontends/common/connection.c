/* A session on a libuv loop: its socket, its timers, and how it starts and is freed. */
#include "common/connection_state.h"
#include "common/invitation.h"
#include "json/room_code.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- The session's edge ----------------------------------------------------------------- */

static void on_received(void *session, const char *text, size_t length) {
    session_hear(session, text, length);
}

static void on_lost(void *session) {
    session_lose_socket(session);
}

static bool open_socket(void *context, const char *path) {
    Connection *connection = context;
    WebSocketListener listener = {&connection->session, on_received, on_lost};
    connection->socket = web_socket_open(connection->loop, &connection->address, path, &listener);
    return connection->socket != NULL;
}

static void send_text(void *context, const char *text, size_t length) {
    Connection *connection = context;
    web_socket_send(connection->socket, text, length);
}

static void close_socket(void *context) {
    Connection *connection = context;
    web_socket_close(connection->socket);
    connection->socket = NULL;
}

static uint64_t now_ms(void *context) {
    const Connection *connection = context;
    return uv_now(connection->loop);
}

static void on_alarm(uv_timer_t *timer) {
    Connection *connection = timer->data;
    session_wake(&connection->session);
}

static void set_alarm(void *context, uint64_t delay_ms) {
    Connection *connection = context;
    uv_timer_start(&connection->timer, on_alarm, delay_ms, 0);
}

static void tell_refusal(uv_timer_t *timer) {
    Connection *connection = timer->data;
    const ConnectionListener *listener = &connection->session.listener;
    char message[NOTICE_SIZE];
    memcpy(message, connection->notice, sizeof message);
    if (listener->refused != NULL && !connection->session.is_over) {
        listener->refused(listener->context, message);
    }
}

static void refuse_soon(void *context, const char *message) {
    Connection *connection = context;
    snprintf(connection->notice, sizeof connection->notice, "%s", message);
    uv_timer_start(&connection->notice_timer, tell_refusal, 0, 0);
}

/* ---- Starting and closing --------------------------------------------------------------- */

static void start(uv_timer_t *timer) {
    Connection *connection = timer->data;
    if (connection->notice[0] != '\0') {
        session_end(&connection->session, connection->notice, connection->order == NULL);
        return;
    }
    session_set_state(&connection->session, LINK_CONNECTING);
    if (connection->session.is_over) {
        return;
    }
    if (connection->order != NULL) {
        order_post(connection);
    } else {
        session_dial(&connection->session);
    }
}

/* Keeps the first reason not to start, for `start` to tell. */
static void object(Connection *connection, const char *subject, const char *problem) {
    if (problem != NULL && connection->notice[0] == '\0') {
        snprintf(connection->notice, sizeof connection->notice, "%s%s", subject, problem);
    }
}

static Connection *create(uv_loop_t *loop, const char *server, const ConnectionListener *listener) {
    Connection *connection = calloc(1, sizeof *connection);
    if (connection == NULL) {
        return NULL;
    }
    connection->loop = loop;
    SessionEdge edge = {.context = connection,
                        .open = open_socket,
                        .send = send_text,
                        .close = close_socket,
                        .now_ms = now_ms,
                        .set_alarm = set_alarm,
                        .refuse_soon = refuse_soon};
    session_begin(&connection->session, &edge, listener);
    uv_timer_init(loop, &connection->timer);
    uv_timer_init(loop, &connection->notice_timer);
    connection->timer.data = connection;
    connection->notice_timer.data = connection;
    connection->open_timers = 2;
    uv_timer_start(&connection->timer, start, 0, 0);

    object(connection, "", invitation_read_server(server, connection->session.ticket.server));
    address_read(connection->session.ticket.server, &connection->address);
    return connection;
}

static Connection *ask_for_seat(uv_loop_t *loop, const char *server, const RoomRequest *request,
                                bool is_join, const ConnectionListener *listener) {
    char *order = order_write(request, is_join);
    Connection *connection = order != NULL ? create(loop, server, listener) : NULL;
    if (connection == NULL) {
        free(order);
        return NULL;
    }
    connection->order = order;
    if (request->save_length > ESCAPE_SAVE_BYTES) {
        object(connection, "That save cannot be opened. ",
               escape_result_message(ESCAPE_UNKNOWN_FORMAT));
    }
    return connection;
}

Connection *connection_create_room(uv_loop_t *loop, const char *server, const RoomRequest *request,
                                   const ConnectionListener *listener) {
    return ask_for_seat(loop, server, request, false, listener);
}

Connection *connection_join_room(uv_loop_t *loop, const char *server, const char *room,
                                 const char *name, const ConnectionListener *listener) {
    Connection *connection =
        ask_for_seat(loop, server, &(RoomRequest){.name = name}, true, listener);
    if (connection != NULL) {
        Invitation invitation;
        object(connection, "", invitation_read(room, &invitation));
        memcpy(connection->session.ticket.room, invitation.room, sizeof invitation.room);
    }
    return connection;
}

Connection *connection_resume(uv_loop_t *loop, const Ticket *ticket,
                              const ConnectionListener *listener) {
    Ticket kept = *ticket;
    kept.server[SERVER_URL_SIZE - 1] = '\0';
    kept.token[TICKET_TOKEN_SIZE - 1] = '\0';
    Connection *connection = create(loop, kept.server, listener);
    if (connection == NULL) {
        return NULL;
    }
    Ticket *own = &connection->session.ticket;
    own->seat = kept.seat;
    json_copy_clean(kept.token, own->token, TICKET_TOKEN_SIZE);
    if (!room_code_read(kept.room, strnlen(kept.room, TICKET_ROOM_SIZE), own->room)) {
        object(connection, "", "The note of your last room is damaged. Join it again by its code.");
    }
    return connection;
}

static void on_timer_closed(uv_handle_t *timer) {
    Connection *connection = timer->data;
    if (--connection->open_timers == 0) {
        session_clear(&connection->session);
        free(connection->order);
        free(connection);
    }
}

void connection_close(Connection *connection) {
    if (connection != NULL) {
        session_stop(&connection->session);
        if (connection->request != NULL) {
            web_request_cancel(connection->request);
        }
        uv_close((uv_handle_t *)&connection->timer, on_timer_closed);
        uv_close((uv_handle_t *)&connection->notice_timer, on_timer_closed);
    }
}

/* ---- Playing ---------------------------------------------------------------------------- */

const escape_view *connection_view(const Connection *connection) {
    return session_view(&connection->session);
}

int64_t connection_time_ms(const Connection *connection) {
    return session_time_ms(&connection->session);
}

int64_t connection_round_trip_ms(const Connection *connection) {
    return (int64_t)connection->session.round_trip.estimate_ms;
}

bool connection_is_server_waiting(const Connection *connection) {
    return connection->session.is_server_waiting;
}

bool connection_act(Connection *connection, const escape_action *action) {
    return session_act(&connection->session, action);
}

void connection_ask_for_timing(Connection *connection, bool is_extended) {
    session_ask_for_timing(&connection->session, is_extended);
}

void connection_claim_music(Connection *connection) {
    connection->session.plays_music_for_both = true;
}

bool connection_say(Connection *connection, const char *text) {
    return session_say(&connection->session, text);
}

bool connection_point(Connection *connection, uint32_t pointer, escape_point place) {
    return session_point(&connection->session, pointer, place);
}

bool connection_ask_for_save(Connection *connection) {
    return session_ask_for_save(&connection->session);
}
