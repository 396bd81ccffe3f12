/* Looking things up in general knowledge. */
#include "bots/lore.h"

#include <string.h>

/* Hints that come up in any chat, so that one of them alone describes nothing. */
#define COMMONPLACE                                                                                \
    "warm dry key door front stood world spin cat table kitchen week day month carried gold ring " \
    "card suit"

int lore_of_art(const Lore *lore, const char *art) {
    for (int thing = 0; lore[thing].spoken != NULL; thing++) {
        if (strcmp(lore[thing].art, art) == 0) {
            return thing;
        }
    }
    return NOTHING;
}

int lore_named_at(const Lore *lore, const Phrase *phrase, int index) {
    for (int thing = 0; lore[thing].spoken != NULL; thing++) {
        if (phrase_word_is(phrase, index, lore[thing].names)) {
            return thing;
        }
    }
    return NOTHING;
}

/* "Wedding cake" is one thing, not two. */
static int add_thing(int things[PHRASE_WORD_LIMIT], int count, int thing) {
    if (thing == NOTHING || (count > 0 && things[count - 1] == thing)) {
        return count;
    }
    things[count] = thing;
    return count + 1;
}

int lore_named(const Lore *lore, const Phrase *phrase, int things[PHRASE_WORD_LIMIT]) {
    int count = 0;
    for (int index = 0; index < phrase->count; index++) {
        count = add_thing(things, count, lore_named_at(lore, phrase, index));
    }
    return count;
}

bool lore_has_name(const Lore *lore, const Phrase *phrase) {
    int things[PHRASE_WORD_LIMIT];
    return lore_named(lore, phrase, things) > 0;
}

int lore_hinted_at(const Lore *lore, const Phrase *phrase, int index) {
    for (int thing = 0; lore[thing].spoken != NULL; thing++) {
        if (phrase_word_is(phrase, index, lore[thing].hints)) {
            return thing;
        }
    }
    return NOTHING;
}

int lore_hinted(const Lore *lore, const Phrase *phrase, int things[PHRASE_WORD_LIMIT]) {
    int count = 0;
    int evidence = 0;
    for (int index = 0; index < phrase->count; index++) {
        int thing = lore_hinted_at(lore, phrase, index);
        count = add_thing(things, count, thing);
        if (thing != NOTHING) {
            evidence += phrase_word_is(phrase, index, COMMONPLACE) ? 1 : 2;
        }
    }
    return evidence >= 2 ? count : 0;
}
