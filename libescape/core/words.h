/* The game's own prose: filling in its blanks, and translating it.
 *
 * A phrase is addressed by its English, which stands in the source inside TEXT, SAY or WRITE, so
 * that xgettext can list them all. Its blanks are {1} to {4}, and a translation may reorder them.
 */
#ifndef CORE_WORDS_H
#define CORE_WORDS_H

#include "core/basics.h"

#include <escape/view.h>

/* Marks a phrase that is translated later, when it is shown. */
#define TEXT(english) english

typedef enum BlankKind {
    BLANK_END,
    BLANK_PHRASE,
    BLANK_VERBATIM,
    BLANK_NUMBER,
    BLANK_LETTER,
    BLANK_DURATION
} BlankKind;

typedef struct Blank {
    BlankKind kind;
    int32_t number;
    const char *text;
} Blank;

/* What can fill a blank. Anything that a player typed must be VERBATIM. */
#define PHRASE(english) ((Blank){BLANK_PHRASE, 0, (english)})
#define VERBATIM(text) ((Blank){BLANK_VERBATIM, 0, (text)})
#define NUMBER(number) ((Blank){BLANK_NUMBER, (int32_t)(number), NULL})
#define LETTER(letter) ((Blank){BLANK_LETTER, (letter), NULL})
#define DURATION(span_ms)                                                                          \
    ((Blank){BLANK_DURATION, (int32_t)least((span_ms) / SECOND_MS, INT32_MAX), NULL})

/* Memory that strings are written into, one after another. With none, nothing is written. */
typedef struct Words {
    char *memory;
    size_t capacity;
    size_t length;
    size_t string_start;
    bool overflowed;
    const escape_language *language;
} Words;

/* WRITE(words, english, blanks...) adds to the string in hand, and words_finish ends it. */
#define WRITE(words, ...) WRITE_WITH_BLANKS(words, __VA_ARGS__, {BLANK_END, 0, NULL})
#define WRITE_WITH_BLANKS(words, english, ...)                                                     \
    words_write(words, english, (const Blank[]){__VA_ARGS__})

/* SAY does both, and gives the string. */
#define SAY(words, ...) (WRITE(words, __VA_ARGS__), words_finish(words))

void words_write(Words *words, const char *english, const Blank *blanks);
const char *words_finish(Words *words);

/* These add to the string in hand with no translation. */
void words_append(Words *words, const char *text);
void words_append_letter(Words *words, char letter);
void words_append_number(Words *words, int32_t number);

/* A finished id, such as "frame.3". */
const char *words_numbered(Words *words, const char *kind, uint32_t number);

/* A finished copy of a player's text. */
const char *words_copy(Words *words, const char *text);

/* Whether it is null, for English, or has the phrases that it counts. */
static inline bool is_language(const escape_language *language) {
    return language == NULL || language->phrases != NULL || language->phrase_count == 0;
}

/* The translation of a phrase. A string that was written here already is returned as it is. */
const char *words_translate(const Words *words, const char *english);

#endif
