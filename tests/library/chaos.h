/* Any input at all for Nook, and what must hold whatever it was. The property tests roll it from a
 * seed, and the fuzzer reads it from bytes. */
#ifndef TESTS_LIBRARY_CHAOS_H
#define TESTS_LIBRARY_CHAOS_H

#include "bots/nook/player.h"

typedef struct Chaos {
    const uint8_t *bytes; /* these are used up first */
    size_t length;
    Dice dice;
} Chaos;

int chaos_below(Chaos *chaos, int count);

/* One input, button, host's action or wait; or one piece played properly. */
void chaos_step(Chaos *chaos, JigsawPlayer *player);

/* Each gives null, or what is wrong. */
const char *fault_in_nook(const escape_game *game);
/* Finishes the jigsaw in hand, if there is one: with the mouse, or else by typed commands. */
const char *fault_in_finishing(JigsawPlayer *player, bool is_by_mouse);

/* A copy that has been through a save. It lasts until the next call. */
escape_game *reloaded(const escape_game *game);

#endif
