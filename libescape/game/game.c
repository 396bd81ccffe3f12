/* The calls of escape/game.h: each checks its arguments, and leaves the rules to the game's mode.
 */
#include "core/dice.h"
#include "core/talk.h"
#include "game/modes.h"

const Mode *mode_at(int index) {
    static const Mode *const MODES[] = {&STORY_MODE, &TRIALS_MODE, &NOOK_MODE};
    return index < COUNT_OF(MODES) ? MODES[index] : NULL;
}

/* ---- Setting up ------------------------------------------------------------------------- */

escape_result escape_setup_begin(escape_setup *setup, uint32_t mode, uint64_t seed) {
    if (setup == NULL || setup->size != sizeof *setup || mode > ESCAPE_MODE_NOOK) {
        return ESCAPE_BAD_ARGUMENT;
    }
    *setup = (escape_setup){.size = sizeof *setup, .mode = mode};
    if (mode == ESCAPE_MODE_REMIX) {
        Dice dice = dice_for(seed, "remix");
        setup->shared_seed = dice_next(&dice);
        setup->role_seeds[ESCAPE_EXPLORER] = dice_next(&dice);
        setup->role_seeds[ESCAPE_ANALYST] = dice_next(&dice);
    } else if (mode != ESCAPE_MODE_STORY) {
        setup->shared_seed = seed;
    }
    return ESCAPE_OK;
}

static const Mode *mode_for(const escape_setup *setup) {
    if (setup != NULL && setup->mode == ESCAPE_MODE_NOOK) {
        return &NOOK_MODE;
    }
    return setup != NULL && setup->mode == ESCAPE_MODE_TRIALS ? &TRIALS_MODE : &STORY_MODE;
}

size_t escape_game_size(const escape_setup *setup) {
    return mode_for(setup)->full_size;
}

size_t escape_game_least_size(const escape_setup *setup) {
    return mode_for(setup)->least_size;
}

static bool is_setup(const escape_setup *setup) {
    return setup != NULL && setup->size == sizeof *setup && setup->mode <= ESCAPE_MODE_NOOK &&
           setup->assists <= ESCAPE_ASSISTS_NEVER && setup->first_explorer < ESCAPE_SEAT_COUNT &&
           setup->lobby <= 1 && setup->extended_timing <= 1;
}

