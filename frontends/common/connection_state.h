/* The inside of a Connection, for the files that make one up. */
#ifndef COMMON_CONNECTION_STATE_H
#define COMMON_CONNECTION_STATE_H

#include "common/connection.h"
#include "common/session.h"
#include "common/web_request.h"
#include "common/web_socket.h"

struct Connection {
    Session session;
    uv_loop_t *loop;
    Address address;

    char *order; /* the body that asks for a seat, until it is posted */
    WebRequest *request;
    WebSocket *socket;

    uv_timer_t timer; /* the start, and then the session's alarm */
    uv_timer_t notice_timer;
    char notice[NOTICE_SIZE]; /* a refusal or an ending, waiting to be told from the loop */
    int open_timers;
};

/* ---- connection_order.c ----------------------------------------------------------------- */

/* The body of a request, for free. Null when memory runs out. */
char *order_write(const RoomRequest *request, bool is_join);
void order_post(Connection *connection);

#endif
