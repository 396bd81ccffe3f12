/* The actions that the server makes as a game's host. Each points to the text that it is given. */
#ifndef SERVER_ROOMS_HOST_ACTIONS_H
#define SERVER_ROOMS_HOST_ACTIONS_H

#include <escape/game.h>

#include <stdbool.h>

escape_action host_sets_name(uint32_t seat, const char *name);
escape_action host_sets_presence(uint32_t seat, bool is_present);
escape_action host_sets_visitor(const char *name);

#endif
