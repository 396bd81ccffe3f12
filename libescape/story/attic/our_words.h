/* The couple's own word and names, as capitals that any keyboard can type. */
#ifndef STORY_ATTIC_OUR_WORDS_H
#define STORY_ATTIC_OUR_WORDS_H

#include "story/puzzle.h"

enum {
    SHORTEST_WORD = 5,
    LONGEST_WORD = 10,
    SHORTEST_OWN_NAME = 2,
    /* Of both names together. */
    FEWEST_NAME_LETTERS = 2 * SHORTEST_OWN_NAME,
    MOST_NAME_LETTERS = 12
};

typedef struct Names {
    char first[MOST_NAME_LETTERS + 1];
    char second[MOST_NAME_LETTERS + 1];
} Names;

/* Their word, or else one for their milestone. False, with no change, if nobody has said who they
 * are. */
bool our_word(const escape_couple *couple, Dice *dice, char word[LONGEST_WORD + 1]);

/* Whether it is one of those that stand in for a word of their own. */
bool is_milestone_word(const char *word);

/* Their first names, cut if they are too long together, with a pet name for one that cannot be
 * typed. The dice choose that and their order, but not how many letters there are. */
Names our_names(const escape_couple *couple, Dice *dice);

/* As text_read_letters. If the answer `is_ours`, they may spell it their own way, as "Zoë". */
escape_result our_words_read(const char *text, bool is_ours, char *letters, size_t capacity);

#endif
