/* How a game's terms are spelt: the same in a request, a settings file and a flag. */
#ifndef JSON_TERMS_H
#define JSON_TERMS_H

#include <escape/game.h>

#include <stdbool.h>
#include <stdint.h>

enum {
    SEED_TEXT_SIZE = 25 /* five groups of four digits, their dashes, and a terminator */
};

/* By ESCAPE_ASSISTS_..., and then null. */
extern const char *const HINT_PREFERENCES[];

/* Reads any whole number of 64 bits: decimal digits, and nothing else. */
bool terms_read_number(const char *text, uint64_t *number);

/* Reads a seed as people pass it on: a number of 64 bits, with any spaces, and with dashes between
 * its digits. Gives null, or else a sentence that says what is wrong and leaves `seed` alone. */
const char *terms_read_seed(const char *text, uint64_t *seed);

/* Writes it in fours, to be read aloud: "4821-9930-1756". */
void terms_write_seed(uint64_t seed, char text[SEED_TEXT_SIZE]);

/* Rooms are numbered from 1 to this. */
uint32_t terms_room_count(void);

#endif
