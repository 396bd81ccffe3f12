/* Splitting a sentence into words, and finding numbers and places among them. */
#include "bots/phrase.h"

#include "bots/stance.h"

#include <string.h>

enum {
    LONGEST_NUMBER = 4,
    SHORTEST_NOUN = 3,
    HIGHEST_ORDINAL = 10
};

static const char *const CARDINALS[] = {
    "zero",    "one",       "two",      "three",    "four",   "five",     "six",      "seven",
    "eight",   "nine",      "ten",      "eleven",   "twelve", "thirteen", "fourteen", "fifteen",
    "sixteen", "seventeen", "eighteen", "nineteen", "twenty", NULL};
static const char *const ORDINALS[] = {"",      "first",   "second", "third", "fourth", "fifth",
                                       "sixth", "seventh", "eighth", "ninth", "tenth",  NULL};

static const char FILLER_KEYS[] =
    "the a an is are it its that thats this be must should might could would will ill i im id "
    "think guess reckon believe say mean meant maybe perhaps probably definitely so then and now "
    "next ok okay yes yeah no oh ah um hmm oops sorry wait actually please thanks try put use "
    "make lets can you we how what about to in on for one too also but instead";

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static bool is_small(char character) {
    return character >= 'a' && character <= 'z';
}

static bool is_capital(char character) {
    return character >= 'A' && character <= 'Z';
}

static bool is_in_word(char character) {
    return is_digit(character) || is_small(character) || is_capital(character);
}

/* Takes one character. A phone's curly quotes and apostrophes count as plain ones. */
static char take(const char **text) {
    const char *at = *text;
    if (strncmp(at, "\xE2\x80", 2) == 0 && at[2] != '\0' && strchr("\x98\x99\x9C\x9D", at[2])) {
        *text += 3;
        return at[2] == '\x9C' || at[2] == '\x9D' ? '"' : '\'';
    }
    return *(*text)++;
}

static void add_character(Word *word, char character) {
    size_t length = strlen(word->text);
    if (length + 1 < sizeof word->text) {
        word->text[length] = (char)(is_capital(character) ? character - 'A' + 'a' : character);
    }
}

/* An apostrophe is a quotation mark if it opens a word and has a fellow, or closes what one opened.
 */
static bool is_single_quote(const char *rest, bool is_after_word, bool is_quoted) {
    if (is_quoted) {
        return !is_in_word(*rest);
    }
    return !is_after_word && (strchr(rest, '\'') != NULL || strstr(rest, "\xE2\x80\x99") != NULL);
}

static void end_clause(Phrase *phrase, char stop) {
    if (phrase->count > 0) {
        Word *word = &phrase->words[phrase->count - 1];
        word->ends_clause = true;
        word->stop = (char)(word->stop != '\0' ? word->stop : stop);
    }
}

static void split(Phrase *phrase, const char *text) {
    Word *word = NULL;
    char quote = '\0'; /* the mark that is open */
    while (*text != '\0') {
        char character = take(&text);
        if (is_in_word(character)) {
            if (word == NULL || is_digit(word->text[0]) != is_digit(character)) {
                if (phrase->count == PHRASE_WORD_LIMIT) {
                    return;
                }
                word = &phrase->words[phrase->count++];
                *word = (Word){.is_capitalised = is_capital(character),
                               .is_quoted = quote != '\0',
                               .stance = STATED};
            }
            add_character(word, character);
        } else if (character == '"' || (character == '\'' && quote != '"' &&
                                        is_single_quote(text, word != NULL, quote != '\0'))) {
            quote = (char)(quote == '\0' ? character : '\0');
            end_clause(phrase, '"');
            word = NULL;
        } else if (character != '\'') {
            if (strchr(".,;:!?", character) != NULL) {
                end_clause(phrase, character);
            }
            word = NULL;
        }
    }
}

static void join_ordinals(Phrase *phrase) {
    int kept = 0;
    for (int index = 0; index < phrase->count; index++) {
        int number = phrase_is_figure(phrase, index) ? phrase_number_at(phrase, index) : NOTHING;
        if (number >= 1 && number <= HIGHEST_ORDINAL &&
            phrase_word_is(phrase, index + 1, "st nd rd th")) {
            phrase_reword(phrase, ++index, ORDINALS[number]);
        }
        phrase->words[kept++] = phrase->words[index];
    }
    phrase->count = kept;
}

