/* Saves, and the hash, which is of the same bytes. Each mode's saves have a magic of their own. */
#include "game/modes.h"

#include <escape/save.h>

void save_write(ByteWriter *writer, const void *game) {
    const Mode *mode = ((const escape_game *)game)->mode;
    envelope_write(writer, &mode->save_format, mode->write, game);
}

escape_result escape_game_save(const escape_game *game, uint8_t *buffer, size_t capacity,
                               size_t *length) {
    return is_game(game) ? bytes_deliver(save_write, game, buffer, capacity, length)
                         : ESCAPE_BAD_ARGUMENT;
}

uint64_t escape_game_hash(const escape_game *game) {
    if (!is_game(game)) {
        return 0;
    }
    ByteWriter hasher = bytes_writer(NULL, 0);
    game->mode->write(&hasher, game);
    return hasher.hash;
}

const Mode *mode_of_save(const uint8_t *bytes, size_t length) {
    for (int index = 0; mode_at(index) != NULL; index++) {
        if (envelope_may_be(&mode_at(index)->save_format, bytes, length)) {
            return mode_at(index);
        }
    }
    return mode_at(0);
}

escape_result save_measure(const uint8_t *bytes, size_t length, size_t *save_length) {
    ByteReader body;
    const Mode *mode = mode_of_save(bytes, length);
    return envelope_open(&mode->save_format, bytes, length, &body, save_length);
}

escape_result save_open(const escape_puzzle *own, const uint8_t *save, size_t length, void *memory,
                        size_t size, escape_game **game) {
    if (save == NULL || !is_aligned(memory) || game == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    ByteReader body;
    const Mode *mode = mode_of_save(save, length);
    escape_result result = envelope_open_whole(&mode->save_format, save, length, &body);
    if (result == ESCAPE_OK) {
        result = mode->load(&body, own, memory, size);
    }
    if (result == ESCAPE_OK) {
        *game = memory;
    }
    return result;
}

escape_result escape_game_load(const uint8_t *save, size_t length, void *memory, size_t size,
                               escape_game **game) {
    return save_open(NULL, save, length, memory, size, game);
}
