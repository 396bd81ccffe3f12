/* Time. It moves from one deadline to the next, so the length of the host's steps cannot matter. */
#include "story/state.h"

static bool is_playing(const escape_game *game) {
    return !is_stopped(game) && game->phase != ESCAPE_PHASE_LOBBY &&
           game->phase != ESCAPE_PHASE_ENDED;
}

void game_settle(escape_game *game) {
    if (game->phase == ESCAPE_PHASE_PUZZLE) {
        board_settle(&game->board, &game->terms, &game->events);
    }
    flow_settle(game);
    presence_settle(game);
}

int64_t escape_game_deadline(const escape_game *game) {
    if (game == NULL) {
        return ESCAPE_NEVER;
    }
    int64_t wait_ms = ESCAPE_NEVER;
    if (is_playing(game)) {
        wait_ms = game->phase == ESCAPE_PHASE_PUZZLE ? board_wait_ms(&game->board, &game->terms)
                                                     : flow_wait_ms(game);
    }
    return least(presence_deadline(game),
                 wait_ms == ESCAPE_NEVER ? ESCAPE_NEVER : game->time_ms + wait_ms);
}

static void pass_time(escape_game *game, int64_t span_ms) {
    game->time_ms += span_ms;
    if (!is_playing(game)) {
        return;
    }
    game->played_ms += span_ms;
    if (game->phase == ESCAPE_PHASE_PUZZLE) {
        board_pass_time(&game->board, span_ms, &game->events);
    } else if (game->phase == ESCAPE_PHASE_MOMENT) {
        game->moment_ms = (uint16_t)least(game->moment_ms + span_ms, moment_length_ms(game));
    }
}

escape_result escape_game_advance(escape_game *game, int64_t time_ms) {
    if (game == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    if (time_ms < game->time_ms || time_ms > ESCAPE_TIME_LIMIT_MS) {
        return ESCAPE_TIME_WENT_BACK;
    }
    /* Each deadline is met once and sets no other, so a step of any length is bounded. */
    for (int64_t due_ms = escape_game_deadline(game); due_ms <= time_ms;
         due_ms = escape_game_deadline(game)) {
        pass_time(game, due_ms - game->time_ms);
        game_settle(game);
    }
    pass_time(game, time_ms - game->time_ms);
    return ESCAPE_OK;
}
