/* The third room, and its puzzles. */
#ifndef STORY_GARDEN_GARDEN_H
#define STORY_GARDEN_GARDEN_H

#include "story/room.h"

extern const Room CONSERVATORY;

extern const escape_puzzle SEED_PACKETS;
extern const escape_puzzle WATER_FLOW;
extern const escape_puzzle LIGHT_SPECTRUM;
extern const escape_puzzle HYBRIDIZATION;
extern const escape_puzzle TRELLIS;
extern const escape_puzzle BLOOM_TIMING;
extern const escape_puzzle FINAL_BLOOM;

void garden_add_sign(const Look *look, const char *kind, int number, const char *label, Box box);

/* What a plant needs, at the left of the bottom row. */
void garden_add_tag(const Look *look, const char *clue);

#endif
