/* Loads the input as a save, with its length and checksum repaired, and plays whatever loads: a
 * game, or a ladder by itself. One that begins as a replay is played back, just as it is. */
#include "playing.h"
#include "replays.h"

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

/* A save of Trials ends with its ladder's, which has an envelope of its own. */
static void repair_ladder_within(uint8_t *save, size_t size) {
    size_t end = size - CHECKSUM_BYTES;
    for (size_t start = HEADER_BYTES; start + HEADER_BYTES + CHECKSUM_BYTES <= end; start++) {
        if (memcmp(save + start, "ETLD", 4) == 0) {
            repair(save + start, end - start);
            return;
        }
    }
}

static void climb(const uint8_t *save, size_t size, uint64_t dice) {
    static const escape_ladder_kind KINDS[] = {
        {.size = sizeof KINDS[0], .id = "risk", .tokens = {UINT32_MAX, UINT32_MAX, UINT32_MAX}},
        {.size = sizeof KINDS[0], .id = "sums"}};
    static const escape_ladder_setup SETUP = {
        .size = sizeof SETUP, .kind_count = 2, .kinds = KINDS};
    static int64_t memory[ESCAPE_LADDER_SAVE_BYTES];
    static uint8_t again[ESCAPE_LADDER_SAVE_BYTES];
    escape_ladder *ladder = NULL;
    if (escape_ladder_load(&SETUP, save, size, memory, sizeof memory, &ladder) != ESCAPE_OK) {
        return;
    }
    for (int round = 0; round < ROUND_COUNT; round++) {
        escape_trial_terms terms = {.size = sizeof terms};
        escape_trial_result result = {.size = sizeof result};
        uint32_t token = roll_below(&dice, ESCAPE_TOKEN_COUNT);
        escape_ladder_report(ladder, roll_below(&dice, 3), (int32_t)roll_below(&dice, UINT32_MAX),
                             &result);
        escape_ladder_reflect(ladder, roll_below(&dice, 2));
        escape_ladder_discard(ladder, roll_below(&dice, ESCAPE_TOKEN_COUNT));
        escape_ladder_begin(ladder, roll_below(&dice, 2), round % 2 == 0 ? token : 0, token,
                            &terms);
        size_t length = 0;
        require(escape_ladder_save(ladder, again, sizeof again, &length) == ESCAPE_OK &&
                    escape_ladder_load(&SETUP, again, length, memory, sizeof memory, &ladder) ==
                        ESCAPE_OK,
                "the ladder did not come back from its save");
    }
}

static void play(Table *table, uint64_t dice) {
    inspect(table);
    for (uint32_t round = 0; round < ROUND_COUNT; round++) {
        Step step;
        if (step_at_random(&dice, table_view(table, round % table_seat_count(table)), ALL_REGIONS,
                           &step)) {
            escape_action action = step_action(&step);
            apply_checked(table, &action);
        }
        play_round(table, round + 1);
    }
    inspect(table);
    escape_game_advance(table->game, ESCAPE_TIME_LIMIT_MS);
    inspect(table);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size >= HEADER_BYTES && memcmp(data, "ETRP", 4) == 0) {
        try_replay(data, size);
        return 0;
    }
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
    repair_ladder_within(memcpy(save, data, size), size);
    uint64_t checksum = repair(save, size);
    climb(save, size, checksum);
    uint64_t before = escape_game_hash(table->game);
    if (escape_puzzle_load(lighthouse(), save, size, table->game, game_size, &table->game) ==
        ESCAPE_OK) {
        play(table, checksum);
    } else {
        require(escape_game_hash(table->game) == before, "a failed load changed the game");
    }
    free(save);
    return 0;
}
