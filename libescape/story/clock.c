/* The Story's time: what runs, what stands still, and what is next due. */
#include "story/master/master.h"

static bool is_playing(const Story *game) {
    return !is_stopped(game) && game->phase != ESCAPE_PHASE_LOBBY &&
           game->phase != ESCAPE_PHASE_ENDED;
}

void story_settle(escape_game *head) {
    Story *game = (Story *)head;
    if (game->phase == ESCAPE_PHASE_PUZZLE) {
        board_settle(&game->board, &game->terms, &game->events);
    }
    master_settle(game);
    flow_settle(game);
    presence_settle(game);
}

int64_t story_deadline(const escape_game *head) {
    const Story *game = (const Story *)head;
    int64_t wait_ms = ESCAPE_NEVER;
    if (is_playing(game)) {
        wait_ms = game->phase == ESCAPE_PHASE_PUZZLE ? board_wait_ms(&game->board, &game->terms)
                                                     : flow_wait_ms(game);
        wait_ms = least(wait_ms, master_wait_ms(game));
    }
    return least(presence_deadline(game),
                 wait_ms == ESCAPE_NEVER ? ESCAPE_NEVER : game->head.time_ms + wait_ms);
}

void story_pass_time(escape_game *head, int64_t span_ms) {
    Story *game = (Story *)head;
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
