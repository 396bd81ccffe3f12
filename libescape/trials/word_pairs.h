/* The words that Association deals. Saves hold their numbers, so add only at the end of a list. */
#ifndef TRIALS_WORD_PAIRS_H
#define TRIALS_WORD_PAIRS_H

#include "core/words.h"

enum {
    WORD_LETTER_LIMIT = 9 /* what fits on a card */
};

/* Within a theme no word comes twice, and a prompt's own answer is the only word that fits it. */
typedef struct WordPair {
    const char *prompt;
    const char *answer;
    const char *synonym; /* means the same as the prompt, and so is not its answer; may be null */
    const char *close;   /* belongs with the prompt or the answer, but not in the way asked */
} WordPair;

typedef struct Theme {
    const char *question; /* such as "Give each word its opposite." */
    const WordPair *pairs;
    int pair_count;
} Theme;

/* Null past the last. */
const Theme *theme_at(int index);
int theme_count(void);

#endif
