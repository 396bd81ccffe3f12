/* All the seats: bringing them in, having them act, and accounting for every action. */
#ifndef LOAD_CROWD_H
#define LOAD_CROWD_H

#include "link.h"
#include "schedule.h"

typedef struct Crowd {
    Network network;
    Schedule schedule;
    Seat *seats;
    int room_count;
    int opened_rooms;
    int ready_rooms;
    bool is_acting;
    Histogram lateness; /* of each action's sending */
} Crowd;

void crowd_make(Crowd *crowd, const Dialect *dialect, int port, int room_count, uint32_t seed);

/* Returns once every room is ready, and fails if none becomes so for this long. */
void crowd_enter(Crowd *crowd, int64_t patience_ns);

/* Has the seats act until the descriptor can be read. */
void crowd_play(Crowd *crowd, int descriptor);

/* Stops acting, and fails unless every action is accounted for within this time. */
void crowd_settle(Crowd *crowd, int64_t patience_ns);

#endif
