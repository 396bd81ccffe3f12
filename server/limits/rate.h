/* A limit on how often something may be done.
 *
 * Each use takes an interval to pay off, and only so much may be owed. So all that need be kept of
 * a user is one number: when their debt will have been paid. Zero is a fresh start.
 */
#ifndef SERVER_LIMITS_RATE_H
#define SERVER_LIMITS_RATE_H

#include <stdint.h>

typedef struct Rate {
    int64_t interval_us; /* 0 for no limit */
    int64_t most_owed_us;
} Rate;

/* `count` in each period, and `burst` at once. A count of 0 is no limit. */
static inline Rate rate_of(int64_t count, int64_t period_us, int64_t burst) {
    int64_t interval_us = count > 0 ? period_us / count : 0;
    return (Rate){interval_us, interval_us * burst};
}

/* How long until one more use is allowed, or 0 if it is now. */
static inline int64_t rate_wait_us(const Rate *rate, int64_t paid_us, int64_t now_us) {
    int64_t wait_us = paid_us - now_us + rate->interval_us - rate->most_owed_us;
    return wait_us > 0 ? wait_us : 0;
}

static inline void rate_charge(const Rate *rate, int64_t *paid_us, int64_t now_us) {
    *paid_us = (*paid_us > now_us ? *paid_us : now_us) + rate->interval_us;
}

static inline void rate_refund(const Rate *rate, int64_t *paid_us) {
    *paid_us -= rate->interval_us;
}

#endif
