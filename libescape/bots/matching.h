/* Hearing which things go in which numbered places: pictures in frames, gears on spindles. */
#ifndef BOTS_MATCHING_H
#define BOTS_MATCHING_H

#include "bots/lore.h"

typedef struct Matching {
    const Lore *lore;
    const char *noun;    /* keys for a place */
    const char *counted; /* keys that a clue puts a number beside, as in "2 wheels" */
    int place_count;
} Matching;

/* Reads "the cat in 3", "1 cat, 2 kite" or a clue into `wanted`. That and `held`, which is how
 * things stand, go by place and count things from 1. A thing with no place is for the one `asked`
 * about. Unless all of the sentence adds up, it changes nothing and returns false. */
bool matching_hear(const Matching *matching, const Phrase *phrase, int asked,
                   const unsigned char *held, unsigned char *wanted);

#endif
