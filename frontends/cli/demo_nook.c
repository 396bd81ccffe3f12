/* escape demo --mode nook: a simulated player does one jigsaw, by pointer events. */
#include "commands.h"

#include "bots/nook/player.h"

#include <stdlib.h>

enum {
    NEAR_MISS_PERCENT = 10
};

static void on_action(void *recording, int64_t time_ms, const escape_action *action) {
    record_action(recording, time_ms, action);
}

static void print_summary(const JigsawPlayer *player, const Options *options) {
    char code[ESCAPE_NOOK_CODE_SIZE] = "";
    escape_nook_progress progress = jigsaw_progress(player);
    escape_nook_code((uint32_t)options->piece_count, options->has_rotation, options->seed, code);
    printf("cut %s\nnear misses %u score %u stars %u\n", code, (unsigned)progress.miss_count,
           (unsigned)progress.score, (unsigned)progress.stars);
}

bool demo_nook(const Options *options, FILE *recording) {
    escape_setup setup = escape_nook_setup(options->seed);
    void *memory = allocate(escape_game_size(&setup));
    JigsawPlayer player = {.dice = dice_for(options->seed, "player"),
                           .near_miss_percent = NEAR_MISS_PERCENT,
                           .acted = recording != NULL ? on_action : NULL,
                           .context = recording};
    bool is_well =
        escape_game_create(&setup, memory, escape_game_size(&setup), &player.game) == ESCAPE_OK;
    record_game(recording, player.game, escape_replay_start);
    is_well = is_well &&
              jigsaw_begin(&player, (uint32_t)options->piece_count, options->has_rotation,
                           options->seed) &&
              jigsaw_finish(&player);
    record_game(recording, player.game, escape_replay_end);
    print_summary(&player, options);
    print_outcome(player.game);
    free(memory);
    return is_well;
}
