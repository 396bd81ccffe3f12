/* Small things that every part of the library uses. */
#ifndef CORE_BASICS_H
#define CORE_BASICS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum {
    SECOND_MS = 1000,
    MINUTE_MS = 60 * SECOND_MS
};

static inline int64_t least(int64_t first, int64_t second) {
    return first < second ? first : second;
}

static inline int64_t greatest(int64_t first, int64_t second) {
    return first > second ? first : second;
}

static inline int64_t clamp(int64_t value, int64_t minimum, int64_t maximum) {
    return least(greatest(value, minimum), maximum);
}

static inline int64_t apart(int64_t first, int64_t second) {
    return first < second ? second - first : first - second;
}

/* The remainder, from 0 to `count` - 1 even for a negative number. */
static inline int wrapped(int64_t number, int count) {
    return (int)((number % count + count) % count);
}

static inline bool has_bit(uint32_t bits, int number) {
    return (bits >> number & 1U) != 0;
}

/* Adds one, and stays at the top when there is no more room. */
static inline void count_up(uint16_t *counter) {
    if (*counter < UINT16_MAX) {
        (*counter)++;
    }
}

/* Whether the host's block can hold one of the library's objects. */
static inline bool is_aligned(const void *memory) {
    return memory != NULL && (uintptr_t)memory % _Alignof(int64_t) == 0;
}

#endif
