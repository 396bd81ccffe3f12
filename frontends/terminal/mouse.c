/* Clicking, dragging and the wheel, against what the last frame drew. */
#include "terminal/terminal.h"

#include <curses.h>
#include <string.h>

enum {
    WHEEL_ROWS = 2
};

void mouse_expect(Terminal *terminal, Rect rect, const char *id, int key) {
    if (terminal->hit_count < HIT_LIMIT) {
        Hit *hit = &terminal->hits[terminal->hit_count++];
        *hit = (Hit){.rect = rect, .key = key};
        snprintf(hit->id, sizeof hit->id, "%s", id);
    }
}

/* The frontmost thing there; an empty one if there is none. */
static Hit hit_at(const Terminal *terminal, int column, int row) {
    for (int index = terminal->hit_count - 1; index >= 0; index--) {
        if (rect_holds(terminal->hits[index].rect, column, row)) {
            return terminal->hits[index];
        }
    }
    return (Hit){.key = 0};
}

static void press(Terminal *terminal, const Hit *hit, const MEVENT *event) {
    if (hit->key != 0 || terminal->shows_help || terminal->shows_qr_code) {
        keys_take(terminal, hit->key);
        return;
    }
    keys_leave_field(terminal);
    const escape_node *node = escape_view_find(view_of(terminal), hit->id);
    if (node == NULL) {
        return;
    }
    if (node->region == ESCAPE_REGION_STAGE) {
        terminal->focus.panel = NO_PANEL;
        focused_node(terminal);
    }
    focus_put(&terminal->focus, view_of(terminal), node);
    if (node_can(node, ESCAPE_VERB_DRAW)) {
        sketch_begin(terminal, node);
        sketch_move(terminal, event->x - terminal->stage.column, event->y - terminal->stage.row);
        sketch_set_pen(terminal, true);
    } else if (node_can(node, ESCAPE_VERB_STEP) && node->region == ESCAPE_REGION_STAGE) {
        keys_step(terminal, node, 2 * (event->y - hit->rect.row) < hit->rect.height ? 1 : -1);
    } else {
        keys_activate(terminal, node);
        const escape_node *carried = view_carried(view_of(terminal));
        snprintf(terminal->dragged, sizeof terminal->dragged, "%s",
                 carried != NULL ? carried->id : "");
    }
}

/* Letting go over another node ends a drag. Letting go where it began leaves the piece in hand. */
static void release(Terminal *terminal, const Hit *hit) {
    if (terminal->sketch.canvas[0] != '\0') {
        sketch_take_key(terminal, KEY_ESCAPE);
    } else if (terminal->dragged[0] != '\0' && strcmp(hit->id, terminal->dragged) != 0) {
        keys_activate(terminal, escape_view_find(view_of(terminal), hit->id));
    }
    terminal->dragged[0] = '\0';
}

static void turn_wheel(Terminal *terminal, const Hit *hit, int steps) {
    const escape_node *node = escape_view_find(view_of(terminal), hit->id);
    if (node != NULL && node_can(node, ESCAPE_VERB_STEP)) {
        keys_step(terminal, node, steps);
    } else {
        terminal->scroll -= steps * WHEEL_ROWS;
        terminal->scroll_follows_focus = false;
    }
}

void mouse_take(Terminal *terminal) {
    MEVENT event;
    if (getmouse(&event) != OK) {
        return;
    }
    Hit hit = hit_at(terminal, event.x, event.y);
    int column = event.x - terminal->stage.column;
    int row = event.y - terminal->stage.row;
    const escape_node *ping = escape_view_find(view_of(terminal), "app.ping");
    if ((event.bstate & BUTTON1_PRESSED) != 0) {
        press(terminal, &hit, &event);
    } else if ((event.bstate & BUTTON1_RELEASED) != 0) {
        release(terminal, &hit);
    } else if ((event.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED)) != 0) {
        turn_wheel(terminal, &hit, (event.bstate & BUTTON4_PRESSED) != 0 ? 1 : -1);
    } else if ((event.bstate & BUTTON3_PRESSED) != 0 && ping != NULL &&
               rect_holds(terminal->stage, event.x, event.y)) {
        keys_use_tool(terminal, ping, stage_point_at(column, row));
    } else if (terminal->sketch.canvas[0] != '\0' && terminal->sketch.point_count > 0) {
        sketch_move(terminal, column, row);
    }
}
