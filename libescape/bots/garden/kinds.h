/* Finding which of a few kinds of thing a sentence names, and the numbers in it. A list of kinds
 * has the keys for each, and ends with null. */
#ifndef BOTS_GARDEN_KINDS_H
#define BOTS_GARDEN_KINDS_H

#include "bots/attempt.h"

/* The one that the word at `index` names, or NOTHING. */
int kind_at(const char *const *kinds, const Phrase *phrase, int index);

/* Those that it names, in order. Returns how many. */
int kinds_named(const char *const *kinds, const Phrase *phrase, int named[PHRASE_WORD_LIMIT]);

/* The last that it names, or NOTHING. */
int kind_named(const char *const *kinds, const Phrase *phrase);
int kind_in(const char *const *kinds, const char *text);

/* A kind's first key, which is what a bot calls it. */
Sentence kind_name(const char *const *kinds, int kind);

/* Those that are not ordinals, in order. Returns how many. */
int numbers_named(const Phrase *phrase, int numbers[PHRASE_WORD_LIMIT]);

/* The number that comes after `skipped` others in the text, or NOTHING. */
int number_after(const char *text, int skipped);

/* The script's memory, which begins afresh with each round, such as a new plant or hoop.
 * Its first member must be an int, which keeps the round. */
void *mind_memory_for(Mind *mind, int round);

/* Counts a guesser's moves, and is true once its partner has had time for several. */
bool has_lingered(Mind *mind, int *move_count);

#endif
