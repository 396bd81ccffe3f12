#include "histogram.h"

#include "basics.h"

#include <math.h>

/* Each bucket is 1 % wider than the last, so they reach to nearly three hours. */
static const double GROWTH = 0.01;

void histogram_add(Histogram *histogram, int64_t duration_ns) {
    long bucket = duration_ns > 1 ? lround(log((double)duration_ns) / GROWTH) : 0;
    histogram->buckets[bucket < BUCKET_COUNT ? bucket : BUCKET_COUNT - 1]++;
    histogram->count++;
}

double histogram_percentile_ms(const Histogram *histogram, int percent) {
    int bucket = 0;
    int64_t passed = histogram->buckets[0];
    while (passed * 100 < histogram->count * percent) {
        passed += histogram->buckets[++bucket];
    }
    return exp(bucket * GROWTH) / MILLISECOND_NS;
}
