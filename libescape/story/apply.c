/* Handing a move to the owner of the node that it was made on. */
#include "story/master/master.h"

static escape_result hand_over(Story *game, const Move *move) {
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
    case OWNER_MASTER:
        return master_act(game, move);
    }
    return ESCAPE_NO_SUCH_NODE;
}

escape_result story_act(escape_game *head, const Move *move) {
    Story *game = (Story *)head;
    escape_result result = hand_over(game, move);
    if (result == ESCAPE_OK) {
        watch_move(game, move->seat);
    }
    return result;
}
