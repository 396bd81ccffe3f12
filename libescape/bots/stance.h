/* Which words of a sentence its speaker stands behind. A bot acts only on those, so "not the cat"
 * and "is it the cat?" move no cat. */
#ifndef BOTS_STANCE_H
#define BOTS_STANCE_H

#include "bots/phrase.h"

/* Sets each word's stance, in a phrase that has just been split. */
void stance_mark(Phrase *phrase);

/* The phrase with only the words that have one of these stances. */
Phrase stance_only(const Phrase *phrase, unsigned stances);

/* Whether it ends in a question. */
bool stance_asks(const Phrase *phrase);

/* Whether it opens as a correction does. */
bool stance_corrects(const Phrase *phrase);

/* Whether it asks for an attempt to be made now, or for one to be held back. */
bool stance_says_go(const Phrase *phrase);
bool stance_says_wait(const Phrase *phrase);

#endif
