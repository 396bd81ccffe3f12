/* Making what a player typed safe to keep, compare and show. See also escape_clean_text. */
#ifndef CORE_TYPED_TEXT_H
#define CORE_TYPED_TEXT_H

#include "core/basics.h"

#include <escape/talk.h>

/* The length of the UTF-8 character at `text`, or 0 if it is malformed. */
size_t text_decode(const char *text, uint32_t *character);

/* Whether escape_clean_text would leave it as it is. The empty text counts as clean. */
bool text_is_clean(const char *text);

/* Reads an answer as capitals, whatever its case and spacing. `letters` is left alone, and the
 * result says why, unless it holds only A to Z and fits. */
escape_result text_read_letters(const char *text, char *letters, size_t capacity);

bool text_is_letters(const char *text);

/* Copies text that is known to fit, and zeroes the rest, so that equal texts are equal bytes. */
void text_store(char *stored, size_t capacity, const char *text);

#endif
