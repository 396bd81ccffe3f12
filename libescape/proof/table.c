/* Carrying views to the players, and their actions and sentences back. */
#include "proof/table.h"

#include "proof/chair.h"

#include <string.h>

static const escape_view EMPTY_VIEW = {.node_size = sizeof(escape_node)};

size_t table_size(void) {
    return aligned(sizeof(Table)) + ESCAPE_SEAT_COUNT * aligned(ESCAPE_PLAYER_BYTES) +
           aligned(escape_game_size(NULL)) + escape_view_size(NULL);
}

static escape_chair chair_for(Table *table, uint32_t seat, Sitting *sitting) {
    escape_status status = table_status(table);
    sitting->dice = &table->dice;
    return (escape_chair){.library = sitting,
                          .context = table->player->context,
                          .memory = table->bots[seat],
                          .puzzle = status.puzzle,
                          .view = sitting->view,
                          .role = seat == status.explorer ? ESCAPE_EXPLORER : ESCAPE_ANALYST,
                          .is_silent = table->is_silent,
                          .last_result = table->last_results[seat]};
}

escape_result table_start(void *memory, const escape_setup *setup, const escape_player *player,
                          Table **table) {
    Table *started = memory;
    /* The players' dice must owe nothing to the seeds' own rolls, or a guess could echo the deal.
     */
    *started = (Table){.player = player, .pace_ms = TABLE_PACE_MS, .dice = ~setup->shared_seed};
    char *rest = (char *)memory + aligned(sizeof(Table));
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        started->bots[seat] = memset(rest, 0, player->memory_size);
        rest += aligned(ESCAPE_PLAYER_BYTES);
    }
    started->view_memory = rest + aligned(escape_game_size(NULL));
    escape_result result = escape_game_create(setup, rest, escape_game_size(NULL), &started->game);
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT && player->start != NULL; seat++) {
        Sitting sitting = {.view = NULL};
        escape_chair chair = chair_for(started, seat, &sitting);
        player->start(&chair);
    }
    *table = started;
    return result;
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
    escape_result result =
        escape_game_view(table->game, &request, table->view_memory, escape_view_size(NULL), &view);
    return result == ESCAPE_BAD_PART || table->game == NULL ? &EMPTY_VIEW : view;
}

void table_tell(Table *table, uint32_t seat, const char *sentence) {
    Sitting sitting = {.view = NULL};
    escape_chair chair = chair_for(table, seat, &sitting);
    table->player->hear(&chair, sentence);
}

static bool take_turn(Table *table, uint32_t seat) {
    Sitting sitting = {.view = table_view(table, seat)};
    if (sitting.view == &EMPTY_VIEW) {
        return false;
    }
    escape_chair chair = chair_for(table, seat, &sitting);
    table->player->play(&chair);

    const Watcher *watcher = &table->watcher;
    if (sitting.has_acted) {
        table->last_results[seat] = step_apply(&sitting.step, table->game);
    }
    if (sitting.has_acted && table->last_results[seat] == ESCAPE_OK && watcher->acted != NULL) {
        escape_action action = step_action(&sitting.step);
        watcher->acted(watcher->context, sitting.view, &action);
    }
    if (sitting.has_spoken && !table->is_silent) {
        table_tell(table, 1 - seat, sitting.sentence);
        if (watcher->said != NULL) {
            watcher->said(watcher->context, seat, sitting.sentence);
        }
    }
    return sitting.has_acted || sitting.has_spoken || sitting.is_watching;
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
