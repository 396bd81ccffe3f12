/* A connection's life: starting, dialling, heartbeats, trying again, and ending. */
#include "common/connection_state.h"
#include "common/invitation.h"
#include "json/room_code.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_RETRY_MS = 1000,
    DOUBLINGS = 4,
    BEAT_MS = 4000,
    SILENT_BEATS = 4 /* so a dead link is noticed within 16 seconds */
};

static void hang_up(Connection *connection) {
    uv_timer_stop(&connection->timer);
    if (connection->socket != NULL) {
        web_socket_close(connection->socket);
        connection->socket = NULL;
    }
}

static void stop(Connection *connection) {
    connection->is_over = true;
    hang_up(connection);
    uv_timer_stop(&connection->notice_timer);
    if (connection->request != NULL) {
        web_request_cancel(connection->request);
        connection->request = NULL;
    }
}

void connection_end(Connection *connection, const char *message, bool seat_is_gone) {
    stop(connection);
    if (connection->listener.ended != NULL) {
        connection->listener.ended(connection->listener.context, message, seat_is_gone);
    }
}

void connection_set_state(Connection *connection, LinkState state) {
    connection->state = state;
    connection->attempt = state == LINK_RETRYING ? connection->attempt + 1 : 0;
    if (connection->listener.link_changed != NULL && !connection->is_over) {
        connection->listener.link_changed(connection->listener.context, state, connection->attempt);
    }
}

static void tell_refusal(uv_timer_t *timer) {
    Connection *connection = timer->data;
    char message[NOTICE_SIZE];
    memcpy(message, connection->notice, sizeof message);
    if (connection->listener.refused != NULL) {
        connection->listener.refused(connection->listener.context, message);
    }
}

void connection_refuse_soon(Connection *connection, const char *message) {
    snprintf(connection->notice, sizeof connection->notice, "%s", message);
    uv_timer_start(&connection->notice_timer, tell_refusal, 0, 0);
}

/* ---- Keeping the link ------------------------------------------------------------------- */

static void try_again(uv_timer_t *timer) {
    connection_dial(timer->data);
}

static void on_lost(void *context) {
    Connection *connection = context;
    int doublings = connection->attempt < DOUBLINGS ? connection->attempt : DOUBLINGS;
    hang_up(connection);
    uv_timer_start(&connection->timer, try_again, (uint64_t)FIRST_RETRY_MS << doublings, 0);
    connection_set_state(connection, LINK_RETRYING);
}

static void on_received(void *context, const char *text, size_t length) {
    Connection *connection = context;
    connection->silent_beats = 0;
    receive_message(connection, text, length);
}

/* Beats are counted, not timed, so that a program that was suspended does not blame the link. */
static void beat(uv_timer_t *timer) {
    Connection *connection = timer->data;
    if (++connection->silent_beats >= SILENT_BEATS) {
        on_lost(connection);
    } else {
        round_trip_begin(&connection->round_trip, uv_now(connection->loop));
        send_bare(connection, "heartbeat");
    }
}

void connection_dial(Connection *connection) {
    char path[sizeof "/ws?room=" + TICKET_ROOM_SIZE];
    snprintf(path, sizeof path, "/ws?room=%s", connection->ticket.room);
    WebSocketListener listener = {connection, on_received, on_lost};
    connection->socket = web_socket_open(connection->loop, &connection->address, path, &listener);
    if (connection->socket == NULL) {
        on_lost(connection);
        return;
    }
    connection->silent_beats = 0;
    connection->round_trip.is_awaited = false;
    uv_timer_start(&connection->timer, beat, BEAT_MS, BEAT_MS);
    send_hello(connection);
}

/* ---- Starting and closing --------------------------------------------------------------- */

static void start(uv_timer_t *timer) {
    Connection *connection = timer->data;
    if (connection->notice[0] != '\0') {
        connection_end(connection, connection->notice, connection->order == NULL);
        return;
    }
    connection_set_state(connection, LINK_CONNECTING);
    if (connection->is_over) {
        return;
    }
    if (connection->order != NULL) {
        order_post(connection);
    } else {
        connection_dial(connection);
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
    connection->listener = *listener;
    connection->last_seq = -1;
    uv_timer_init(loop, &connection->timer);
    uv_timer_init(loop, &connection->notice_timer);
    connection->timer.data = connection;
    connection->notice_timer.data = connection;
    connection->open_timers = 2;
    uv_timer_start(&connection->timer, start, 0, 0);

    object(connection, "", invitation_read_server(server, connection->ticket.server));
    address_read(connection->ticket.server, &connection->address);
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
        memcpy(connection->ticket.room, invitation.room, sizeof invitation.room);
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
    connection->ticket.seat = kept.seat;
    json_copy_clean(kept.token, connection->ticket.token, TICKET_TOKEN_SIZE);
    if (!room_code_read(kept.room, strnlen(kept.room, TICKET_ROOM_SIZE), connection->ticket.room)) {
        object(connection, "", "The note of your last room is damaged. Join it again by its code.");
    }
    return connection;
}

static void on_timer_closed(uv_handle_t *timer) {
    Connection *connection = timer->data;
    if (--connection->open_timers == 0) {
        actions_clear(connection);
        mirror_clear(&connection->mirror);
        free(connection->order);
        free(connection);
    }
}

void connection_close(Connection *connection) {
    if (connection != NULL) {
        stop(connection);
        uv_close((uv_handle_t *)&connection->timer, on_timer_closed);
        uv_close((uv_handle_t *)&connection->notice_timer, on_timer_closed);
    }
}

const escape_view *connection_view(const Connection *connection) {
    return mirror_view(&connection->mirror);
}

int64_t connection_round_trip_ms(const Connection *connection) {
    return (int64_t)connection->round_trip.estimate_ms;
}

int64_t connection_time_ms(const Connection *connection) {
    const escape_view *view = connection_view(connection);
    if (view == NULL) {
        return 0;
    }
    return view->time_ms + (int64_t)(uv_now(connection->loop) - connection->view_received_ms);
}
