/* A seat's connections: the request that books it, and then its WebSocket. */
#ifndef LOAD_LINK_H
#define LOAD_LINK_H

#include "histogram.h"
#include "seat.h"

/* What all the seats share. */
typedef struct Network {
    const Dialect *dialect;
    int port; /* on 127.0.0.1 */
    int poller;
    Histogram latencies;
    int64_t bytes_received;
} Network;

/* The poller's events then point to the seat. */
void link_open(Network *network, Seat *seat);
void link_read(Network *network, Seat *seat);

#endif
