/* How a game's terms are spelt: the same in a request, a settings file and a flag. */
#ifndef JSON_TERMS_H
#define JSON_TERMS_H

#include <stdbool.h>
#include <stdint.h>

/* By ESCAPE_ASSISTS_..., and then null. */
extern const char *const HINT_PREFERENCES[];

/* Reads a seed, or any whole number of 64 bits: decimal digits, and nothing else. */
bool terms_read_number(const char *text, uint64_t *number);

#endif
