/* The pair's own song, decoded as it plays. Unlike the game's recordings it may have any rate, and
 * mpg123's way of changing one is harsh, so SDL's is used. */
#ifndef SDL_SENSES_STREAM_H
#define SDL_SENSES_STREAM_H

#include "sdl/senses/recording.h"

typedef struct Stream Stream;

/* Null unless the file opens with at least a second of sound. */
Stream *stream_open(const char *path);
void stream_close(Stream *stream);

/* After its end comes its start. Gives how many frames it read: none if it can no longer be. */
int stream_read(Stream *stream, int16_t *samples, int frame_count);

#endif
