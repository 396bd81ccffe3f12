/* Seeded random numbers. */
#include "core/dice.h"

Dice dice_for(uint64_t seed, const char *purpose) {
    Dice dice = {seed};
    for (const char *letter = purpose; *letter != '\0'; letter++) {
        dice.state = dice_next(&dice) ^ (uint8_t)*letter;
    }
    return dice;
}

uint64_t dice_next(Dice *dice) {
    dice->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = dice->state;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

int dice_below(Dice *dice, int count) {
    return (int)((dice_next(dice) >> 32) * (uint64_t)count >> 32);
}

void dice_draw(Dice *dice, uint8_t *drawn, int drawn_count, int pool_count) {
    uint8_t pool[UINT8_MAX + 1];
    for (int number = 0; number < COUNT_OF(pool); number++) {
        pool[number] = (uint8_t)number;
    }
    for (int draw = 0; draw < drawn_count; draw++) {
        int chosen = draw + dice_below(dice, pool_count - draw);
        drawn[draw] = pool[chosen];
        pool[chosen] = pool[draw];
    }
}

bool all_differ(const uint8_t *numbers, int count) {
    for (int index = 1; index < count; index++) {
        if (position_of(numbers[index], numbers, index) >= 0) {
            return false;
        }
    }
    return true;
}

int position_of(int number, const uint8_t *numbers, int count) {
    for (int index = 0; index < count; index++) {
        if (numbers[index] == number) {
            return index;
        }
    }
    return -1;
}
