/* Loads the input as a save, with its length and checksum repaired, and plays whatever loads. */
#include "playing.h"

#include <stdlib.h>

enum {
    LENGTH_OFFSET = 8,
    HEADER_BYTES = 12,
    CHECKSUM_BYTES = 8,
    ROUND_COUNT = 12
};

static void store(uint8_t *bytes, uint64_t number, size_t size) {
    for (size_t index = 0; index < size; index++) {
        bytes[index] = (uint8_t)(number >> 8 * index);
    }
}

static uint64_t repair(uint8_t *save, size_t size) {
    store(save + LENGTH_OFFSET, size - HEADER_BYTES - CHECKSUM_BYTES, 4);
    uint64_t checksum = 0xCBF29CE484222325U;
    for (size_t index = 0; index < size - CHECKSUM_BYTES; index++) {
        checksum = (checksum ^ save[index]) * 0x100000001B3U;
    }
    store(save + size - CHECKSUM_BYTES, checksum, CHECKSUM_BYTES);
    return checksum;
}

static void play(Table *table, uint64_t dice) {
    inspect(table);
    for (uint32_t round = 0; round < ROUND_COUNT; round++) {
        Step step;
        if (step_at_random(&dice, table_view(table, round % 2), ALL_REGIONS, &step)) {
            escape_action action = step_action(&step);
            apply_checked(table, &action);
        }
        table_play_round(table);
    }
    inspect(table);
    escape_game_advance(table->game, ESCAPE_TIME_LIMIT_MS);
    inspect(table);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    escape_setup setup = escape_story_setup();
    Table *table = fresh_table(&setup);
    size_t game_size = escape_game_size(NULL);
    escape_game_load(data, size, table->game, game_size, &table->game);
    if (size < HEADER_BYTES + CHECKSUM_BYTES) {
        return 0;
    }
    /* A block of exactly the save's size, so that a read past its end is caught. */
    uint8_t *save = malloc(size);
    if (save == NULL) {
        abort();
    }
    uint64_t checksum = repair(memcpy(save, data, size), size);
    uint64_t before = escape_game_hash(table->game);
    if (escape_game_load(save, size, table->game, game_size, &table->game) == ESCAPE_OK) {
        play(table, checksum);
    } else {
        require(escape_game_hash(table->game) == before, "a failed load changed the game");
    }
    free(save);
    return 0;
}
