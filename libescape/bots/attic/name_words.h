/* Hearing the two names that the list spells. */
#ifndef BOTS_ATTIC_NAME_WORDS_H
#define BOTS_ATTIC_NAME_WORDS_H

#include "bots/answer.h"

enum {
    LINE_COUNT = 10,
    SHORTEST_NAME = 4,
    LONGEST_NAME = LINE_COUNT - SHORTEST_NAME
};

/* The name for a role's plate: hers for the Explorer, and his for the Analyst. It may be given
 * alone, with the other, or as the place where `letters` divide. Those are by line, or 0. */
Certainty name_words_read(const Phrase *phrase, const char letters[LINE_COUNT + 1], int role,
                          char name[WORD_SIZE]);

#endif
