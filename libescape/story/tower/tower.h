/* The second room, and its puzzles. */
#ifndef STORY_TOWER_TOWER_H
#define STORY_TOWER_TOWER_H

#include "story/room.h"

extern const Room TOWER;

extern const escape_puzzle PENDULUM;
extern const escape_puzzle GEAR_ALIGNMENT;
extern const escape_puzzle BELL_CODES;
extern const escape_puzzle CLOCK_FACE;
extern const escape_puzzle WINDUP_KEY;
extern const escape_puzzle MIDNIGHT_CHIME;

#endif
