/* Stands between the server and the library, by the linker's --wrap, so that neither needs a hook.
 *
 * The oracles learn here what each game was really given, and what it really showed each seat.
 */
#include "simulation/parts.h"

/* Declares watched_NAME, which is called in place of escape_NAME, and real_NAME, the library's. */
#define WATCH(name)                                                                                \
    __typeof__(escape_##name) watched_##name __asm__("__wrap_escape_" #name);                      \
    __typeof__(escape_##name) real_##name __asm__("__real_escape_" #name)

WATCH(game_apply);
WATCH(game_load);
WATCH(game_next_event);
WATCH(game_save);
WATCH(game_view);
WATCH(replay_step);

static Run *watcher;
static bool is_replaying;

void watch(Run *run) {
    watcher = run;
}

static escape_status status_of(const escape_game *game) {
    escape_status status = {.size = sizeof status};
    escape_game_status(game, &status);
    return status;
}

static Pair *owners_of(const escape_game *game) {
    escape_puzzle_info puzzle = {.size = sizeof puzzle};
    escape_puzzle_describe(status_of(game).puzzle, &puzzle);
    Pair *pair = watcher->pairs;
    while (pair->room != puzzle.room && pair < watcher->pairs + watcher->pair_count - 1) {
        pair++;
    }
    return pair;
}

/* The host's actions have no serial number, and nor do those that one action makes of another. */
escape_result watched_game_apply(escape_game *game, const escape_action *action) {
    escape_action bare = *action;
    bare.gap_ms = 0;
    escape_result result = real_game_apply(game, &bare);
    if (action->gap_ms != 0 && result != ESCAPE_NEEDS_MEMORY) {
        ledger_hear_apply(&owners_of(game)->ledger, action, result, game, is_replaying);
    }
    return result;
}

escape_result watched_replay_step(escape_game *game, const uint8_t *records, size_t length,
                                  size_t *offset) {
    is_replaying = true;
    escape_result result = real_replay_step(game, records, length, offset);
    is_replaying = false;
    return result;
}

escape_result watched_game_save(const escape_game *game, uint8_t *buffer, size_t capacity,
                                size_t *length) {
    escape_result result = real_game_save(game, buffer, capacity, length);
    if (result == ESCAPE_OK) {
        Ledger *ledger = &owners_of(game)->ledger;
        ledger_hear_solves(ledger, status_of(game).solved_count);
        ledger_hear_save(ledger, buffer, *length);
    }
    return result;
}

escape_result watched_game_load(const uint8_t *save, size_t length, void *memory, size_t size,
                                escape_game **game) {
    escape_result result = real_game_load(save, length, memory, size, game);
    if (result == ESCAPE_OK) {
        ledger_hear_load(&owners_of(*game)->ledger, save, length);
    }
    return result;
}

/* The censor's copy is built apart from the server's, which could be changed before it is sent. */
escape_result watched_game_view(const escape_game *game, const escape_view_request *request,
                                void *memory, size_t size, const escape_view **view) {
    Player *player = &owners_of(game)->players[request->seat];
    ledger_hear_solves(&player->pair->ledger, status_of(game).solved_count);
    real_game_view(game, request, player->view_memory, escape_view_size(NULL), &player->own_view);
    return real_game_view(game, request, memory, size, view);
}

escape_result watched_game_next_event(escape_game *game, uint32_t seat,
                                      const escape_language *language, escape_event *event) {
    escape_result result = real_game_next_event(game, seat, language, event);
    if (result == ESCAPE_OK) {
        owners_of(game)->players[seat].own_event = *event;
    }
    return result;
}
