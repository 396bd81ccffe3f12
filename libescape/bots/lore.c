/* Looking things up in general knowledge. */
#include "bots/lore.h"

#include <string.h>

int lore_of_art(const Lore *lore, const char *art) {
    for (int thing = 0; lore[thing].spoken != NULL; thing++) {
        if (strcmp(lore[thing].art, art) == 0) {
            return thing;
        }
    }
    return NOTHING;
}

int lore_named(const Lore *lore, const Phrase *phrase, int things[PHRASE_WORD_LIMIT]) {
    int count = 0;
    for (int index = 0; index < phrase->count; index++) {
        int thing = 0;
        while (lore[thing].spoken != NULL && !phrase_word_is(phrase, index, lore[thing].names)) {
            thing++;
        }
        /* "Wedding cake" names one thing, not two. */
        if (lore[thing].spoken != NULL && (count == 0 || things[count - 1] != thing)) {
            things[count++] = thing;
        }
    }
    return count;
}

int lore_hinted(const Lore *lore, const Phrase *phrase) {
    int best = NOTHING;
    int best_score = 0;
    for (int thing = 0; lore[thing].spoken != NULL; thing++) {
        int score = 0;
        for (int index = 0; index < phrase->count; index++) {
            score += phrase_word_is(phrase, index, lore[thing].hints);
        }
        if (score > best_score) {
            best = thing;
            best_score = score;
        }
    }
    return best;
}

bool lore_match(const Matching *matching, const Phrase *phrase, int asked, unsigned char *wanted) {
    int things[PHRASE_WORD_LIMIT];
    int thing_count = lore_named(matching->lore, phrase, things);
    if (thing_count == 0) {
        things[0] = lore_hinted(matching->lore, phrase);
        thing_count = things[0] != NOTHING;
    }
    int places[PHRASE_WORD_LIMIT];
    int place_count = phrase_places(phrase, matching->noun, matching->place_count, places);
    int place = asked;
    bool has_matched = false;
    for (int index = 0; index < thing_count; index++, place++) {
        place = index < place_count ? places[index] : place;
        if (place < 0 || place >= matching->place_count) {
            break;
        }
        wanted[place] = (unsigned char)(things[index] + 1);
        has_matched = true;
    }
    return has_matched;
}
