/* Trials at any tier, hint level and token, without the climb. The benchmark and a fuzzer use
 * this too, so it owes nothing to cmocka. */
#ifndef TESTS_LIBRARY_RIGGING_H
#define TESTS_LIBRARY_RIGGING_H

#include "bots/trials/player.h"

/* In the ladder's order. */
enum {
    MEMORY_KIND,
    ASSOCIATION_KIND,
    TIMING_KIND,
    RISK_KIND,
    BALANCE_KIND,
    SIGNAL_KIND,
    KIND_COUNT
};

typedef struct Rig {
    int kind;
    uint32_t tier;
    uint32_t hint_level;
    uint32_t token; /* is held, and not yet chosen */
} Rig;

/* Changes a new game of Trials to be preparing for such a trial. */
void rig_game(escape_game *game, Rig rig);

/* A new game that is rigged, which lasts until the next call. */
escape_game *rigged_game(Rig rig, uint64_t seed);

/* How many of so many seeded trials a player wins; or -1 if the token is refused. */
int count_simulated_wins(const Ability *ability, Rig rig, int trial_count);

#endif
