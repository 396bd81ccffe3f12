/* What each address, and each seat, has lately used: a table of a fixed size, in memory alone.
 *
 * It holds keyed hashes and no addresses, so nobody can aim at one chain of it. Its memory is
 * touched only as it fills, and a tally that has nothing left to say is the first to be used again.
 */
#ifndef SERVER_LIMITS_TALLIES_H
#define SERVER_LIMITS_TALLIES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    TALLY_DEBTS = 4,
    TALLY_SECRET_BYTES = 32,
    TALLY_NAME_BYTES = 24
};

typedef struct Tally {
    uint64_t key;
    uint32_t next;                /* in its chain, counting from 1 */
    int32_t connections;          /* while it has any, it stays where it is */
    int64_t paid_us[TALLY_DEBTS]; /* for rate.h */
} Tally;

typedef struct Tallies {
    uint8_t secret[TALLY_SECRET_BYTES];
    Tally *places;
    uint32_t *chains;
    uint32_t capacity;
    uint32_t used;
    uint32_t hand; /* the next place to look at, for one to use again */
} Tallies;

/* The capacity must be above the most tallies that can have connections at once, and at least 4.
 * False when memory runs out. */
bool tallies_begin(Tallies *tallies, uint32_t capacity, const uint8_t secret[TALLY_SECRET_BYTES]);
void tallies_clear(Tallies *tallies);

/* Of a name of at most TALLY_NAME_BYTES. */
uint64_t tallies_key(const Tallies *tallies, const void *name, size_t length);

/* Null if there is none. */
Tally *tallies_find(const Tallies *tallies, uint64_t key);

/* Adds it if need be. A full table forgets one that has no connections, and owes little. */
Tally *tallies_take(Tallies *tallies, uint64_t key, int64_t now_us);

#endif
