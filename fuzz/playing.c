/* The properties that the library's fuzzers check. */
#include "playing.h"

#include "bots/trials/player.h"
#include "library/well_formed.h"
#include "own_puzzle/lighthouse.h"

#include <stdio.h>
#include <stdlib.h>

void require(bool holds, const char *reason) {
    if (!holds) {
        fprintf(stderr, "%s\n", reason);
        abort();
    }
}

const escape_puzzle *lighthouse(void) {
    static const escape_puzzle *puzzle;
    if (puzzle == NULL) {
        require(escape_puzzle_define(&LIGHTHOUSE, malloc(escape_puzzle_size()),
                                     escape_puzzle_size(), &puzzle, NULL) == ESCAPE_OK,
                "the lighthouse could not be defined");
    }
    return puzzle;
}

Table *fresh_table(const escape_setup *setup) {
    static void *memory;
    memory = memory != NULL ? memory : malloc(table_size());
    Table *table = NULL;
    require(table_start(memory, setup, &BOT_PLAYER, &table) == ESCAPE_OK,
            "no game could be created");
    return table;
}

static void *spare_game(void) {
    static void *memory;
    memory = memory != NULL ? memory : malloc(escape_game_size(NULL));
    require(memory != NULL, "out of memory");
    return memory;
}

void apply_checked(Table *table, const escape_action *action) {
    const void *before = memcpy(spare_game(), table->game, escape_game_size(NULL));
    require(escape_game_apply(table->game, action) == ESCAPE_OK ||
                memcmp(before, table->game, escape_game_size(NULL)) == 0,
            "a refused action changed the game");
}

void play_round(Table *table, uint64_t seed) {
    SoloPlayer player = {.ability = MIDDLING_PLAYER,
                         .game = table->game,
                         .view_memory = table->view_memory,
                         .dice = {seed}};
    if (table_seat_count(table) > 1) {
        table_play_round(table);
    } else if (seed % 4 != 0) {
        solo_wait_for_change(&player);
    } else if (solo_is_playing(&player)) {
        solo_play_trial(&player);
    } else {
        solo_play_round(&player);
    }
}

void inspect(Table *table) {
    for (uint32_t seat = 0; seat < table_seat_count(table); seat++) {
        const char *fault = fault_in_view(table_view(table, seat));
        require(fault == NULL, fault);
        escape_event event = {.size = sizeof event};
        while (escape_game_next_event(table->game, seat, NULL, &event) == ESCAPE_OK) {
            require(event.caption[0] != '\0', "an event has no caption");
        }
    }
    static uint8_t save[ESCAPE_SAVE_BYTES];
    size_t length = 0;
    escape_game *loaded = NULL;
    require(escape_game_save(table->game, save, sizeof save, &length) == ESCAPE_OK &&
                escape_puzzle_load(lighthouse(), save, length, spare_game(), escape_game_size(NULL),
                                   &loaded) == ESCAPE_OK &&
                escape_game_hash(loaded) == escape_game_hash(table->game),
            "the game did not come back from its save");
}
