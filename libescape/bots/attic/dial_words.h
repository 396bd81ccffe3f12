/* Hearing dials and the numbers for them. */
#ifndef BOTS_ATTIC_DIAL_WORDS_H
#define BOTS_ATTIC_DIAL_WORDS_H

#include "bots/lore.h"

enum {
    DIAL_COUNT = 4,
    HIGHEST_DIGIT = 9
};

/* How many of things there are, from one to nine. */
extern const Lore QUANTITIES[];

typedef struct Settings {
    int dial_count;
    int digit_count;
    int dials[PHRASE_WORD_LIMIT];
    int digits[PHRASE_WORD_LIMIT];
    bool tells_of_own; /* the speaker gave numbers for their own dials, which are left out */
} Settings;

/* Reads "dial 2 is 7", "2 is seven", "7", a whole combination, or riddles. A sentence that uses
 * numbers in any other way gives nothing. */
Settings dial_words_read(const Phrase *phrase);

#endif
