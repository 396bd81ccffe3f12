/* Hearing and saying larger numbers, and times of day. A time is in minutes past 12. */
#ifndef BOTS_TOWER_NUMBER_WORDS_H
#define BOTS_TOWER_NUMBER_WORDS_H

#include "bots/skill.h"

enum {
    DIAL_HOURS = 12,
    MINUTES_TO_AN_HOUR = 60,
    DIAL_MINUTES = DIAL_HOURS * MINUTES_TO_AN_HOUR
};

/* The number that begins at `*index`, such as "45" or "a hundred and ten"; or NOTHING. `*index` is
 * left at its last word. */
int number_read(const Phrase *phrase, int *index);

/* The first number in a label, or NOTHING. */
int number_in(const char *label);

/* The stated words. The colon in "is it 12:00?" ends a clause, but must not end the question. */
Phrase times_stated(const Phrase *phrase);

/* The times that the phrase gives, in order: "8:45", "quarter to nine", "noon", or where the two
 * hands point. */
int times_read(const Phrase *phrase, int times[PHRASE_WORD_LIMIT]);

Sentence time_written(int time);

#endif
