/* Writing a sentence, with no help from stdio. What does not fit is left off. */
#ifndef BOTS_SENTENCE_H
#define BOTS_SENTENCE_H

#include "bots/bot.h"

#include <stdarg.h>

/* The formats here know %s, %d and %c. */
#if defined(__GNUC__)
#define FORMAT_AT(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define FORMAT_AT(position)
#endif

typedef struct Sentence {
    char text[BOT_SENTENCE_SIZE];
} Sentence;

void sentence_add(Sentence *sentence, const char *format, ...) FORMAT_AT(2);
void sentence_add_list(Sentence *sentence, const char *format, va_list arguments);

/* What comes before the entry at `index` in a list such as "a, b and c". */
const char *list_joint(int index, int count);

/* "M A R I E", for "MARIE". */
Sentence sentence_spelling(const char *letters);

/* A label, fit for the middle of a sentence. */
Sentence sentence_uncapitalised(const char *label);

#endif