void phrase_read(Phrase *phrase, const char *text) {
    phrase->count = 0;
    split(phrase, text);
    end_clause(phrase, '\0');
    join_ordinals(phrase);
    stance_mark(phrase);
}

void phrase_reword(Phrase *phrase, int index, const char *text) {
    Word *word = &phrase->words[index];
    memset(word->text, 0, sizeof word->text);
    for (; *text != '\0'; text++) {
        add_character(word, *text);
    }
}

static bool is_among(const char *keys, const char *word, size_t length) {
    for (const char *key = strchr(keys, word[0]); key != NULL; key = strchr(key + 1, word[0])) {
        if ((key == keys || key[-1] == ' ') && strncmp(key, word, length) == 0 &&
            (key[length] == ' ' || key[length] == '\0')) {
            return true;
        }
    }
    return keys[0] == FILLERS[0] && is_among(FILLER_KEYS, word, length);
}

bool phrase_word_is(const Phrase *phrase, int index, const char *keys) {
    if (index < 0 || index >= phrase->count) {
        return false;
    }
    const char *word = phrase->words[index].text;
    size_t length = strlen(word);
    bool may_be_plural = length > SHORTEST_NOUN && word[length - 1] == 's';
    return is_among(keys, word, length) || (may_be_plural && is_among(keys, word, length - 1));
}

bool phrase_has(const Phrase *phrase, const char *keys) {
    for (int index = 0; index < phrase->count; index++) {
        if (phrase_word_is(phrase, index, keys)) {
            return true;
        }
    }
    return false;
}

bool phrase_has_only(const Phrase *phrase, const char *keys) {
    for (int index = 0; index < phrase->count; index++) {
        if (!phrase_word_is(phrase, index, keys)) {
            return false;
        }
    }
    return true;
}

bool phrase_starts_clause(const Phrase *phrase, int index) {
    return index <= 0 || phrase->words[index - 1].ends_clause;
}

bool phrase_follows(const Phrase *phrase, int index, const char *keys) {
    return phrase_word_is(phrase, index - 1, keys) && !phrase_starts_clause(phrase, index);
}

int phrase_clause_start(const Phrase *phrase, int index) {
    while (!phrase_starts_clause(phrase, index)) {
        index--;
    }
    return index;
}

int phrase_clause_end(const Phrase *phrase, int index) {
    while (index + 1 < phrase->count && !phrase->words[index].ends_clause) {
        index++;
    }
    return index;
}

int phrase_sentence_end(const Phrase *phrase, int index) {
    for (; index + 1 < phrase->count; index++) {
        char stop = phrase->words[index].stop;
        if (!phrase->words[index].is_quoted && (stop == '.' || stop == '!' || stop == '?')) {
            break;
        }
    }
    return index;
}

Phrase phrase_part(const Phrase *phrase, int first, int last) {
    Phrase part = {.count = last - first + 1};
    memcpy(part.words, phrase->words + first, (size_t)part.count * sizeof(Word));
    return part;
}

bool phrase_clause_has_only(const Phrase *phrase, int index, const char *keys) {
    int last = phrase_clause_end(phrase, index);
    for (int word = phrase_clause_start(phrase, index); word <= last; word++) {
        if (!phrase_word_is(phrase, word, keys)) {
            return false;
        }
    }
    return true;
}

static int position_among(const char *const *names, const char *word) {
    for (int index = 0; names[index] != NULL; index++) {
        if (names[index][0] == word[0] && strcmp(names[index], word) == 0) {
            return index;
        }
    }
    return NOTHING;
}

