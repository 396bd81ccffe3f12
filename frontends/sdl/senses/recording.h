/* Decoding an MP3. SDL_mixer can, but it silences all else until it has finished. */
#ifndef SDL_SENSES_RECORDING_H
#define SDL_SENSES_RECORDING_H

#include <glib.h>

enum {
    SAMPLE_RATE = 48000,
    FRAME_BYTES = 4 /* two channels of 16 bits */
};

/* Gives null if the file cannot be read. Any thread may call this. */
GByteArray *recording_decode(const char *path, double gain);

#endif
