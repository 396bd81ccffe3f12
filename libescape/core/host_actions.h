/* The actions that a game's host makes. Each points to the text that it is given. */
#ifndef CORE_HOST_ACTIONS_H
#define CORE_HOST_ACTIONS_H

#include <escape/game.h>

#include <stdbool.h>

escape_action host_sets_name(uint32_t seat, const char *name);
escape_action host_sets_presence(uint32_t seat, bool is_present);
escape_action host_sets_extended_timing(bool is_extended);
escape_action host_sets_visitor(const char *name);

#endif
