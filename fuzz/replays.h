/* The part of fuzz_save that takes a replay. */
#ifndef FUZZ_REPLAYS_H
#define FUZZ_REPLAYS_H

#include <stddef.h>
#include <stdint.h>

void try_replay(const uint8_t *replay, size_t length);

#endif
