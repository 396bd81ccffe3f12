/* A set of pieces, which is quick to go through when it holds few. */
#ifndef NOOK_PIECE_SET_H
#define NOOK_PIECE_SET_H

#include "nook/model/cut.h"

enum {
    SET_WORD_BITS = 32,
    SET_WORDS = (MOST_PIECES + SET_WORD_BITS - 1) / SET_WORD_BITS
};

typedef struct PieceSet {
    uint32_t words[SET_WORDS];
} PieceSet;

static inline void set_add(PieceSet *set, int piece) {
    set->words[piece / SET_WORD_BITS] |= 1U << piece % SET_WORD_BITS;
}

static inline void set_remove(PieceSet *set, int piece) {
    set->words[piece / SET_WORD_BITS] &= ~(1U << piece % SET_WORD_BITS);
}

static inline bool set_has(const PieceSet *set, int piece) {
    return has_bit(set->words[piece / SET_WORD_BITS], piece % SET_WORD_BITS);
}

/* The first after `piece`, which may be NO_PIECE; and NO_PIECE after the last. */
static inline int set_next(const PieceSet *set, int piece) {
    for (piece++; piece < MOST_PIECES; piece++) {
        if (set->words[piece / SET_WORD_BITS] >> piece % SET_WORD_BITS == 0) {
            piece |= SET_WORD_BITS - 1;
        } else if (set_has(set, piece)) {
            return piece;
        }
    }
    return NO_PIECE;
}

#endif
