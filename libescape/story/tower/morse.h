/* The telegraph's alphabet. */
#ifndef STORY_TOWER_MORSE_H
#define STORY_TOWER_MORSE_H

#include "core/words.h"

enum {
    LETTER_COUNT = 26,
    SHORT_BEAT = '.',
    LONG_BEAT = '-'
};

typedef struct Code {
    const char *beats;
    const char *printed; /* with its letter, as the codebook has it */
    const char *spoken;
} Code;

extern const Code CODES[LETTER_COUNT];

/* The capital that these beats stand for, or 0. */
char morse_letter(const char *beats);

/* These add to the string in hand: dots and dashes, or words. */
void morse_draw(Words *words, const char *beats);
void morse_say(Words *words, const char *beats);

#endif
