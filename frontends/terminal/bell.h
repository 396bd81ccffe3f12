/* When to ring for a player who may be looking at another window. */
#ifndef TERMINAL_BELL_H
#define TERMINAL_BELL_H

#include "common/driver.h"

/* What of the partner's was in the last view. */
typedef struct Bell {
    char message[ESCAPE_ID_SIZE];
    bool had_ping;
    bool had_visitor;
    bool is_owed;
    uint64_t quiet_until_ms;
} Bell;

void bell_take_event(Bell *bell, const escape_event *event);

/* Follows the view. True once for any news since the last call, if the player wants a bell. */
bool bell_is_due(Bell *bell, const Driver *driver, uint64_t now_ms);

#endif
