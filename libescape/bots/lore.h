/* General knowledge: what things are called, and which words bring them to mind. */
#ifndef BOTS_LORE_H
#define BOTS_LORE_H

#include "bots/phrase.h"

/* A list of these ends with a null `spoken`. */
typedef struct Lore {
    const char *spoken; /* what the bot calls it */
    const char *art;    /* how it knows it by sight */
    const char *names;  /* keys for what a person might call it */
    const char *hints;  /* keys that describe it without naming it */
} Lore;

/* The thing that looks like this, or NOTHING. */
int lore_of_art(const Lore *lore, const char *art);

/* The things that the phrase names, in order. */
int lore_named(const Lore *lore, const Phrase *phrase, int things[PHRASE_WORD_LIMIT]);

/* The thing that the phrase brings to mind most, or NOTHING. */
int lore_hinted(const Lore *lore, const Phrase *phrase);

/* Things that go in numbered places: pictures in frames, keepsakes on the lines of a list. */
typedef struct Matching {
    const Lore *lore;
    const char *noun; /* keys for a place */
    int place_count;
} Matching;

/* Reads "the cat in 3", "1 cat, 2 kite" or a clue into `wanted`, by place and counting things
 * from 1. A thing with no place is for the one `asked` about. False if it gave none. */
bool lore_match(const Matching *matching, const Phrase *phrase, int asked, unsigned char *wanted);

#endif
