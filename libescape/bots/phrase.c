/* Splitting a sentence into words, and finding numbers, letters and answers among them. */
#include "bots/phrase.h"

#include <string.h>

enum {
    LONGEST_NUMBER = 4,
    SHORTEST_NOUN = 3,
    SHORTEST_SPELLING = 3
};

static const char *const CARDINALS[] = {
    "zero",    "one",       "two",      "three",    "four",   "five",     "six",      "seven",
    "eight",   "nine",      "ten",      "eleven",   "twelve", "thirteen", "fourteen", "fifteen",
    "sixteen", "seventeen", "eighteen", "nineteen", "twenty", NULL};
static const char *const ORDINALS[] = {"",      "first",   "second", "third", "fourth", "fifth",
                                       "sixth", "seventh", "eighth", "ninth", "tenth",  NULL};

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static bool is_small(char character) {
    return character >= 'a' && character <= 'z';
}

static bool is_capital(char character) {
    return character >= 'A' && character <= 'Z';
}

static char capital_of(char letter) {
    return (char)(letter - 'a' + 'A');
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

void phrase_read(Phrase *phrase, const char *text) {
    phrase->count = 0;
    Word *word = NULL;
    bool is_quoted = false;
    while (*text != '\0') {
        char character = take(&text);
        if (is_digit(character) || is_small(character) || is_capital(character)) {
            if (word == NULL || is_digit(word->text[0]) != is_digit(character)) {
                if (phrase->count == PHRASE_WORD_LIMIT) {
                    break;
                }
                word = &phrase->words[phrase->count++];
                *word = (Word){.is_quoted = is_quoted};
            }
            add_character(word, character);
        } else if (character != '\'') {
            is_quoted = is_quoted != (character == '"');
            if (phrase->count > 0 && strchr(".,;:!?\"", character) != NULL) {
                phrase->words[phrase->count - 1].ends_clause = true;
            }
            word = NULL;
        }
    }
    if (phrase->count > 0) {
        phrase->words[phrase->count - 1].ends_clause = true;
    }
}

static bool is_among(const char *keys, const char *word, size_t length) {
    for (const char *key = strchr(keys, word[0]); key != NULL; key = strchr(key + 1, word[0])) {
        if ((key == keys || key[-1] == ' ') && strncmp(key, word, length) == 0 &&
            (key[length] == ' ' || key[length] == '\0')) {
            return true;
        }
    }
    return false;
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

static int position_among(const char *const *names, const char *word) {
    for (int index = 0; names[index] != NULL; index++) {
        if (names[index][0] == word[0] && strcmp(names[index], word) == 0) {
            return index;
        }
    }
    return NOTHING;
}

int phrase_number_at(const Phrase *phrase, int index) {
    if (index < 0 || index >= phrase->count) {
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

bool phrase_numbers_a(const Phrase *phrase, int index, const char *noun) {
    if (phrase_number_at(phrase, index) == NOTHING) {
        return false;
    }
    if (position_among(ORDINALS, phrase->words[index].text) != NOTHING) {
        return phrase_word_is(phrase, index + 1, noun);
    }
    return phrase_word_is(phrase, index - 1, noun) && !phrase->words[index - 1].ends_clause;
}

/* Clues have number words of their own, and "that one" is no number, so a bare word must stand
 * where only a place would. */
static bool is_bare_place(const Phrase *phrase, int index) {
    const Word *word = &phrase->words[index];
    return !word->is_quoted && (is_digit(word->text[0]) || (index == 0 && word->ends_clause) ||
                                (index == 0 && phrase_word_is(phrase, 1, "is says")) ||
                                phrase_word_is(phrase, index - 1, "in into number"));
}

int phrase_places(const Phrase *phrase, const char *noun, int place_count,
                  int places[PHRASE_WORD_LIMIT]) {
    int count = 0;
    for (int index = 0; index < phrase->count; index++) {
        int number = phrase_number_at(phrase, index);
        if (number >= 1 && number <= place_count &&
            (phrase_numbers_a(phrase, index, noun) || is_bare_place(phrase, index))) {
            places[count++] = number - 1;
        }
    }
    return count;
}

static bool is_lone_letter(const Word *word) {
    return is_small(word->text[0]) && word->text[1] == '\0';
}

char phrase_letter(const Phrase *phrase) {
    for (int index = phrase->count - 1; index >= 0; index--) {
        const Word *word = &phrase->words[index];
        if (is_lone_letter(word) && (word->ends_clause || !phrase_word_is(phrase, index, "a i"))) {
            return capital_of(word->text[0]);
        }
    }
    return 0;
}

static size_t read_spelling(const Phrase *phrase, char answer[WORD_SIZE]) {
    size_t longest = 0;
    char run[WORD_SIZE];
    size_t length = 0;
    for (int index = 0; index < phrase->count; index++) {
        const Word *word = &phrase->words[index];
        if (!is_lone_letter(word) || length + 1 == sizeof run) {
            length = 0;
            continue;
        }
        run[length++] = capital_of(word->text[0]);
        if (length > longest) {
            longest = length;
            memcpy(answer, run, length);
            answer[length] = '\0';
        }
    }
    return longest;
}

bool phrase_answer(const Phrase *phrase, size_t shortest, char answer[WORD_SIZE]) {
    size_t spelled = read_spelling(phrase, answer);
    if (spelled >= SHORTEST_SPELLING) {
        return spelled >= shortest;
    }
    for (int index = phrase->count - 1; index >= 0; index--) {
        const Word *word = &phrase->words[index];
        bool is_given = phrase->count == 1 ||
                        phrase_word_is(phrase, index - 1, "is it its spell write enter try be");
        bool stands_out = word->ends_clause || phrase_word_is(phrase, index + 1, "please");
        size_t length = strlen(word->text);
        if (is_given && stands_out && length >= shortest && is_small(word->text[0])) {
            for (size_t letter = 0; letter < length; letter++) {
                answer[letter] = capital_of(word->text[letter]);
            }
            answer[length] = '\0';
            return true;
        }
    }
    return false;
}

bool phrase_says_go(const Phrase *phrase) {
    return phrase_has(phrase, "ready go try pull release done now") &&
           !phrase_has(phrase, "not dont wait stop no");
}
