/* Percentiles of durations, to within 1 %, with no sorting to stall the load. */
#ifndef LOAD_HISTOGRAM_H
#define LOAD_HISTOGRAM_H

#include <stdint.h>

enum {
    BUCKET_COUNT = 3000
};

/* All zero is an empty one. */
typedef struct Histogram {
    int64_t count;
    int64_t buckets[BUCKET_COUNT];
} Histogram;

void histogram_add(Histogram *histogram, int64_t duration_ns);
double histogram_percentile_ms(const Histogram *histogram, int percent);

#endif
