/* What the monitor's page asks of the hub. The edge has checked the admin token. Each call answers
 * the caller at once. */
#ifndef SERVER_ROOMS_MONITOR_H
#define SERVER_ROOMS_MONITOR_H

#include "rooms/hub.h"

/* The adviser, the rooms in memory, and if `code` is one of those, that room with the entries of
 * its timeline that come after a number. */
void monitor_show(Hub *hub, Caller *caller, const char *code, int64_t after);

/* The body is an override. A preview tries it on a copy of the game. */
void monitor_override(Hub *hub, Caller *caller, const char *code, const char *body, size_t length,
                      bool is_preview);

/* Asks the model now, if the room might have. */
void monitor_ask(Hub *hub, Caller *caller, const char *code);

#endif
