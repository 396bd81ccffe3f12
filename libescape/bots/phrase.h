/* Making sense of what the partner said, a word at a time.
 *
 * A list of keys is lower-case words with spaces between them. A key also matches its plural.
 */
#ifndef BOTS_PHRASE_H
#define BOTS_PHRASE_H

#include <stdbool.h>
#include <stddef.h>

enum {
    PHRASE_WORD_LIMIT = 48,
    WORD_SIZE = 16,
    NOTHING = -1
};

typedef struct Word {
    char text[WORD_SIZE]; /* in lower case, without apostrophes */
    bool is_quoted;
    bool ends_clause;
} Word;

typedef struct Phrase {
    int count;
    Word words[PHRASE_WORD_LIMIT];
} Phrase;

void phrase_read(Phrase *phrase, const char *text);

/* Whether there is a word at `index`, and it is one of the keys. */
bool phrase_word_is(const Phrase *phrase, int index, const char *keys);

bool phrase_has(const Phrase *phrase, const char *keys);
bool phrase_has_only(const Phrase *phrase, const char *keys);

/* The word at `index` as a number, whether "3", "three" or "third"; or NOTHING. */
int phrase_number_at(const Phrase *phrase, int index);

/* Whether the word at `index` numbers a `noun`, as in "dial 3" or "the third dial". */
bool phrase_numbers_a(const Phrase *phrase, int index, const char *noun);

/* Which of `place_count` numbered places it names, in order and counting from 0. */
int phrase_places(const Phrase *phrase, const char *noun, int place_count,
                  int places[PHRASE_WORD_LIMIT]);

/* The one letter that it gives, as a capital, or 0. */
char phrase_letter(const Phrase *phrase);

/* A word that is spelled out or given as an answer, in capitals. False if there is none. */
bool phrase_answer(const Phrase *phrase, size_t shortest, char answer[WORD_SIZE]);

/* Whether it asks for an attempt to be made now. */
bool phrase_says_go(const Phrase *phrase);

#endif
