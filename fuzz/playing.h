/* What the library's fuzzers ask of any game that they get hold of. */
#ifndef FUZZ_PLAYING_H
#define FUZZ_PLAYING_H

#include "bots/proof/table.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Aborts, with the reason, unless it holds. */
void require(bool holds, const char *reason);

/* The fuzzer's one table, with this game on it. */
Table *fresh_table(const escape_setup *setup);

/* Applies an action, which must change nothing if it is refused. */
void apply_checked(Table *table, const escape_action *action);

/* Both views must be well formed, and the game must come back from its save unchanged. */
void inspect(Table *table);

#endif
