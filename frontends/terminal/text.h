/* Measuring and wrapping UTF-8 in terminal cells. */
#ifndef TERMINAL_TEXT_H
#define TERMINAL_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <wchar.h>

/* The art of a node whose text is a link. */
#define QR_CODE_ART "qr"

/* A run of bytes inside a longer text. */
typedef struct Run {
    const char *start;
    size_t length;
} Run;

Run run_of(const char *text);

/* Takes the first character off a run, as this terminal can show it: '?' if it cannot. */
wchar_t run_take(Run *run);

int run_width(Run run);

/* Takes the next line of at most `width` cells off `*rest`, breaking at a space where it can.
 * False when the text has ended. */
bool text_wrap(const char **rest, int width, Run *line);

int text_count_lines(const char *text, int width);

/* The length of the character that starts with this byte. */
size_t text_character_length(char first_byte);

#endif
