/* One simulated player, and the dialect in which it speaks to a server. */
#ifndef LOAD_SEAT_H
#define LOAD_SEAT_H

#include <cJSON.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    NAME_SIZE = 64,
    LINE_SIZE = 256,
    MOST_IN_FLIGHT = 64 /* actions that the partner has yet to see */
};

typedef enum Stage {
    STAGE_WAITING,
    STAGE_BOOKING,   /* has asked for a seat over HTTP */
    STAGE_UPGRADING, /* has asked for a WebSocket */
    STAGE_GREETING,
    STAGE_SEATED,
    STAGE_READY
} Stage;

typedef struct Seat {
    int number; /* among all seats: its room is number / 2, and its side number % 2 */
    struct Seat *partner;
    Stage stage;
    int socket;
    char *unread; /* the start of a frame or of an HTTP answer */
    size_t unread_length;

    /* What the server has given it. */
    char room[NAME_SIZE];
    char token[NAME_SIZE];
    char path[LINE_SIZE];
    int scene;

    /* Counts of its actions. */
    int sent;
    int shown_to_self;
    int shown_to_partner;
    int acknowledged;
    int64_t sent_ns[MOST_IN_FLIGHT];
} Seat;

typedef struct Request {
    char path[LINE_SIZE];
    const char *body;
} Request;

/* Each function but `receive` and `act` may be null. */
typedef struct Dialect {
    const char *name;
    /* The POST that gives a seat. The first seat of a room is seated before the second asks. */
    Request (*book)(const Seat *seat);
    /* Sets the WebSocket's path, from the answer to that request if there was one. */
    void (*address)(Seat *seat, const cJSON *booking);
    void (*greet)(Seat *seat);
    /* Takes each message, and moves the seat on to STAGE_SEATED. */
    void (*receive)(Seat *seat, const char *message, size_t length);
    /* Called once both are seated. With one, `receive` also says when a seat is STAGE_READY. */
    void (*begin)(Seat *seat);
    /* Sends action number `seat->sent`, which writes the mark in both seats' views. */
    void (*act)(Seat *seat, const char *mark);
    void (*keep_alive)(Seat *seat);
    int keep_alive_ms;
    bool acknowledges;
} Dialect;

extern const Dialect ESCAPE_DIALECT;
extern const Dialect RELAY_DIALECT;
extern const Dialect SOCKETIO_DIALECT;
extern const Dialect COLYSEUS_DIALECT;

#endif
