/* Pairing the things in a sentence with its places, or declining to. */
#include "bots/matching.h"

#include "bots/stance.h"

#include <string.h>

/* Ways to point at a place that a bot cannot work out. */
#define BEARINGS                                                                                   \
    "before after beside between above below top bottom left right middle centre center corner "   \
    "end previous other another last final penultimate somewhere elsewhere later row"

/* Words that may be in a clause that puts a thing in the place that was asked about. */
#define PLAIN_TALK                                                                                 \
    FILLERS " box picture photo of brass iron size sized go goes there here want need like sound " \
            "look got has sure pretty obviously me your answer turn over check fit"

typedef struct Pairs {
    int thing_count;
    int place_count;
    int things[PHRASE_WORD_LIMIT];
    int places[PHRASE_WORD_LIMIT];
} Pairs;

static bool has_stray_bearing(const Matching *matching, const Phrase *phrase) {
    for (int index = 0; index < phrase->count; index++) {
        bool is_aside = phrase_word_is(phrase, index, "right") &&
                        phrase_starts_clause(phrase, index) && phrase->words[index].ends_clause;
        bool is_bearing =
            phrase_word_is(phrase, index, BEARINGS) ||
            (phrase_word_is(phrase, index, "next") && phrase_word_is(phrase, index + 1, "to")) ||
            (phrase_word_is(phrase, index, "one") && phrase_follows(phrase, index, "but")) ||
            (phrase_number_at(phrase, index) != NOTHING && !phrase_word_is(phrase, index, "one"));
        bool is_of_clue = phrase_follows(phrase, index, matching->counted) ||
                          phrase_word_is(phrase, index + 1, matching->counted);
        is_aside |= is_of_clue && phrase_number_at(phrase, index) != NOTHING;
        if (is_bearing && !is_aside && !phrase->words[index].is_quoted &&
            !phrase_follows(phrase, index, "from") &&
            phrase_place_at(phrase, index, matching->noun, matching->place_count) == NOTHING) {
            return true;
        }
    }
    return false;
}

/* Whether each clause that names a thing says little else: "I love cats" places no cat. */
static bool is_plain(const Matching *matching, const Phrase *phrase) {
    bool has_name = false;
    bool has_other_talk = false;
    for (int index = 0; index < phrase->count; index++) {
        bool is_name = lore_named_at(matching->lore, phrase, index) != NOTHING;
        has_name = has_name || is_name;
        has_other_talk = has_other_talk || (!is_name && !phrase_word_is(phrase, index, PLAIN_TALK));
        if (has_name && has_other_talk) {
            return false;
        }
        if (phrase->words[index].ends_clause) {
            has_name = false;
            has_other_talk = false;
        }
    }
    return true;
}

/* A clue's own figures are as good as quoted: they number no place. */
static void quote_counts(const Matching *matching, Phrase *phrase) {
    for (int index = 0; index < phrase->count; index++) {
        Word *word = &phrase->words[index];
        if (phrase_follows(phrase, index, matching->counted) ||
            (!word->ends_clause && phrase_word_is(phrase, index + 1, matching->counted))) {
            word->is_quoted = true;
        }
    }
}

static int place_holding(const Matching *matching, const unsigned char *held, int thing) {
    const unsigned char *found = memchr(held, thing + 1, (size_t)matching->place_count);
    return found != NULL ? (int)(found - held) : NOTHING;
}

/* "Not the cat, the teapot" is about wherever the cat is, or is said to be. */
static int place_implied(const Matching *matching, const Phrase *phrase, int asked,
                         const unsigned char *held) {
    Phrase denied = stance_only(phrase, DENIED);
    Pairs pairs;
    pairs.thing_count = lore_named(matching->lore, &denied, pairs.things);
    pairs.place_count = phrase_places(&denied, matching->noun, matching->place_count, pairs.places);
    if (pairs.place_count > 0) {
        return pairs.place_count == 1 && pairs.thing_count > 0 ? pairs.places[0] : NOTHING;
    }
    Phrase open = stance_only(phrase, OPEN);
    if (phrase_places(&open, matching->noun, matching->place_count, pairs.places) > 0) {
        return NOTHING;
    }
    int place = pairs.thing_count > 0 ? place_holding(matching, held, pairs.things[0]) : NOTHING;
    return place != NOTHING ? place : asked;
}

/* "The cat fits" is talk about a thing that has its place, and leaves it there. A bare name, or a
 * correction, moves it. */
static int place_kept(const Matching *matching, const Phrase *phrase, const unsigned char *held,
                      int thing) {
    if (stance_corrects(phrase) || stance_only(phrase, DENIED).count > 0) {
        return NOTHING;
    }
    for (int index = 0; index < phrase->count; index++) {
        if (lore_named_at(matching->lore, phrase, index) == NOTHING &&
            !phrase_word_is(phrase, index, "the a one box put try use")) {
            return place_holding(matching, held, thing);
        }
    }
    return NOTHING;
}

/* Finds the things and places, and returns the words that it took them from. */
static Phrase read_pairs(const Matching *matching, const Phrase *phrase, Pairs *pairs) {
    Phrase heard = stance_only(phrase, STATED);
    pairs->thing_count = lore_named(matching->lore, &heard, pairs->things);
    if (pairs->thing_count > 0 && has_stray_bearing(matching, &heard)) {
        pairs->thing_count = 0;
    } else if (!lore_has_name(matching->lore, phrase)) {
        /* A clue may be worded as a question, or be read out as one. */
        heard = stance_only(phrase, STATED | OPEN);
        quote_counts(matching, &heard);
        pairs->thing_count = lore_hinted(matching->lore, &heard, pairs->things);
    }
    pairs->place_count =
        phrase_places(&heard, matching->noun, matching->place_count, pairs->places);
    return heard;
}

bool matching_hear(const Matching *matching, const Phrase *phrase, int asked,
                   const unsigned char *held, unsigned char *wanted) {
    Pairs pairs;
    Phrase heard = read_pairs(matching, phrase, &pairs);
    if (pairs.place_count == 0 && pairs.thing_count > 0) {
        int first = pairs.thing_count == matching->place_count
                        ? 0
                        : place_implied(matching, phrase, asked, held);
        int kept = place_kept(matching, phrase, held, pairs.things[0]);
        first = pairs.thing_count == 1 && kept != NOTHING ? kept : first;
        bool is_list = lore_has_name(matching->lore, &heard) && !phrase_has(&heard, "for to");
        if (first == NOTHING || first + pairs.thing_count > matching->place_count ||
            !is_plain(matching, &heard) || (pairs.thing_count > 1 && !is_list)) {
            return false;
        }
        for (; pairs.place_count < pairs.thing_count; pairs.place_count++) {
            pairs.places[pairs.place_count] = first + pairs.place_count;
        }
    }
    if (pairs.thing_count == 0 || pairs.thing_count != pairs.place_count) {
        return false;
    }
    for (int index = 0; index < pairs.thing_count; index++) {
        wanted[pairs.places[index]] = (unsigned char)(pairs.things[index] + 1);
    }
    return true;
}
