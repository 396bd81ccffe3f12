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

/* The thing that the word at `index` names, or describes; or NOTHING. */
int lore_named_at(const Lore *lore, const Phrase *phrase, int index);
int lore_hinted_at(const Lore *lore, const Phrase *phrase, int index);

bool lore_has_name(const Lore *lore, const Phrase *phrase);

/* The things that the phrase names, or that it describes, in order. */
int lore_named(const Lore *lore, const Phrase *phrase, int things[PHRASE_WORD_LIMIT]);
int lore_hinted(const Lore *lore, const Phrase *phrase, int things[PHRASE_WORD_LIMIT]);

#endif
