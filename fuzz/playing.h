/* What the library's fuzzers ask of any game that they get hold of. */
#ifndef FUZZ_PLAYING_H
#define FUZZ_PLAYING_H

#include "bots/player.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Aborts, with the reason, unless it holds. */
void require(bool holds, const char *reason);

/* The example of a host's own puzzle, which a save may be of. */
const escape_puzzle *lighthouse(void);

/* The fuzzer's one table, with this game on it. */
Table *fresh_table(const escape_setup *setup);

/* Applies an action, which must change nothing if it is refused. */
void apply_checked(Table *table, const escape_action *action);

/* Story's bots take a turn, or in Trials a simulated player watches or plays a while. */
void play_round(Table *table, uint64_t seed);

/* Each seat's view must be well formed, and the game must come back from its save unchanged. */
void inspect(Table *table);

#endif
