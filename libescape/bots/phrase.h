/* Making sense of what the partner said, a word at a time.
 *
 * A list of keys is lower-case words with spaces between them. A key also matches its plural.
 */
#ifndef BOTS_PHRASE_H
#define BOTS_PHRASE_H

#include <stdbool.h>
#include <stddef.h>

enum {
    PHRASE_WORD_LIMIT = 128,
    WORD_SIZE = 16,
    NOTHING = -1
};

/* At the head of a list of keys, this stands for the words that any instruction may have in it
 * without changing its sense. */
#define FILLERS "*"

/* These are bits, so that several can be asked for at once. */
typedef enum Stance {
    STATED = 1,
    OPEN = 2, /* asked about, or one of several choices */
    DENIED = 4
} Stance;

typedef struct Word {
    char text[WORD_SIZE]; /* in lower case, without apostrophes, and with "3rd" as "third" */
    char stop;            /* the first punctuation mark after it, or 0 */
    bool is_capitalised;
    bool is_quoted;
    bool ends_clause;
    Stance stance;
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

/* Whether one of the keys comes just before the word at `index`, in the same clause. */
bool phrase_follows(const Phrase *phrase, int index, const char *keys);

/* The clause that the word at `index` is in. */
bool phrase_starts_clause(const Phrase *phrase, int index);
int phrase_clause_start(const Phrase *phrase, int index);
int phrase_clause_end(const Phrase *phrase, int index);
bool phrase_clause_has_only(const Phrase *phrase, int index, const char *keys);

/* The last word of the sentence that the word at `index` is in. */
int phrase_sentence_end(const Phrase *phrase, int index);

/* The words from `first` to `last`, with the stances that they have in the whole. */
Phrase phrase_part(const Phrase *phrase, int first, int last);

/* Puts another word in the place of the one at `index`. */
void phrase_reword(Phrase *phrase, int index, const char *text);

/* Whether the word at `index` is written like "3", or like "third". */
bool phrase_is_figure(const Phrase *phrase, int index);
bool phrase_is_ordinal(const Phrase *phrase, int index);

/* The word at `index` as a number, whether "3", "three" or "third"; or NOTHING. The "one" of
 * "the other one" is no number. */
int phrase_number_at(const Phrase *phrase, int index);

/* Whether the word at `index` numbers a `noun`, as in "dial 3" or "the third dial". */
bool phrase_numbers_a(const Phrase *phrase, int index, const char *noun);

/* Which of `place_count` numbered places the word at `index` names, counting from 0; or NOTHING. */
int phrase_place_at(const Phrase *phrase, int index, const char *noun, int place_count);

/* All the places that it names, in order. */
int phrase_places(const Phrase *phrase, const char *noun, int place_count,
                  int places[PHRASE_WORD_LIMIT]);

#endif
