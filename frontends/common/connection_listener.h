/* What a connection tells the front end that holds it. */
#ifndef COMMON_CONNECTION_LISTENER_H
#define COMMON_CONNECTION_LISTENER_H

#include "addresses/address.h"

#include <escape/escape.h>

#include <stdbool.h>

enum {
    TICKET_ROOM_SIZE = 16,
    TICKET_TOKEN_SIZE = 40
};

/* All that is needed to return to a seat. */
typedef struct Ticket {
    char server[SERVER_URL_SIZE]; /* such as "http://127.0.0.1:7447" */
    char room[TICKET_ROOM_SIZE];
    char token[TICKET_TOKEN_SIZE];
    uint32_t seat;
} Ticket;

typedef enum LinkState {
    LINK_CONNECTING, /* for the first time */
    LINK_KNOCKING,   /* waiting for the partner to approve a returning player */
    LINK_LIVE,
    LINK_RETRYING /* lost; tries again at once, after 1, 2, 4 and 8 seconds, and then every 16 */
} LinkState;

typedef struct ConnectionListener {
    void *context;
    /* The server has given a seat. Keep the ticket. */
    void (*seated)(void *context, const Ticket *ticket);
    /* `attempt` counts from 1 while retrying. */
    void (*link_changed)(void *context, LinkState state, int attempt);
    void (*view_changed)(void *context);
    void (*event)(void *context, const escape_event *event);
    void (*saved)(void *context, const uint8_t *save, size_t length);
    /* The room now has one of the pair's own files. It may be null. */
    void (*media_ready)(void *context, const char *name);
    /* One action or message was refused, and play goes on. */
    void (*refused)(void *context, const char *message);
    /* It is over, and `message` tells a player why. `seat_is_gone` if the ticket is now useless.
     * Nothing else is called afterwards; the connection must still be closed. */
    void (*ended)(void *context, const char *message, bool seat_is_gone);
} ConnectionListener;

#endif
