/* The first room, and its puzzles. */
#ifndef STORY_ATTIC_ATTIC_H
#define STORY_ATTIC_ATTIC_H

#include "story/room.h"

extern const Room ATTIC;

extern const escape_puzzle TORN_PHOTOS;
extern const escape_puzzle MUSIC_BOX;
extern const escape_puzzle LOVE_LETTER_CIPHER;
extern const escape_puzzle TRUNK_LOCK;
extern const escape_puzzle SECRET_MESSAGE;

#endif
