/* The many ways to speak of a gear or a spindle. */
#ifndef BOTS_ATTIC_GEAR_WORDS_H
#define BOTS_ATTIC_GEAR_WORDS_H

#include "bots/lore.h"

enum {
    GEAR_COUNT = 5,
    SPINDLE_COUNT = 3
};

/* From the smallest up: a bigger gear has more teeth. */
extern const Lore GEARS[];

/* The same, when they are too dull to tell their metals. */
extern const Lore DULL_GEARS[];

/* The number at `index`, whether it is written as one or as "a dozen"; or NOTHING. */
int gear_words_count_at(const Phrase *phrase, int index);

/* Rewords each gear as its plain size, and each spindle as its number, so that "the bigger brass
 * one on the left" has "small" and "1" in it. False if a description fits no one gear. */
bool gear_words_simplify(Phrase *phrase);

#endif
