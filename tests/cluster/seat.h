/* A bot at the native clients' own connection, which finds its way back as theirs does. */
#ifndef TESTS_CLUSTER_SEAT_H
#define TESTS_CLUSTER_SEAT_H

#include "bots/bot.h"
#include "cluster/notebook.h"
#include "common/connection.h"
#include "core/dice.h"

typedef struct Pair Pair;

typedef struct Seat {
    Pair *pair;
    Connection *connection;
    uv_timer_t turn;
    Bot *bot;
    Notebook notebook;
    int64_t sent_seq;
    int64_t acknowledged_seq;
    int64_t moved_ms;
    int64_t live_ms;  /* since when its link has been, or 0 */
    int64_t live_seq; /* what had been acknowledged then */
} Seat;

struct Pair {
    uv_loop_t *loop;
    const char *server;
    Dice dice;
    Seat seats[ESCAPE_SEAT_COUNT];
    char code[TICKET_ROOM_SIZE];
    bool is_playing;
    uint32_t scene;
    int64_t stirred_ms; /* when a bot last did or said anything */
    int64_t began_ms;   /* this scene, or their latest try at it */
};

/* Given the first three fields, it plays the Attic, and then leaves nothing on the loop. */
void pair_start(Pair *pair, uint64_t delay_ms);

#endif
