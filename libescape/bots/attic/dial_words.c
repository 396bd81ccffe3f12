/* Telling a dial's number from the number for a dial, and both from other talk of numbers. */
#include "bots/attic/dial_words.h"

#include "bots/stance.h"

#define DIAL_TALK                                                                                  \
    FILLERS " dial number your yours set turn change from answer riddle clue need go goes at of "  \
            "code combination last pull latch sure pretty got other back"

enum {
    LEAST_COMBINATION = 1111
};

const Lore QUANTITIES[] = {
    {"one", "", "", "moon unicorn barrow wheelbarrow nose snowman"},
    {"two", "", "", "tango dove glove pair wing robin"},
    {"three", "", "", "waltz porridge bear tricycle triangle"},
    {"four", "", "", "season clover kitchen table suit card"},
    {"five", "", "", "finger gold ring toe limerick"},
    {"six", "", "", "guitar bee die dice honeycomb"},
    {"seven", "", "", "day week rainbow dwarf dwarves sin vicar"},
    {"eight", "", "", "spider octopus chessboard pint gallon"},
    {"nine", "", "", "lives cat month carried nought stitch stitches"},
    {.spoken = NULL},
};

static bool begins_own_news(const Phrase *phrase, int index) {
    if (phrase->words[index].is_quoted) {
        return false;
    }
    if (phrase_word_is(phrase, index, "my")) {
        return phrase_word_is(phrase, index + 1, "dial number") ||
               (phrase_number_at(phrase, index + 1) != NOTHING &&
                !phrase_word_is(phrase, index + 2, "riddle clue"));
    }
    return (phrase_word_is(phrase, index, "mine") &&
            !phrase_word_is(phrase, index + 1, "say read")) ||
           (phrase_word_is(phrase, index, "set put turned turn") &&
            phrase_follows(phrase, index, "i ive ill have"));
}

/* Marks all from "mine" up to "yours" as denied. Returns whether there was a number in that. */
static bool set_aside_own_news(Phrase *phrase) {
    bool is_own = false;
    bool has_number = false;
    for (int index = 0; index < phrase->count; index++) {
        if (begins_own_news(phrase, index)) {
            is_own = true;
            /* "7 and 9 are mine" */
            for (int word = phrase_clause_start(phrase, index);
                 word < index && phrase_follows(phrase, index, "is are for on"); word++) {
                has_number = has_number || phrase_number_at(phrase, word) != NOTHING;
                phrase->words[word].stance = DENIED;
            }
        } else if (phrase_word_is(phrase, index, "you your") ||
                   (phrase_starts_clause(phrase, index) && phrase_word_is(phrase, index, "dial"))) {
            is_own = false;
        }
        Word *word = &phrase->words[index];
        has_number = has_number || (is_own && word->stance == STATED &&
                                    phrase_number_at(phrase, index) != NOTHING);
        word->stance = is_own ? DENIED : word->stance;
    }
    return has_number;
}

static bool is_plain_clause(const Phrase *phrase, int index) {
    int last = phrase_clause_end(phrase, index);
    for (int word = phrase_clause_start(phrase, index); word <= last; word++) {
        if (phrase_number_at(phrase, word) == NOTHING && !phrase_word_is(phrase, word, DIAL_TALK)) {
            return false;
        }
    }
    return true;
}

/* The dial that the word at `index` numbers, or NOTHING. */
static int dial_at(const Phrase *phrase, int index) {
    int number = phrase_number_at(phrase, index);
    if (phrase_word_is(phrase, index, "last")) {
        return phrase_word_is(phrase, index + 1, "dial") ? DIAL_COUNT - 1 : NOTHING;
    }
    /* "The first is 4" names a dial, and "the first film" does not. */
    bool is_counted_off =
        phrase_is_ordinal(phrase, index) &&
        (phrase->words[index].ends_clause
             ? phrase_follows(phrase, index, "the your")
             : phrase_is_figure(phrase, index + 1) ||
                   phrase_word_is(phrase, index + 1, "one is was to back should say"));
    bool is_dial = is_counted_off || phrase_numbers_a(phrase, index, "dial") ||
                   phrase_follows(phrase, index, "for") ||
                   (index == 0 && phrase->words[0].stop == ':') ||
                   (!phrase->words[index].ends_clause && !phrase_is_ordinal(phrase, index) &&
                    phrase_word_is(phrase, index + 1, "is are to says"));
    return is_dial && number >= 1 && number <= DIAL_COUNT && !phrase->words[index].is_quoted
               ? number - 1
               : NOTHING;
}

