/* Reading a player's song. */
#ifndef COMMON_SONG_H
#define COMMON_SONG_H

#include "common/photo.h"

/* An MP3's sound without its tags, for the caller to free. If it is null, `problem` says why. */
uint8_t *song_read(const char *path, size_t *length, char problem[PHOTO_PROBLEM_SIZE]);

#endif
