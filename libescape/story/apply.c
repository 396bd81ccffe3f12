/* Applying an action: find its node in the seat's view, and hand it to that node's owner. */
#include "story/state.h"

static escape_result act(escape_game *game, const Move *move) {
    switch ((Owner)move->owner) {
    case OWNER_FLOW:
        return flow_act(game, move);
    case OWNER_PUZZLE:
        return board_act(&game->board, &game->terms, move, &game->events);
    case OWNER_EXPLORING:
        return exploring_act(game, move);
    case OWNER_HINTS:
        return hints_act(game, move);
    case OWNER_ANSWER:
        return answer_act(game, move);
    case OWNER_NOTES:
        return notes_act(game, move);
    case OWNER_MARKERS:
        return markers_act(game, move);
    case OWNER_ALBUM:
        return album_act(game, move);
    case OWNER_PRESENCE:
        return presence_act(game, move);
    }
    return ESCAPE_NO_SUCH_NODE;
}

static escape_result apply_for_seat(escape_game *game, const escape_action *action) {
    if (action->scene != game->scene) {
        return ESCAPE_WRONG_SCENE;
    }
    ViewBuilder search;
    move_begin_search(&search, action);
    game_show(game, (int)action->seat, &search);
    Move move;
    escape_result result = move_read(&search, action, &move);
    return result == ESCAPE_OK ? act(game, &move) : result;
}

escape_result escape_game_apply(escape_game *game, const escape_action *action) {
    escape_result result = game != NULL ? action_check(action) : ESCAPE_BAD_ARGUMENT;
    if (result != ESCAPE_OK) {
        return result;
    }
    result =
        action->seat == ESCAPE_HOST ? presence_apply(game, action) : apply_for_seat(game, action);
    if (result == ESCAPE_OK) {
        game_settle(game);
    }
    return result;
}
