/* Opening a game of a host's own puzzle. */
#include "game/modes.h"
#include "own/own.h"

escape_result escape_puzzle_load(const escape_puzzle *puzzle, const uint8_t *save, size_t length,
                                 void *memory, size_t size, escape_game **game) {
    return is_puzzle(puzzle) ? save_open(puzzle, save, length, memory, size, game)
                             : ESCAPE_BAD_ARGUMENT;
}

escape_result escape_puzzle_open_replay(const escape_puzzle *puzzle, const uint8_t *replay,
                                        size_t length, size_t *offset, void *memory, size_t size,
                                        escape_game **game) {
    return is_puzzle(puzzle) ? replay_open(puzzle, replay, length, offset, memory, size, game)
                             : ESCAPE_BAD_ARGUMENT;
}
