/* Hearing the two names that the list spells. */
#ifndef BOTS_ATTIC_NAME_WORDS_H
#define BOTS_ATTIC_NAME_WORDS_H

#include "bots/answer.h"

/* What is known of the two names, run together. */
typedef struct Spelling {
    char letters[WORD_SIZE]; /* 0 for one that is not known */
    int count;
    int shortest_name; /* and the longest is what that leaves */
} Spelling;

/* The name for a role's plate: hers for the Explorer, and his for the Analyst. It may be given
 * alone, with the other, or as the place where the letters divide. */
Certainty name_words_read(const Phrase *phrase, const Spelling *spelling, int role,
                          char name[WORD_SIZE]);

#endif
