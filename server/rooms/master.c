/* Spelling the game master's actions, and fetching its report. */
#include "rooms/master.h"

static escape_action action_for(const escape_game *game, const char *node, escape_value value) {
    escape_status status = {.size = sizeof status};
    escape_game_status(game, &status);
    return (escape_action){.size = sizeof(escape_action),
                           .seat = ESCAPE_HOST,
                           .scene = status.scene,
                           .verb = ESCAPE_VERB_SET,
                           .node = node,
                           .value = value};
}

escape_action master_number_action(const escape_game *game, const char *node, int32_t number) {
    return action_for(game, node, (escape_value){.kind = ESCAPE_VALUE_INTEGER, .integer = number});
}

escape_action master_text_action(const escape_game *game, const char *node, const char *text) {
    return action_for(game, node, (escape_value){.kind = ESCAPE_VALUE_TEXT, .text = text});
}

bool master_report(const escape_game *game, escape_master_report *report) {
    report->size = sizeof *report;
    return escape_master_status(game, report) == ESCAPE_OK;
}
