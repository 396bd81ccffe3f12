/* escape demo --mode trials: a simulated player's trials, as a line of JSON each. */
#include "commands.h"

#include "bots/trials/player.h"

#include <stdlib.h>

static void print_result(const escape_game *game) {
    escape_trial_result result = {.size = sizeof result};
    escape_trials_result(game, &result);
    printf("{\"success\": %s, \"puzzle_type\": \"%s\", \"tier\": \"%s\", \"growth_reward\": %u, "
           "\"fragment\": %u, \"token\": \"%s\", \"hint_used\": %s}\n",
           result.success ? "true" : "false", result.puzzle_type,
           escape_name(ESCAPE_NAMES_TIER, result.tier), (unsigned)result.growth_reward,
           (unsigned)result.fragment, escape_name(ESCAPE_NAMES_TOKEN, result.token),
           result.hint_used ? "true" : "false");
}

static void on_action(void *recording, const escape_view *view, const escape_action *action) {
    record_action(recording, view->time_ms, action);
}

bool demo_trials(const Options *options, FILE *recording) {
    escape_setup setup = escape_trials_setup(options->seed);
    void *memory = allocate(escape_game_size(&setup));
    SoloPlayer player = {.ability = MIDDLING_PLAYER,
                         .view_memory = allocate(escape_view_size(NULL)),
                         .dice = dice_for(options->seed, "player"),
                         .acted = recording != NULL ? on_action : NULL,
                         .context = recording};
    bool is_well =
        escape_game_create(&setup, memory, escape_game_size(&setup), &player.game) == ESCAPE_OK;
    record_game(recording, player.game, escape_replay_start);
    /* A reader that has gone away, as `head` does, is not played to. */
    for (int round = 0; round < options->round_count && is_well && !ferror(stdout); round++) {
        is_well = solo_play_round(&player);
        if (is_well) {
            print_result(player.game);
        }
    }
    record_game(recording, player.game, escape_replay_end);
    free(player.view_memory);
    free(memory);
    return is_well;
}
