/* The first room, and its puzzles. */
#ifndef STORY_ATTIC_ATTIC_H
#define STORY_ATTIC_ATTIC_H

#include "story/room.h"

/* A state's `form`, for rules that are given the state alone. */
#define FORM_FIELD(Type) FIELD(Type, form, FORM_USUAL, FORM_HARDER)

extern const Room ATTIC;

extern const escape_puzzle TORN_PHOTOS;
extern const escape_puzzle MUSIC_BOX;
extern const escape_puzzle LOVE_LETTER_CIPHER;
extern const escape_puzzle TRUNK_LOCK;
extern const escape_puzzle SECRET_MESSAGE;

#endif
