/* The lovers' own alphabet, in which each letter changes places with another. */
#ifndef STORY_TOWER_SECRET_ALPHABET_H
#define STORY_TOWER_SECRET_ALPHABET_H

#include "story/puzzle.h"
#include "story/tower/morse.h"

/* An alphabet holds what each letter is sent as, counting from A. */
void secret_alphabet_deal(uint8_t alphabet[LETTER_COUNT], Dice *dice);

/* Adds it to the documents. */
void secret_alphabet_show(const uint8_t alphabet[LETTER_COUNT], const Look *look);

#endif
