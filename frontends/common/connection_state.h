/* The inside of a Connection, for the files that make one up. */
#ifndef COMMON_CONNECTION_STATE_H
#define COMMON_CONNECTION_STATE_H

#include "common/connection.h"
#include "common/round_trip.h"
#include "common/web_request.h"
#include "common/web_socket.h"
#include "json/mirror.h"

enum {
    WAITING_ACTIONS = 512,
    NOTICE_SIZE = 512
};

/* An action that has not been acknowledged, with copies of all that it points to. */
typedef struct WaitingAction WaitingAction;

struct Connection {
    uv_loop_t *loop;
    ConnectionListener listener;
    Ticket ticket;
    Address address;
    LinkState state;
    int attempt;
    bool is_over;        /* ended or closed: no listener may be called */
    bool is_ticket_held; /* back, until the partner lets this player in */

    bool wants_extended_timing;
    bool has_asked_for_extended_timing; /* as this link was last told */

    char *order; /* the body that asks for a seat, until it is posted */
    WebRequest *request;
    WebSocket *socket;

    uv_timer_t timer; /* the start, the next try, or the next heartbeat */
    int silent_beats;
    RoundTrip round_trip;
    uv_timer_t notice_timer;
    char notice[NOTICE_SIZE]; /* a refusal or an ending, waiting to be told from the loop */
    int open_timers;

    Mirror mirror;
    int64_t version;
    bool awaits_whole_view;
    uint64_t view_received_ms;

    WaitingAction *waiting; /* oldest first, and numbered on from `last_seq` */
    int waiting_count;
    int64_t last_seq; /* the last that the server has stored; -1 until it has said */
};

/* ---- connection.c ----------------------------------------------------------------------- */

void connection_dial(Connection *connection);
void connection_set_state(Connection *connection, LinkState state);
void connection_end(Connection *connection, const char *message, bool seat_is_gone);
void connection_refuse_soon(Connection *connection, const char *message);

/* ---- connection_order.c ----------------------------------------------------------------- */

/* The body of a request, for free. Null when memory runs out. */
char *order_write(const RoomRequest *request, bool is_join);
void order_post(Connection *connection);

/* ---- connection_send.c ------------------------------------------------------------------ */

void send_hello(Connection *connection);
/* Does nothing unless the wish has changed since this link was told. */
void send_timing(Connection *connection);
void send_bare(Connection *connection, const char *type);

/* Forgets the actions up to `seq`, which the server has stored. */
void actions_acknowledge(Connection *connection, int64_t seq);
void actions_send_again(Connection *connection);
void actions_clear(Connection *connection);

/* ---- connection_receive.c --------------------------------------------------------------- */

void receive_message(Connection *connection, const char *text, size_t length);

#endif
