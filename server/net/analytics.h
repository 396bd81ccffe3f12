/* The counts that players who have opted in send. Only their sums are kept, and only in memory. */
#ifndef SERVER_NET_ANALYTICS_H
#define SERVER_NET_ANALYTICS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    ANALYTICS_COUNTS = 6,
    ANALYTICS_PROBLEM_SIZE = 96
};

typedef struct AnalyticsCount {
    const char *key;
    int64_t most; /* in one report */
    const char *help;
} AnalyticsCount;

extern const AnalyticsCount ANALYTICS[ANALYTICS_COUNTS];

/* Adds a report's counts to the sums, and passes over all else in it. With a problem, adds none. */
bool analytics_add(const char *body, size_t length, int64_t sums[ANALYTICS_COUNTS],
                   char problem[ANALYTICS_PROBLEM_SIZE]);

#endif
