/* A chained hash table, whose places are handed out in order and swept by a clock's hand. */
#include "limits/tallies.h"

#include "sha256.h"

#include <stdlib.h>
#include <string.h>

enum {
    PLACES_TO_A_CHAIN = 4,
    LOOKS = 8 /* at the hand, for each tally that is added */
};

bool tallies_begin(Tallies *tallies, uint32_t capacity, const uint8_t secret[TALLY_SECRET_BYTES]) {
    *tallies = (Tallies){.places = calloc(capacity, sizeof(Tally)),
                         .chains = calloc(capacity / PLACES_TO_A_CHAIN, sizeof(uint32_t)),
                         .capacity = capacity};
    memcpy(tallies->secret, secret, TALLY_SECRET_BYTES);
    return tallies->places != NULL && tallies->chains != NULL;
}

void tallies_clear(Tallies *tallies) {
    free(tallies->places);
    free(tallies->chains);
    *tallies = (Tallies){0};
}

uint64_t tallies_key(const Tallies *tallies, const void *name, size_t length) {
    uint8_t input[TALLY_SECRET_BYTES + TALLY_NAME_BYTES];
    uint8_t digest[SHA256_BYTES] = {0};
    uint64_t key = 0;
    memcpy(input, tallies->secret, TALLY_SECRET_BYTES);
    memcpy(input + TALLY_SECRET_BYTES, name, length);
    sha256(input, TALLY_SECRET_BYTES + length, digest);
    memcpy(&key, digest, sizeof key);
    return key;
}

/* The link that leads to the key's tally, or else the one that ends its chain. */
static uint32_t *link_to(const Tallies *tallies, uint64_t key) {
    uint32_t *link = &tallies->chains[key % (tallies->capacity / PLACES_TO_A_CHAIN)];
    while (*link != 0 && tallies->places[*link - 1].key != key) {
        link = &tallies->places[*link - 1].next;
    }
    return link;
}

Tally *tallies_find(const Tallies *tallies, uint64_t key) {
    uint32_t number = *link_to(tallies, key);
    return number != 0 ? &tallies->places[number - 1] : NULL;
}

static int64_t all_paid_us(const Tally *tally) {
    int64_t last_us = 0;
    for (int debt = 0; debt < TALLY_DEBTS; debt++) {
        last_us = tally->paid_us[debt] > last_us ? tally->paid_us[debt] : last_us;
    }
    return last_us;
}

/* Of the next few that have no connections, the one that owes least. Null if none is like that. */
static Tally *look_ahead(Tallies *tallies) {
    Tally *least = NULL;
    for (uint32_t look = 0; look < LOOKS && look < tallies->used; look++) {
        tallies->hand = (tallies->hand + 1) % tallies->used;
        Tally *tally = &tallies->places[tallies->hand];
        if (tally->connections == 0 && (least == NULL || all_paid_us(tally) < all_paid_us(least))) {
            least = tally;
        }
    }
    return least;
}

static Tally *free_a_place(Tallies *tallies, int64_t now_us) {
    Tally *tally = look_ahead(tallies);
    bool is_settled = tally != NULL && all_paid_us(tally) <= now_us;
    if (!is_settled && tallies->used < tallies->capacity) {
        return &tallies->places[tallies->used++];
    }
    while (tally == NULL) {
        tally = look_ahead(tallies);
    }
    *link_to(tallies, tally->key) = tally->next;
    return tally;
}

Tally *tallies_take(Tallies *tallies, uint64_t key, int64_t now_us) {
    uint32_t number = *link_to(tallies, key);
    if (number != 0) {
        return &tallies->places[number - 1];
    }
    Tally *tally = free_a_place(tallies, now_us);
    *tally = (Tally){.key = key};
    *link_to(tallies, key) = (uint32_t)(tally - tallies->places) + 1;
    return tally;
}
