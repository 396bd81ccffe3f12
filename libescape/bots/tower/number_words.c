/* Numbers of several words, and the ways of telling the time. */
#include "bots/tower/number_words.h"

enum {
    DAY_HOURS = 2 * DIAL_HOURS,
    MINUTES_TO_A_NUMERAL = MINUTES_TO_AN_HOUR / DIAL_HOURS
};

static const char *const TENS[] = {"twenty",  "thirty", "forty",  "fifty", "sixty",
                                   "seventy", "eighty", "ninety", NULL};

static bool runs_on(const Phrase *phrase, int index) {
    return index + 1 < phrase->count && !phrase->words[index].ends_clause;
}

static int read_below_a_hundred(const Phrase *phrase, int *index) {
    for (int tens = 0; TENS[tens] != NULL; tens++) {
        if (phrase_word_is(phrase, *index, TENS[tens])) {
            int units = runs_on(phrase, *index) ? phrase_number_at(phrase, *index + 1) : NOTHING;
            bool has_units = units >= 1 && units <= 9;
            *index += has_units;
            return 20 + 10 * tens + (has_units ? units : 0);
        }
    }
    bool is_talk = phrase_word_is(phrase, *index, "one") &&
                   phrase_word_is(phrase, *index + 1, "more sentence");
    return is_talk || phrase_is_ordinal(phrase, *index) ? NOTHING
                                                        : phrase_number_at(phrase, *index);
}

int number_read(const Phrase *phrase, int *index) {
    *index +=
        phrase_word_is(phrase, *index, "one") && phrase_word_is(phrase, *index + 1, "hundred");
    if (!phrase_word_is(phrase, *index, "hundred")) {
        return read_below_a_hundred(phrase, index);
    }
    int next = *index + 1 + phrase_word_is(phrase, *index + 1, "and");
    int rest = runs_on(phrase, *index) ? read_below_a_hundred(phrase, &next) : NOTHING;
    *index = rest == NOTHING ? *index : next;
    return rest == NOTHING ? 100 : 100 + rest;
}

int number_in(const char *label) {
    Phrase phrase;
    phrase_read(&phrase, label);
    for (int index = 0; index < phrase.count; index++) {
        if (phrase_is_figure(&phrase, index)) {
            return phrase_number_at(&phrase, index);
        }
    }
    return NOTHING;
}

/* Minutes may be negative, for "ten to six". */
static int time_of(int hour, int minutes) {
    if (hour < 0 || hour > DAY_HOURS || minutes >= MINUTES_TO_AN_HOUR ||
        minutes <= -MINUTES_TO_AN_HOUR) {
        return NOTHING;
    }
    return (hour * MINUTES_TO_AN_HOUR + minutes + DIAL_MINUTES) % DIAL_MINUTES;
}

static int read_hour(const Phrase *phrase, int *index) {
    return phrase_word_is(phrase, *index, "noon midday midnight") ? DIAL_HOURS
                                                                  : number_read(phrase, index);
}

static int read_time(const Phrase *phrase, int *index) {
    bool is_half = phrase_word_is(phrase, *index, "half");
    bool is_part = is_half || phrase_word_is(phrase, *index, "quarter");
    int first = is_half ? 30 : is_part ? 15 : read_hour(phrase, index);
    if (first == NOTHING) {
        return NOTHING;
    }
    int next = *index + 1 + phrase_word_is(phrase, *index + 1, "minute");
    bool is_before = phrase_word_is(phrase, next, "to");
    bool has_joint = is_before || phrase_word_is(phrase, next, "past after");
    if (has_joint || is_part) {
        next += has_joint;
        int hour = read_hour(phrase, &next);
        *index = hour == NOTHING ? *index : next;
        return time_of(hour, is_before ? -first : first);
    }
    if (first >= 100) {
        return time_of(first / 100, first % 100);
    }
    next += phrase_word_is(phrase, next, "h hour");
    next += phrase_follows(phrase, next, "hour") && phrase_word_is(phrase, next, "and");
    int minutes = phrase->words[*index].stop == ',' ? NOTHING : number_read(phrase, &next);
    *index = minutes == NOTHING ? *index : next;
    return time_of(first, minutes == NOTHING ? 0 : minutes);
}

/* "The short hand has passed 8, and the long hand is on 9", either way round. */
static int read_hands(const Phrase *phrase) {
    int numerals[2] = {NOTHING, NOTHING};
    int hand = NOTHING;
    for (int index = 0; index < phrase->count; index++) {
        hand = phrase_word_is(phrase, index, "short little small hour") ? 0 : hand;
        hand = phrase_word_is(phrase, index, "long big minute") ? 1 : hand;
        int number = phrase_follows(phrase, index, "short little small long big") &&
                             phrase_word_is(phrase, index, "one")
                         ? NOTHING
                         : number_read(phrase, &index);
        if (hand != NOTHING && numerals[hand] == NOTHING && number <= DIAL_HOURS) {
            numerals[hand] = number;
        }
    }
    return numerals[1] == NOTHING
               ? NOTHING
               : time_of(numerals[0], numerals[1] % DIAL_HOURS * MINUTES_TO_A_NUMERAL);
}

Phrase times_stated(const Phrase *phrase) {
    Phrase marked = *phrase;
    for (int index = 1; index < marked.count; index++) {
        Stance hour = marked.words[index - 1].stance;
        bool is_minutes = phrase_is_figure(phrase, index - 1) && phrase_is_figure(phrase, index);
        for (int word = index;
             is_minutes && hour != STATED && word <= phrase_clause_end(phrase, index); word++) {
            marked.words[word].stance = hour;
        }
    }
    return stance_only(&marked, STATED);
}

int times_read(const Phrase *phrase, int times[PHRASE_WORD_LIMIT]) {
    if (phrase_has(phrase, "hand")) {
        times[0] = read_hands(phrase);
        return times[0] != NOTHING;
    }
    int count = 0;
    for (int index = 0; index < phrase->count; index++) {
        times[count] = read_time(phrase, &index);
        count += times[count] != NOTHING;
    }
    return count;
}

Sentence time_written(int time) {
    int hour = time / MINUTES_TO_AN_HOUR;
    int minutes = time % MINUTES_TO_AN_HOUR;
    Sentence written = {""};
    sentence_add(&written, "%d:%d%d", hour == 0 ? DIAL_HOURS : hour, minutes / 10, minutes % 10);
    return written;
}
