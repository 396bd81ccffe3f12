/* Decoding MP3s. SDL_mixer can, but it plays only one as it goes, cannot loop that between two
 * samples, and silences all else while it decodes a whole one. */
#ifndef SDL_SENSES_RECORDING_H
#define SDL_SENSES_RECORDING_H

#include <glib.h>
#include <mpg123.h>
#include <stdint.h>

enum {
    SAMPLE_RATE = 48000,
    ANY_RATE = 0,
    FRAME_BYTES = 4 /* two channels of 16 bits */
};

/* These give null if the file cannot be read. Any thread may call them. */
mpg123_handle *recording_open(const char *path, long rate);
GByteArray *recording_decode(const char *path);

/* One side of decoded samples, at a place between two frames. The second must be there. */
float recording_sample(const GByteArray *samples, double place, int side);

/* A copy that is played so much higher, and so faster. */
GByteArray *recording_shift(const GByteArray *samples, int semitones);

static inline int16_t recording_clip(float sample) {
    return (int16_t)CLAMP(sample, INT16_MIN, INT16_MAX);
}

/* What its samples are multiplied by, at a volume from 0 to 10. It is at most 1. */
float recording_gain(int volume);

#endif