/* As in "that one", "the third one", "the hot one" and "one moment"; but not "the dial one". */
static bool is_pronoun(const Phrase *phrase, int index) {
    if (strcmp(phrase->words[index].text, "one") != 0) {
        return false;
    }
    if (!phrase->words[index].ends_clause &&
        phrase_word_is(phrase, index + 1, "sec second moment")) {
        return true;
    }
    return !phrase_starts_clause(phrase, index) &&
           (phrase_is_ordinal(phrase, index - 1) ||
            phrase_follows(phrase, index,
                           "the that this which each other another next last good") ||
            (phrase_follows(phrase, index - 1, "the that this your my") &&
             !phrase_follows(phrase, index,
                             "is to at on in by be for answer number dial frame line arc "
                             "speed prism note tie spindle valve")));
}

int phrase_number_at(const Phrase *phrase, int index) {
    if (index < 0 || index >= phrase->count || is_pronoun(phrase, index)) {
        return NOTHING;
    }
    const char *word = phrase->words[index].text;
    if (!is_digit(word[0])) {
        int cardinal = position_among(CARDINALS, word);
        return cardinal != NOTHING ? cardinal : position_among(ORDINALS, word);
    }
    if (strlen(word) > LONGEST_NUMBER) {
        return NOTHING;
    }
    int number = 0;
    for (; *word != '\0'; word++) {
        number = number * 10 + (*word - '0');
    }
    return number;
}

bool phrase_is_figure(const Phrase *phrase, int index) {
    return index >= 0 && index < phrase->count && is_digit(phrase->words[index].text[0]);
}

bool phrase_is_ordinal(const Phrase *phrase, int index) {
    return index >= 0 && index < phrase->count &&
           position_among(ORDINALS, phrase->words[index].text) != NOTHING;
}

bool phrase_numbers_a(const Phrase *phrase, int index, const char *noun) {
    if (phrase_number_at(phrase, index) == NOTHING) {
        return false;
    }
    return phrase_is_ordinal(phrase, index) ? phrase_word_is(phrase, index + 1, noun)
                                            : phrase_follows(phrase, index, noun);
}

/* Clues have number words of their own, so a bare word must stand where only a place would. */
static bool is_bare_place(const Phrase *phrase, int index) {
    const Word *word = &phrase->words[index];
    if (phrase_is_ordinal(phrase, index)) {
        return phrase_word_is(phrase, index + 1, "one is") ||
               (word->ends_clause && phrase_follows(phrase, index, "the"));
    }
    bool stands_out = word->ends_clause || phrase_word_is(phrase, index + 1, "and please i then");
    return phrase_is_figure(phrase, index) || phrase_follows(phrase, index, "number") ||
           (index == 0 && word->ends_clause) ||
           (phrase_word_is(phrase, index + 1, "is says") &&
            (phrase_starts_clause(phrase, index) || phrase_follows(phrase, index, "and"))) ||
           (stands_out && phrase_follows(phrase, index, "in into is for to and about"));
}

/* Not "the second to last", nor "the last one was", which means the one just done. */
static bool is_last_place(const Phrase *phrase, int index, const char *noun) {
    return phrase_word_is(phrase, index, "last final") &&
           !phrase_follows(phrase, index, "second third to from but that at") &&
           !phrase_word_is(phrase, index + 2, "was but") &&
           (phrase->words[index].ends_clause || phrase_word_is(phrase, index + 1, noun) ||
            phrase_word_is(phrase, index + 1, "one is"));
}

int phrase_place_at(const Phrase *phrase, int index, const char *noun, int place_count) {
    if (index < 0 || phrase->words[index].is_quoted || phrase_follows(phrase, index, "from")) {
        return NOTHING;
    }
    if (is_last_place(phrase, index, noun)) {
        return place_count - 1;
    }
    int number = phrase_number_at(phrase, index);
    bool is_place = number >= 1 && number <= place_count &&
                    (phrase_numbers_a(phrase, index, noun) || is_bare_place(phrase, index));
    return is_place ? number - 1 : NOTHING;
}

int phrase_places(const Phrase *phrase, const char *noun, int place_count,
                  int places[PHRASE_WORD_LIMIT]) {
    int count = 0;
    for (int index = 0; index < phrase->count; index++) {
        places[count] = phrase_place_at(phrase, index, noun, place_count);
        count += places[count] != NOTHING;
    }
    return count;
}
