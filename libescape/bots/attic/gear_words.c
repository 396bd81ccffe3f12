/* Working out which gear is "the second smallest", and when "right" is a spindle. */
#include "bots/attic/gear_words.h"

#define LESSER "tiny tiniest small smaller smallest little littler littlest"
#define GREATER "big bigger biggest large larger largest huge giant"
#define SIZES LESSER " " GREATER " medium"
#define SPINDLE_WORDS "left leftmost middle centre center right rightmost"

enum {
    TINY,
    SMALL,
    MEDIUM,
    LARGE,
    HUGEST
};

const Lore GEARS[] = {
    {"tiny brass", "gear_tiny", "tiny", ""},        {"small brass", "gear_small", "small", ""},
    {"medium copper", "gear_medium", "medium", ""}, {"large iron", "gear_large", "large", ""},
    {"huge iron", "gear_huge", "huge", ""},         {.spoken = NULL},
};

const Lore DULL_GEARS[] = {
    {"tiny gear", "dull_gear_tiny", "tiny", ""},
    {"small gear", "dull_gear_small", "small", ""},
    {"medium gear", "dull_gear_medium", "medium", ""},
    {"large gear", "dull_gear_large", "large", ""},
    {"huge gear", "dull_gear_huge", "huge", ""},
    {.spoken = NULL},
};

int gear_words_count_at(const Phrase *phrase, int index) {
    static const struct {
        const char *keys;
        int count;
    } COUNTS[] = {{"spider", 8}, {"dozen month", 12}, {"pawn", 16}, {"toe", 20}};
    if (phrase_word_is(phrase, index, "dozen") &&
        (phrase_word_is(phrase, index - 1, "half") || phrase_word_is(phrase, index - 2, "half"))) {
        return 6;
    }
    for (size_t entry = 0; entry < sizeof COUNTS / sizeof COUNTS[0]; entry++) {
        if (phrase_word_is(phrase, index, COUNTS[entry].keys)) {
            return COUNTS[entry].count;
        }
    }
    return phrase_number_at(phrase, index);
}

/* Where the metal that goes with a size is, or NOTHING: later in its clause, or else said first. */
static int metal_for(const Phrase *phrase, int index) {
    int last = phrase_clause_end(phrase, index);
    for (int word = index + 1; word <= last; word++) {
        if (phrase_word_is(phrase, word, SIZES " " SPINDLE_WORDS " and")) {
            break;
        }
        if (phrase_word_is(phrase, word, "brass iron")) {
            return word;
        }
    }
    for (int word = index - 1; word >= 0 && !phrase_word_is(phrase, word, SIZES " and"); word--) {
        if (phrase_word_is(phrase, word, "brass iron")) {
            return word;
        }
    }
    return NOTHING;
}

/* There are two gears of brass, and two of iron. */
static int gear_of_metal(const Phrase *phrase, int index, bool is_brass) {
    if (phrase_word_is(phrase, index, is_brass ? "medium huge giant" : "medium tiny")) {
        return NOTHING;
    }
    if (is_brass) {
        return phrase_word_is(phrase, index, GREATER " small little") ? SMALL : TINY;
    }
    return phrase_word_is(phrase, index, LESSER " large big") ? LARGE : HUGEST;
}

/* `rank` is 2 for "second smallest", and NOTHING where there is no such word. */
static int gear_of_size(const Phrase *phrase, int index, int rank) {
    int steps = rank != NOTHING ? rank - 1 : 0;
    if (phrase_word_is(phrase, index, "tiniest smallest littlest")) {
        return steps < GEAR_COUNT ? steps : NOTHING;
    }
    if (phrase_word_is(phrase, index, "biggest largest")) {
        return steps < GEAR_COUNT ? HUGEST - steps : NOTHING;
    }
    if (phrase_word_is(phrase, index, "little big giant")) {
        return phrase_word_is(phrase, index, "little") ? SMALL
               : phrase_word_is(phrase, index, "big")  ? LARGE
                                                       : HUGEST;
    }
    return lore_named_at(GEARS, phrase, index);
}

static bool simplify_size(Phrase *phrase, int index) {
    bool is_superlative =
        phrase_word_is(phrase, index, "tiniest smallest littlest biggest largest");
    bool is_ranked = is_superlative && phrase_is_ordinal(phrase, index - 1);
    int metal = metal_for(phrase, index);
    int gear =
        gear_of_size(phrase, index, is_ranked ? phrase_number_at(phrase, index - 1) : NOTHING);
    if (metal != NOTHING && !is_ranked) {
        gear = gear_of_metal(phrase, index, phrase_word_is(phrase, metal, "brass"));
    }
    if (gear == NOTHING || phrase_follows(phrase, index, "very really next to from too")) {
        return phrase->words[index].stance != STATED;
    }
    if (is_ranked) {
        phrase_reword(phrase, index - 1, "the");
    }
    if (metal != NOTHING) {
        phrase_reword(phrase, metal, "one");
    }
    phrase_reword(phrase, index, GEARS[gear].names);
    return true;
}

/* "Right" may also be agreement, and "left" what remains. False if there is no telling. */
static bool simplify_spindle(Phrase *phrase, int index) {
    const Word *word = &phrase->words[index];
    bool is_right = phrase_word_is(phrase, index, "right rightmost");
    bool stands_alone = phrase_starts_clause(phrase, index) && word->ends_clause;
    if (is_right && stands_alone && phrase->count > 1 && word->stop != ':' &&
        (index == 0 || word->stop == '?')) {
        phrase_reword(phrase, index, "ok");
        return index > 0 || phrase_has(phrase, SPINDLE_WORDS);
    }
    if (phrase_word_is(phrase, index, "left right") && word->ends_clause &&
        phrase_follows(phrase, index, "is are was thats whats all looks not")) {
        return true;
    }
    bool is_left = phrase_word_is(phrase, index, "left leftmost");
    phrase_reword(phrase, index, is_right ? "3" : is_left ? "1" : "2");
    return true;
}

bool gear_words_simplify(Phrase *phrase) {
    bool is_clear = true;
    for (int index = 0; index < phrase->count; index++) {
        if (phrase_word_is(phrase, index, "copper") ||
            (phrase_word_is(phrase, index, "middle mid") &&
             phrase_word_is(phrase, index + 1, "size sized"))) {
            phrase_reword(phrase, index, "medium");
        } else if (phrase_word_is(phrase, index, SIZES)) {
            is_clear = simplify_size(phrase, index) && is_clear;
        } else if (phrase_word_is(phrase, index, SPINDLE_WORDS)) {
            is_clear = simplify_spindle(phrase, index) && is_clear;
        } else if (phrase_word_is(phrase, index, "gear cog") ||
                   (phrase_word_is(phrase, index, "two 2") &&
                    phrase_word_is(phrase, index - 2, "of"))) {
            phrase_reword(phrase, index, "one");
        }
    }
    return is_clear;
}
