/* One channel of music or ambience, which fades from each recording to the next. They are decoded
 * as they play, on the mixer's thread, since a whole one is some 20 MB. */
#ifndef SDL_SENSES_LOOP_H
#define SDL_SENSES_LOOP_H

#include "sdl/senses/stream.h"

#include <stdbool.h>

typedef struct Voice {
    /* It has one of these, or is silent. */
    Stream *song;
    mpg123_handle *decoder;
    int64_t start; /* in frames */
    int64_t end;
    float level;
} Voice;

/* All zero is silent. */
typedef struct Loop {
    GMutex lock;
    Voice rising;
    Voice falling;
    float gain;
} Loop;

/* With no path, it fades to silence; and so it does, giving false, if the file cannot be read. */
bool loop_change(Loop *loop, const char *path, double start_seconds, double end_seconds);

/* The same for the pair's song, but one that cannot be read changes nothing. */
bool loop_change_to_song(Loop *loop, const char *path);

void loop_set_gain(Loop *loop, float gain);

/* Adds its next frames to these. */
void loop_mix(Loop *loop, int16_t *samples, int frame_count);

void loop_close(Loop *loop);

#endif
