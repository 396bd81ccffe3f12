/* How long a message takes to reach the server and be answered, judged from the heartbeats. */
#ifndef COMMON_ROUND_TRIP_H
#define COMMON_ROUND_TRIP_H

#include <stdbool.h>
#include <stdint.h>

/* All zero is one that knows nothing yet. */
typedef struct RoundTrip {
    uint64_t asked_ms;
    uint64_t last_ms;
    uint64_t estimate_ms;
    bool is_awaited;
    bool is_known;
} RoundTrip;

static inline void round_trip_begin(RoundTrip *trip, uint64_t now_ms) {
    if (!trip->is_awaited) {
        trip->is_awaited = true;
        trip->asked_ms = now_ms;
    }
}

/* The shorter of the last two is taken, so that one stall is not mistaken for a slow link. */
static inline void round_trip_end(RoundTrip *trip, uint64_t now_ms) {
    if (trip->is_awaited) {
        uint64_t took_ms = now_ms - trip->asked_ms;
        bool is_slower = trip->is_known && took_ms > trip->last_ms;
        *trip = (RoundTrip){.last_ms = took_ms,
                            .estimate_ms = is_slower ? trip->last_ms : took_ms,
                            .is_known = true};
    }
}

#endif
