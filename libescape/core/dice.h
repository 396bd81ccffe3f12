/* Seeded random numbers (SplitMix64), the same on every platform. */
#ifndef CORE_DICE_H
#define CORE_DICE_H

#include "core/basics.h"

typedef struct Dice {
    uint64_t state;
} Dice;

/* Dice for one purpose: the same seed with another purpose rolls unrelated numbers. */
Dice dice_for(uint64_t seed, const char *purpose);

uint64_t dice_next(Dice *dice);

/* A number from 0 to `count` - 1. */
int dice_below(Dice *dice, int count);

/* Draws `drawn_count` different numbers below `pool_count` (at most 256), in a random order. */
void dice_draw(Dice *dice, uint8_t *drawn, int drawn_count, int pool_count);

/* Whether numbers could have come from dice_draw, given that each is in range. */
bool all_differ(const uint8_t *numbers, int count);

/* Where `number` first stands among `numbers`, or -1. */
int position_of(int number, const uint8_t *numbers, int count);

#endif
