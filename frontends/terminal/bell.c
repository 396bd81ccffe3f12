/* The bell is for what a partner does: coming, knocking, speaking and pointing. */
#include "terminal/bell.h"

#include "app/nodes.h"

#include <stdio.h>

enum {
    QUIET_MS = 2000 /* so that a run of messages rings once */
};

void bell_take_event(Bell *bell, const escape_event *event) {
    bell->is_owed |=
        strcmp(event->name, "player_joined") == 0 || strcmp(event->name, "player_reconnected") == 0;
}

static void follow_view(Bell *bell, const escape_view *view) {
    const char *message = NULL;
    bool has_ping = false;
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = &view->nodes[index];
        if (node_is(node, ESCAPE_STATE_PARTNERS)) {
            message = node->region == ESCAPE_REGION_CHAT ? node->id : message;
            has_ping |= node->role == ESCAPE_ROLE_POINTER && node_is(node, ESCAPE_STATE_GLOWING);
        }
    }
    if (message != NULL && strcmp(message, bell->message) != 0) {
        snprintf(bell->message, sizeof bell->message, "%s", message);
        bell->is_owed = true;
    }
    bool has_visitor = escape_view_find(view, "visitor.admit") != NULL;
    bell->is_owed |= (has_ping && !bell->had_ping) || (has_visitor && !bell->had_visitor);
    bell->had_ping = has_ping;
    bell->had_visitor = has_visitor;
}

bool bell_is_due(Bell *bell, const Driver *driver, uint64_t now_ms) {
    follow_view(bell, driver_view(driver));
    bool is_due = bell->is_owed && now_ms >= bell->quiet_until_ms &&
                  driver_settings(driver)->comforts[COMFORT_BELL] != 0;
    bell->is_owed = false;
    if (is_due) {
        bell->quiet_until_ms = now_ms + QUIET_MS;
    }
    return is_due;
}
