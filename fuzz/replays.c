/* Playing back a recording, of any mode, that cannot be trusted. */
#include "replays.h"

#include "playing.h"

#include <stdlib.h>

enum {
    RECORD_LIMIT = 40,
    ENDING_BYTES = 64
};

/* Plays the first few, and gives where they end. */
static size_t play_records(escape_game *game, const uint8_t *replay, size_t length, size_t offset) {
    escape_result result = ESCAPE_OK;
    for (int count = 0; count < RECORD_LIMIT && offset < length && result == ESCAPE_OK; count++) {
        size_t before = offset;
        result = escape_replay_step(game, replay, length, &offset);
        require(result == ESCAPE_OK ? offset > before && offset <= length : offset == before,
                "a record was not passed, or a bad one was");
    }
    return offset;
}

/* The hash of the game that it leads to, or 0. The memory is first filled with `litter`. */
static uint64_t play_back(const uint8_t *replay, size_t length, uint8_t litter) {
    size_t size = escape_load_size(replay, length);
    void *memory = malloc(size);
    if (memory == NULL) {
        abort();
    }
    memset(memory, litter, size);
    escape_game *game = NULL;
    size_t offset = 0;
    uint64_t hash = 0;
    if (escape_replay_open(replay, length, &offset, memory, size, &game) == ESCAPE_OK) {
        play_records(game, replay, length, offset);
        uint8_t ending[ENDING_BYTES];
        size_t ending_length = 0;
        require(escape_replay_end(game, ending, sizeof ending, &ending_length) == ESCAPE_OK &&
                    play_records(game, ending, ending_length, 0) == ending_length,
                "the game did not agree with its own ending");
        hash = escape_game_hash(game);
    } else {
        require(game == NULL && offset == 0, "a replay that did not open gave a game");
    }
    free(memory);
    return hash;
}

void try_replay(const uint8_t *replay, size_t length) {
    require(play_back(replay, length, 0) == play_back(replay, length, UINT8_MAX),
            "a replay led to two different games");
}
