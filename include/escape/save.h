/* Saves, hashes and replays. docs/reference/formats.md describes the bytes.
 *
 * A call that writes bytes always sets `*length` to the number that it needs, and returns
 * ESCAPE_NEEDS_MEMORY if `capacity` is less. To ask for the length alone, pass no buffer.
 */
#ifndef ESCAPE_SAVE_H
#define ESCAPE_SAVE_H

#include <escape/game.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    ESCAPE_SAVE_BYTES = 32768, /* no Story or Trials save is longer */
    ESCAPE_RECORD_BYTES = 1200 /* nor any one record of a replay */
};

/* A snapshot of the whole game, answers included: give it to players to keep, never to read. */
ESCAPE_API escape_result escape_game_save(const escape_game *game, uint8_t *buffer, size_t capacity,
                                          size_t *length);

/* The memory in which the game in this save or replay opens, and never asks for more. */
ESCAPE_API size_t escape_load_size(const uint8_t *save, size_t length);

/* Opens a save at the beginning of `memory`, which is left alone if that fails. The bytes need
 * not be trusted. The clock goes on from the time in escape_game_status. */
ESCAPE_API escape_result escape_game_load(const uint8_t *save, size_t length, void *memory,
                                          size_t size, escape_game **game);

/* Equal for equal games, on every platform. 0 for a null game. */
ESCAPE_API uint64_t escape_game_hash(const escape_game *game);

/* A replay is a start, a record for each accepted action, and an end, one after another. */

/* The start: the rules version, and the game as it stands. */
ESCAPE_API escape_result escape_replay_start(const escape_game *game, uint8_t *buffer,
                                             size_t capacity, size_t *length);

/* The record of an action that was applied at `time_ms`. */
ESCAPE_API escape_result escape_replay_record(int64_t time_ms, const escape_action *action,
                                              uint8_t *buffer, size_t capacity, size_t *length);

/* The end: the time, and the hash that playing back must reach. */
ESCAPE_API escape_result escape_replay_end(const escape_game *game, uint8_t *buffer,
                                           size_t capacity, size_t *length);

/* Opens a replay's start as escape_game_load does, and sets `*offset` to its first record. */
ESCAPE_API escape_result escape_replay_open(const uint8_t *replay, size_t length, size_t *offset,
                                            void *memory, size_t size, escape_game **game);

/* Plays the record at `*offset`, and moves `*offset` past it. ESCAPE_DIVERGED means that the
 * action was refused or the hash differs. After that or ESCAPE_NEEDS_MEMORY the clock has moved
 * to the record's time, and nothing else has changed. */
ESCAPE_API escape_result escape_replay_step(escape_game *game, const uint8_t *records,
                                            size_t length, size_t *offset);

#ifdef __cplusplus
}
#endif

#endif