/* Returns whether every number had a clear part to play. */
static bool read_numbers(const Phrase *phrase, Settings *settings) {
    for (int index = 0; index < phrase->count; index++) {
        int number = phrase_number_at(phrase, index);
        int dial = dial_at(phrase, index);
        if (phrase_word_is(phrase, index, "last") && dial == NOTHING) {
            return false;
        }
        if ((number == NOTHING && dial == NOTHING) || phrase_follows(phrase, index, "from")) {
            continue;
        }
        if (!is_plain_clause(phrase, index)) {
            return false;
        }
        if (number >= LEAST_COMBINATION) {
            for (int unit = 1000; unit > 0 && settings->digit_count < DIAL_COUNT; unit /= 10) {
                settings->digits[settings->digit_count++] = number / unit % 10;
            }
        } else if (dial != NOTHING) {
            settings->dials[settings->dial_count++] = dial;
        } else if (number < 1 || number > HIGHEST_DIGIT || phrase_is_ordinal(phrase, index) ||
                   phrase_numbers_a(phrase, index, "dial")) {
            return false;
        } else {
            settings->digits[settings->digit_count++] = number;
        }
    }
    return true;
}

/* Two riddles make one digit. Anything else, or a result that is on no dial, makes none. */
static void work_out_sum(Settings *settings, int sign) {
    int sum = settings->digit_count == 2 ? settings->digits[0] + sign * settings->digits[1] : 0;
    settings->digits[0] = sum;
    settings->digit_count = sum >= 1 && sum <= HIGHEST_DIGIT;
}

static void read_riddles(const Phrase *phrase, Settings *settings) {
    for (int index = 0; index < settings->digit_count; index++) {
        settings->digits[index]++;
    }
    if (phrase_has(phrase, "plus minus")) {
        work_out_sum(settings, phrase_has(phrase, "plus") ? 1 : -1);
    }
    for (int index = 0; index < phrase->count; index++) {
        /* A figure that heads a riddle is its dial. One that follows it is its answer. */
        bool is_heading = phrase_is_figure(phrase, index) && phrase_starts_clause(phrase, index) &&
                          index + 1 < phrase->count &&
                          (!phrase->words[index].ends_clause || phrase->words[index].stop != ',');
        int dial = is_heading ? phrase_place_at(phrase, index, "dial", DIAL_COUNT)
                              : dial_at(phrase, index);
        if (dial != NOTHING) {
            settings->dials[settings->dial_count++] = dial;
        }
    }
}

Settings dial_words_read(const Phrase *phrase) {
    Phrase marked = *phrase;
    Settings nothing = {.tells_of_own = set_aside_own_news(&marked)};
    Settings settings = nothing;
    Phrase heard = stance_only(&marked, STATED | OPEN);
    settings.digit_count = lore_hinted(QUANTITIES, &heard, settings.digits);
    if (settings.digit_count > 0) {
        read_riddles(&heard, &settings);
        bool is_a_choice = settings.dial_count == 0 && phrase_has(&heard, "or");
        return is_a_choice || phrase_has(&heard, "same") ? nothing : settings;
    }
    heard = stance_only(&marked, STATED);
    if (!read_numbers(&heard, &settings)) {
        return nothing;
    }
    /* In "dial 4 isn't 8, it's 9", the dial is among the words that are not stated. */
    Phrase rest = stance_only(phrase, DENIED | OPEN);
    for (int index = 0; index < rest.count && settings.dial_count == 0; index++) {
        if (dial_at(&rest, index) != NOTHING) {
            return nothing;
        }
    }
    return settings;
}
