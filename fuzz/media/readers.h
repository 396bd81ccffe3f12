/* The parts of fuzz_media. */
#ifndef FUZZ_MEDIA_READERS_H
#define FUZZ_MEDIA_READERS_H

#include "harness.h"

/* keepsakes.c */
void read_as_photo(const uint8_t *bytes, size_t length);
void read_as_song(const uint8_t *bytes, size_t length);

/* sprites.c */
void read_as_sprite(const uint8_t *bytes, size_t length);

/* drawings.c */
void read_as_drawing(const uint8_t *bytes, size_t length);
void read_as_notes(const uint8_t *bytes, size_t length);

#endif
