/* Reaching into a game of Trials, as no host can. */
#include "library/rigging.h"

#include "bots/phrase.h"
#include "trials/state.h"

enum {
    MEMORY_WORDS = 16 * 1024
};

void rig_game(escape_game *game, Rig rig) {
    Trials *trials = (Trials *)game;
    Rung *rung = &trials->ladder.rungs[rig.kind];
    rung->tier = (uint8_t)rig.tier;
    rung->hint_level = (uint8_t)rig.hint_level;
    rung->failure_count = rig.hint_level;
    trials->ladder.tokens[0] = (uint8_t)rig.token;
    trials->kind = (uint8_t)rig.kind;
    trials_go_to(trials, SCENE_PREPARING);

    /* A hint comes only after a loss, which a save must hold. */
    if (rig.hint_level > 0) {
        Trial *loss = &trials->losses[rig.kind];
        *loss = (Trial){.kind = (uint8_t)rig.kind, .verdict = VERDICT_ABANDONED};
        archetype_at(rig.kind)->deal(loss, &(Dice){0});
    }
}

escape_game *rigged_game(Rig rig, uint64_t seed) {
    static int64_t memory[MEMORY_WORDS];
    escape_setup setup = escape_trials_setup(seed);
    escape_game *game = NULL;
    escape_game_create(&setup, memory, sizeof memory, &game);
    rig_game(game, rig);
    return game;
}

int count_simulated_wins(const Ability *ability, Rig rig, int trial_count) {
    static int64_t view_memory[MEMORY_WORDS];
    int wins = 0;
    for (uint64_t seed = 0; seed < (uint64_t)trial_count; seed++) {
        SoloPlayer player = {.ability = *ability,
                             .game = rigged_game(rig, seed),
                             .view_memory = view_memory,
                             .dice = dice_for(seed, "player")};
        if (rig.token != ESCAPE_TOKEN_NONE && !solo_press(&player, "token", 0)) {
            return -1;
        }
        solo_press(&player, "begin", NOTHING);
        solo_play_trial(&player);
        escape_trial_result result = {.size = sizeof result};
        escape_trials_result(player.game, &result);
        wins += (int)result.success;
    }
    return wins;
}
