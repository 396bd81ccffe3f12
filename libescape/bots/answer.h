/* Finding the letters and words that a sentence gives as answers. */
#ifndef BOTS_ANSWER_H
#define BOTS_ANSWER_H

#include "bots/phrase.h"

typedef enum Certainty {
    NO_ANSWER,
    PERHAPS_AN_ANSWER, /* "it's rosalind" has the same shape as "it's tricky" */
    SURELY_AN_ANSWER
} Certainty;

/* The letters that it gives one by one, as capitals. Returns how many. */
int answer_letters(const Phrase *phrase, char letters[PHRASE_WORD_LIMIT + 1]);

/* A word that is spelled out or given whole, in capitals. */
Certainty answer_word(const Phrase *phrase, size_t shortest, size_t longest,
                      char answer[WORD_SIZE]);

/* The word at `index` in capitals, unless it is a number or a word of everyday talk. */
bool answer_at(const Phrase *phrase, int index, char answer[WORD_SIZE]);

#endif
