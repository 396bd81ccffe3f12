/* Carrying views to the bots, and their actions and sentences back. */
#include "bots/proof/table.h"

size_t table_size(void) {
    return aligned(sizeof(Table)) + ESCAPE_SEAT_COUNT * aligned(bot_size()) +
           aligned(escape_game_size(NULL)) + escape_view_size(NULL);
}

escape_result table_start(void *memory, const escape_setup *setup, const Skill *skill,
                          Table **table) {
    Table *started = memory;
    *started = (Table){.pace_ms = TABLE_PACE_MS};
    char *rest = (char *)memory + aligned(sizeof(Table));
    /* The bots' dice must owe nothing to the seeds' own rolls, or a guess could echo the deal. */
    uint64_t dice = ~setup->shared_seed;
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        started->bots[seat] = bot_start(rest, roll_below(&dice, UINT32_MAX), false);
        bot_teach(started->bots[seat], skill);
        rest += aligned(bot_size());
    }
    started->view_memory = rest + aligned(escape_game_size(NULL));
    *table = started;
    return escape_game_create(setup, rest, escape_game_size(NULL), &started->game);
}

uint32_t table_seat_count(const Table *table) {
    return escape_trials_ladder(table->game) != NULL ? 1 : ESCAPE_SEAT_COUNT;
}

escape_status table_status(const Table *table) {
    escape_status status = {.size = sizeof status};
    escape_game_status(table->game, &status);
    return status;
}

const escape_view *table_view(Table *table, uint32_t seat) {
    escape_view_request request = {.size = sizeof request, .seat = seat};
    const escape_view *view = NULL;
    escape_game_view(table->game, &request, table->view_memory, escape_view_size(NULL), &view);
    return view;
}

static bool take_turn(Table *table, uint32_t seat) {
    const Watcher *watcher = &table->watcher;
    escape_puzzle_info puzzle = {.size = sizeof puzzle};
    escape_puzzle_describe(table_status(table).puzzle, &puzzle);
    const escape_view *view = table_view(table, seat);
    BotMove move = bot_move(table->bots[seat], view, puzzle.id);
    if (move.action != NULL && escape_game_apply(table->game, move.action) == ESCAPE_OK &&
        watcher->acted != NULL) {
        watcher->acted(watcher->context, view, move.action);
    }
    if (move.sentence != NULL) {
        bot_hear(table->bots[1 - seat], move.sentence);
        if (watcher->said != NULL) {
            watcher->said(watcher->context, seat, move.sentence);
        }
    }
    return move.action != NULL || move.sentence != NULL || move.is_watching;
}

bool table_take_turns(Table *table) {
    bool has_stirred = false;
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        has_stirred = (!table->is_idle[seat] && take_turn(table, seat)) || has_stirred;
    }
    return has_stirred;
}

bool table_play_round(Table *table) {
    int64_t next_ms = table_take_turns(table) ? table_status(table).time_ms + table->pace_ms
                                              : escape_game_deadline(table->game);
    return escape_game_advance(table->game, next_ms) == ESCAPE_OK;
}
