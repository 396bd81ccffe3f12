/* The page at /metrics, in Prometheus's text format. */
#ifndef SERVER_NET_METRICS_H
#define SERVER_NET_METRICS_H

#include "buffer.h"

#include <stdint.h>

enum {
    DURATION_BUCKETS = 5
};

/* How long something has taken, each time. */
typedef struct Durations {
    int64_t counts[DURATION_BUCKETS];
    uint64_t total_ns;
} Durations;

struct Server;

void durations_add(Durations *durations, uint64_t took_ns);

/* False when memory runs out. */
bool metrics_write(const struct Server *server, Buffer *text);

#endif
