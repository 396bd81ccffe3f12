/* The modes that a game can be in, and their saves as parts of a longer file. */
#ifndef GAME_MODES_H
#define GAME_MODES_H

#include "core/mode.h"

/* Null past the last. */
const Mode *mode_at(int index);

/* The mode whose magic the bytes begin with; or else the first, which will say what is wrong. */
const Mode *mode_of_save(const uint8_t *bytes, size_t length);

void save_write(ByteWriter *writer, const void *game);
escape_result save_measure(const uint8_t *bytes, size_t length, size_t *save_length);

/* As the public calls, with a host's puzzle that the game may be of, or null. */
escape_result save_open(const escape_puzzle *own, const uint8_t *save, size_t length, void *memory,
                        size_t size, escape_game **game);
escape_result replay_open(const escape_puzzle *own, const uint8_t *replay, size_t length,
                          size_t *offset, void *memory, size_t size, escape_game **game);

#endif