escape_result escape_game_create(const escape_setup *setup, void *memory, size_t size,
                                 escape_game **game) {
    if (!is_setup(setup) || !is_aligned(memory) || game == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    if (size < escape_game_least_size(setup)) {
        return ESCAPE_NEEDS_MEMORY;
    }
    escape_result result = mode_for(setup)->create(setup, memory, size);
    if (result == ESCAPE_OK) {
        *game = memory;
    }
    return result;
}

escape_result escape_game_resize(escape_game *game, size_t size) {
    if (!is_game(game)) {
        return ESCAPE_BAD_ARGUMENT;
    }
    if (size < game->mode->least_size) {
        return ESCAPE_NEEDS_MEMORY;
    }
    return game->mode->resize != NULL ? game->mode->resize(game, size) : ESCAPE_OK;
}

/* ---- Playing ---------------------------------------------------------------------------- */

int64_t escape_game_deadline(const escape_game *game) {
    return is_game(game) ? game->mode->deadline(game) : ESCAPE_NEVER;
}

static void pass_time_until(escape_game *game, int64_t time_ms) {
    int64_t span_ms = time_ms - game->time_ms;
    game->time_ms = time_ms;
    game->mode->pass_time(game, span_ms);
}

/* Time moves from one deadline to the next, so the length of the host's steps cannot matter. A
 * game that is left alone runs out of deadlines, so a step of any length is bounded. */
escape_result escape_game_advance(escape_game *game, int64_t time_ms) {
    if (!is_game(game)) {
        return ESCAPE_BAD_ARGUMENT;
    }
    if (time_ms < game->time_ms || time_ms > ESCAPE_TIME_LIMIT_MS) {
        return ESCAPE_TIME_WENT_BACK;
    }
    for (int64_t due_ms = game->mode->deadline(game); due_ms <= time_ms;
         due_ms = game->mode->deadline(game)) {
        pass_time_until(game, due_ms);
        game->mode->settle(game);
    }
    pass_time_until(game, time_ms);
    return ESCAPE_OK;
}

/* The action's node is sought in the seat's view, which says what may be done to it. */
static escape_result apply_for_seat(escape_game *game, const escape_action *action) {
    if (action->seat >= game->mode->seat_count) {
        return ESCAPE_BAD_ARGUMENT;
    }
    if (action->scene != game->scene) {
        return ESCAPE_WRONG_SCENE;
    }
    ViewBuilder search;
    move_begin_search(&search, action);
    game->mode->show(game, (int)action->seat, &search);
    Move move;
    escape_result result = move_read(&search, action, &move);
    return result == ESCAPE_OK ? game->mode->act(game, &move) : result;
}

escape_result escape_game_apply(escape_game *game, const escape_action *action) {
    escape_result result = is_game(game) ? action_check(action) : ESCAPE_BAD_ARGUMENT;
    if (result != ESCAPE_OK) {
        return result;
    }
    result = action->seat == ESCAPE_HOST ? game->mode->act_for_host(game, action)
                                         : apply_for_seat(game, action);
    if (result == ESCAPE_OK) {
        game->mode->settle(game);
    }
    return result;
}

/* ---- Looking ---------------------------------------------------------------------------- */

size_t escape_view_size(const escape_game *game) {
    const Mode *mode = is_game(game) ? game->mode : mode_for(NULL);
    return view_memory_size(mode->view_node_limit, mode->view_text_bytes);
}

escape_result escape_game_view(const escape_game *game, const escape_view_request *request,
                               void *memory, size_t size, const escape_view **view) {
    if (!is_game(game) || request == NULL || request->size != sizeof *request ||
        request->seat >= game->mode->seat_count || !is_aligned(memory) || view == NULL ||
        (request->talk != NULL && !is_talk(request->talk)) || !is_language(request->language)) {
        return ESCAPE_BAD_ARGUMENT;
    }
    const Mode *mode = game->mode;
    ViewBuilder builder;
    if (!view_begin(&builder, memory, size, mode->view_node_limit, request->language)) {
        return ESCAPE_NEEDS_MEMORY;
    }
    builder.view->time_ms = game->time_ms;
    builder.view->scene = game->scene;
    builder.view->seat = request->seat;
    mode->show(game, (int)request->seat, &builder);
    if (request->talk != NULL && mode->name_of != NULL) {
        const char *const names[] = {mode->name_of(game, 0), mode->name_of(game, 1)};
        talk_show(request->talk, (int)request->seat, names, &builder);
    }
    if (builder.fault != ESCAPE_OK) {
        return builder.fault;
    }
    if (builder.words.overflowed) {
        return ESCAPE_NEEDS_MEMORY;
    }
    *view = builder.view;
    return ESCAPE_OK;
}

escape_result escape_game_next_event(escape_game *game, uint32_t seat,
                                     const escape_language *language, escape_event *event) {
    if (!is_game(game) || seat >= game->mode->seat_count || event == NULL ||
        event->size != sizeof *event || !is_language(language)) {
        return ESCAPE_BAD_ARGUMENT;
    }
    return game->mode->next_event(game, (int)seat, language, event) ? ESCAPE_OK : ESCAPE_NO_EVENT;
}

escape_result escape_game_status(const escape_game *game, escape_status *status) {
    if (!is_game(game) || status == NULL || status->size != sizeof *status) {
        return ESCAPE_BAD_ARGUMENT;
    }
    game->mode->report(game, status);
    status->size = sizeof *status;
    status->time_ms = game->time_ms;
    status->scene = game->scene;
    return ESCAPE_OK;
}
