/* Speaking to a game's master, as escape/master.h describes. */
#ifndef SERVER_ROOMS_MASTER_H
#define SERVER_ROOMS_MASTER_H

#include <escape/master.h>

#include <stdbool.h>

/* The host's actions, in the game's present scene. Each points to the text that it is given. */
escape_action master_number_action(const escape_game *game, const char *node, int32_t number);
escape_action master_text_action(const escape_game *game, const char *node, const char *text);

/* False for a game that has no master. */
bool master_report(const escape_game *game, escape_master_report *report);

#endif
