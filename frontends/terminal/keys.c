/* What each key does. */
#include "terminal/terminal.h"

#include <ctype.h>
#include <curses.h>
#include <limits.h>
#include <string.h>

enum {
    SCROLL_ROWS = 8,
    ROUND_TRIP_LIMIT_MS = 1000,
    MONITOR_KEY = 'D' & 0x1F /* a terminal sends the same with Shift */
};

static escape_point middle_of(const escape_node *node) {
    bool is_on_stage = node != NULL && node->region == ESCAPE_REGION_STAGE;
    return is_on_stage ? (escape_point){(int16_t)(node->x + node->width / 2),
                                        (int16_t)(node->y + node->height / 2)}
                       : (escape_point){ESCAPE_STAGE_SIZE / 2, ESCAPE_STAGE_SIZE / 2};
}

static void focus_moved(Terminal *terminal) {
    const escape_node *node = focused_node(terminal);
    terminal->scroll_follows_focus = true;
    if (node != NULL && node->region == ESCAPE_REGION_STAGE) {
        /* In the corner, the cursor hides nothing that the partner needs to read. */
        driver_move_cursor(terminal->driver,
                           (escape_point){(int16_t)(node->x + 10), (int16_t)(node->y + 10)});
    }
}

void keys_move_focus(Terminal *terminal, Direction direction) {
    /* With no picture on the screen, there is only the order of the list. */
    if (terminal->stage.width == 0 && direction < DIRECTION_NEXT) {
        direction = direction == DIRECTION_UP || direction == DIRECTION_LEFT ? DIRECTION_PREVIOUS
                                                                             : DIRECTION_NEXT;
    }
    focus_move(&terminal->focus, view_of(terminal), direction);
    focus_moved(terminal);
}

/* ---- Fields ----------------------------------------------------------------------------- */

static void submit(Terminal *terminal) {
    Editor typed = terminal->editor;
    editor_close(&terminal->editor);
    driver_apply(terminal->driver,
                 (escape_action){.node = typed.node,
                                 .verb = ESCAPE_VERB_SET,
                                 .value = {.kind = ESCAPE_VALUE_TEXT, .text = typed.text}});
}

/* One of the app's pages may lie over a game, as a dialog. */
static bool is_on_page(const escape_node *field) {
    return field->region == ESCAPE_REGION_MENU ||
           (field->region == ESCAPE_REGION_DIALOG && node_is_apps(field));
}

/* A page's field keeps what was typed in it when the focus leaves. Any other forgets it. */
void keys_leave_field(Terminal *terminal) {
    const escape_node *field = escape_view_find(view_of(terminal), terminal->editor.node);
    if (field != NULL && is_on_page(field) && terminal->editor.is_changed) {
        submit(terminal);
    }
    editor_close(&terminal->editor);
}

void keys_follow_view(Terminal *terminal) {
    const escape_view *view = view_of(terminal);
    const escape_node *focused = focused_node(terminal);
    const Focus *after = &terminal->focus;
    if (terminal->scene != after->scene) {
        toasts_turn_page(&terminal->toasts, uv_now(terminal->loop));
    }
    if (terminal->scene != after->scene || terminal->title_hash != after->title_hash) {
        terminal->scene = after->scene;
        terminal->title_hash = after->title_hash;
        terminal->scroll = 0;
        terminal->shows_log = false;
        /* The ending opens on their photos, though its one button may be out of sight. */
        terminal->scroll_follows_focus =
            escape_view_find(view, "ending") == NULL || escape_view_find(view, "montage") == NULL;
    }

    terminal->shows_qr_code = terminal->shows_qr_code && qr_code_on_offer(terminal) != NULL;

    const escape_node *field = escape_view_find(view, terminal->editor.node);
    if (field == NULL || (field_is_typed_in_place(field) && field != focused)) {
        editor_close(&terminal->editor);
    }
    if (!editor_is_open(&terminal->editor) && focused != NULL && field_is_typed_in_place(focused)) {
        editor_open(&terminal->editor, focused);
    }
    if (escape_view_find(view, terminal->sketch.canvas) == NULL || after->layer != LAYER_PLAY) {
        terminal->sketch.canvas[0] = '\0';
    }
}

static void pick_reply(Terminal *terminal, int step) {
    char id[ESCAPE_ID_SIZE];
    snprintf(id, sizeof id, "app.reply.%d", larger(terminal->reply + step, 1));
    const escape_node *reply = escape_view_find(view_of(terminal), id);
    if (reply != NULL) {
        terminal->reply = larger(terminal->reply + step, 1);
        editor_replace(&terminal->editor, reply->label);
    }
}

static bool has_problem(const Terminal *terminal) {
    return escape_view_find(view_of(terminal), "app.problem") != NULL;
}

/* The focus moves on, unless the page objects to what was typed, or to nothing having been. */
static void finish_on_page(Terminal *terminal) {
    uint32_t page = terminal->focus.title_hash;
    bool had_problem = has_problem(terminal);
    if (terminal->editor.is_changed || terminal->editor.text[0] == '\0') {
        submit(terminal);
    }
    editor_close(&terminal->editor);
    const escape_node *field = focused_node(terminal);
    bool is_refused =
        has_problem(terminal) && (!had_problem || (field != NULL && field->text[0] == '\0'));
    if (terminal->focus.title_hash == page && !is_refused) {
        keys_move_focus(terminal, DIRECTION_NEXT);
    }
}

/* False if the key is left for the page. */
static bool take_while_typing(Terminal *terminal, int key) {
    Edit edit = editor_take(&terminal->editor, key);
    if (edit == EDIT_FULL) {
        terminal_tell(terminal, "No more fits there.");
    }
    if (edit != EDIT_NOT_MINE) {
        return true;
    }
    const escape_node *field = escape_view_find(view_of(terminal), terminal->editor.node);
    if (is_on_page(field)) {
        (key == '\r' ? finish_on_page : keys_leave_field)(terminal);
        return key == '\r';
    }
    if (field->region == ESCAPE_REGION_DIALOG && key != '\r') {
        return false;
    }
    if (key == '\r' && terminal->editor.text[0] != '\0') {
        submit(terminal);
    } else if (key == '\r' || key == KEY_ESCAPE) {
        editor_close(&terminal->editor);
    } else if ((key == KEY_UP || key == KEY_DOWN) && strcmp(field->id, "app.talk") == 0) {
        pick_reply(terminal, key == KEY_UP ? -1 : 1);
    }
    return key != KEY_NPAGE && key != KEY_PPAGE;
}

/* ---- Nodes ------------------------------------------------------------------------------ */

/* A player will try to hold a key down on what is momentary, and that must not make it chatter. */
static bool is_key_repeating(Terminal *terminal, const escape_node *node) {
    if (!node_is_momentary(node) || node_is_trigger(node)) {
        return false;
    }
    uint64_t since_ms = uv_now(terminal->loop) - terminal->flipped_ms;
    terminal->flipped_ms = uv_now(terminal->loop);
    /* The view is a round trip behind the last press. */
    bool is_down = since_ms < ROUND_TRIP_LIMIT_MS ? terminal->is_flipped_down : node->value != 0;
    bool is_repeating = !is_down && since_ms < KEY_REPEAT_MS;
    terminal->is_flipped_down = !is_down && !is_repeating;
    return is_repeating;
}

void keys_activate(Terminal *terminal, const escape_node *node) {
    if (node == NULL || view_is_resting(view_of(terminal), node) ||
        is_key_repeating(terminal, node)) {
        return;
    }
    if (node->role == ESCAPE_ROLE_FIELD && node->verbs != 0) {
        editor_open(&terminal->editor, node);
        terminal->reply = 0;
    } else if (node_can(node, ESCAPE_VERB_DRAW)) {
        sketch_begin(terminal, node);
    } else if (node->verbs != 0 || node->role == ESCAPE_ROLE_BUTTON || node->parent[0] != '\0') {
        /* What it opens is shown where the panel is. */
        if (node->region == ESCAPE_REGION_ALBUM) {
            terminal->focus.panel = NO_PANEL;
        }
        terminal->scroll = node->region == ESCAPE_REGION_STAGE ? 0 : terminal->scroll;
        driver_activate(terminal->driver, node->id);
    }
}

static void set_number(Terminal *terminal, const escape_node *node, uint32_t verb, int number) {
    if (view_is_resting(view_of(terminal), node)) {
        return;
    }
    driver_apply(terminal->driver,
                 (escape_action){.node = node->id,
                                 .verb = verb,
                                 .value = {.kind = ESCAPE_VALUE_INTEGER, .integer = number}});
}

void keys_step(Terminal *terminal, const escape_node *node, int steps) {
    set_number(terminal, node, ESCAPE_VERB_STEP, steps);
}

void keys_set(Terminal *terminal, const escape_node *node, int32_t value) {
    set_number(terminal, node, ESCAPE_VERB_SET, value);
}

void keys_use_tool(Terminal *terminal, const escape_node *tool, escape_point place) {
    if (!node_is(tool, ESCAPE_STATE_FREE)) {
        keys_activate(terminal, tool);
        return;
    }
    driver_apply(terminal->driver,
                 (escape_action){.node = tool->id,
                                 .verb = ESCAPE_VERB_PLACE,
                                 .value = {.kind = ESCAPE_VALUE_POINT, .point = place}});
}

/* In a list, Up and Down are needed for moving, even on a dial. */
static bool is_stepped_by(const Terminal *terminal, const escape_node *node, bool is_vertical) {
    if (node_steps_across(node)) {
        return !is_vertical;
    }
    return node_can(node, ESCAPE_VERB_STEP) && is_vertical == (terminal->stage.width > 0);
}

static void take_arrow(Terminal *terminal, const escape_node *node, Direction direction) {
    bool is_vertical = direction == DIRECTION_UP || direction == DIRECTION_DOWN;
    if (node == NULL) {
        terminal->scroll += direction == DIRECTION_DOWN ? 1 : direction == DIRECTION_UP ? -1 : 0;
    } else if (is_stepped_by(terminal, node, is_vertical)) {
        keys_step(terminal, node,
                  direction == DIRECTION_UP || direction == DIRECTION_RIGHT ? 1 : -1);
    } else {
        keys_move_focus(terminal, direction);
    }
}

/* A digit sets a dial, or goes to the thing that has that number on it. */
static void take_digit(Terminal *terminal, const escape_node *node, int key) {
    if (node != NULL && node_can(node, ESCAPE_VERB_STEP) && node->role != ESCAPE_ROLE_CHOICE) {
        if (node_takes_digits(node)) {
            keys_set(terminal, node, key - '0');
        }
        return;
    }
    const escape_view *view = view_of(terminal);
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *marked = &view->nodes[index];
        if (marked->glyph[0] == key && marked->glyph[1] == '\0' &&
            focus_put(&terminal->focus, view, marked)) {
            focus_moved(terminal);
            return;
        }
    }
}

/* ---- Shortcuts -------------------------------------------------------------------------- */

static void toggle_panel(Terminal *terminal, uint8_t region) {
    Focus *focus = &terminal->focus;
    focus->panel = focus->panel == region ? NO_PANEL : region;
    /* A chat is read from its end. */
    terminal->scroll = focus->panel == ESCAPE_REGION_CHAT ? INT_MAX / 2 : 0;
    terminal->scroll_follows_focus = focus->panel != NO_PANEL;
}

static void toggle_log(Terminal *terminal) {
    terminal->shows_log = !terminal->shows_log;
    terminal->scroll = terminal->shows_log ? INT_MAX / 2 : 0;
    terminal->scroll_follows_focus = !terminal->shows_log;
}

static void go_to_pockets(Terminal *terminal) {
    const escape_view *view = view_of(terminal);
    terminal->focus.panel = NO_PANEL;
    focused_node(terminal);
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = &view->nodes[index];
        if (node->region == ESCAPE_REGION_INVENTORY && focus_put(&terminal->focus, view, node)) {
            focus_moved(terminal);
            return;
        }
    }
    terminal_tell(terminal, "You have nothing in your pockets to use just now.");
}

static bool take_panel_key(Terminal *terminal, int key) {
    if (key == POCKETS_KEY) {
        go_to_pockets(terminal);
    } else if (key == NOTES_KEY || key == ALBUM_KEY) {
        toggle_panel(terminal, key == NOTES_KEY ? ESCAPE_REGION_NOTES : ESCAPE_REGION_ALBUM);
    } else if (key == LOG_KEY) {
        toggle_panel(terminal, ESCAPE_REGION_CHAT);
    } else {
        return false;
    }
    return true;
}

static bool take_node_key(Terminal *terminal, const escape_node *focused, int key) {
    const escape_view *view = view_of(terminal);
    bool is_playing = terminal->focus.layer < LAYER_MENU;
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = &view->nodes[index];
        if (node->key == key && (is_playing || node->role == ESCAPE_ROLE_FIELD ||
                                 node->region == ESCAPE_REGION_DIALOG)) {
            keys_use_tool(terminal, node, middle_of(focused));
            return true;
        }
    }
    return false;
}

static void take_shortcut(Terminal *terminal, const escape_node *focused, int key) {
    bool has_panels = terminal->focus.layer < LAYER_MENU && !view_is_solo(view_of(terminal));
    if ((has_panels && take_panel_key(terminal, key)) || take_node_key(terminal, focused, key)) {
        return;
    }
    if (key == LOG_KEY && escape_view_find(view_of(terminal), "app.talk") != NULL) {
        toggle_log(terminal);
    } else if (isdigit(key)) {
        take_digit(terminal, focused, key);
    } else if (focused != NULL && node_can(focused, ESCAPE_VERB_STEP) &&
               strchr("+=-", key) != NULL) {
        keys_step(terminal, focused, key == '-' ? -1 : 1);
    } else if (focused != NULL && focused->role == ESCAPE_ROLE_FIELD) {
        terminal_tell(terminal, "Press Enter first, to type here.");
    }
}

bool keys_are_in_pockets(Terminal *terminal) {
    const escape_node *node = focused_node(terminal);
    return terminal->focus.layer == LAYER_PLAY && node != NULL &&
           node->region == ESCAPE_REGION_INVENTORY;
}

static void go_back(Terminal *terminal) {
    if (terminal->focus.layer == LAYER_PANEL) {
        toggle_panel(terminal, terminal->focus.panel);
    } else if (keys_are_in_pockets(terminal)) {
        focus_start_again(&terminal->focus);
    } else {
        driver_back(terminal->driver);
    }
}

static void take_command(Terminal *terminal, int key) {
    static const int ARROWS[] = {[DIRECTION_UP] = KEY_UP,
                                 [DIRECTION_DOWN] = KEY_DOWN,
                                 [DIRECTION_LEFT] = KEY_LEFT,
                                 [DIRECTION_RIGHT] = KEY_RIGHT};
    const escape_node *node = focused_node(terminal);
    for (Direction direction = DIRECTION_UP; direction <= DIRECTION_RIGHT; direction++) {
        if (key == ARROWS[direction]) {
            take_arrow(terminal, node, direction);
            return;
        }
    }
    if (key == '\t' || key == KEY_BTAB) {
        keys_move_focus(terminal, key == '\t' ? DIRECTION_NEXT : DIRECTION_PREVIOUS);
    } else if (key == '\r' || key == ' ') {
        if (!trigger_take_key(terminal, node)) {
            keys_activate(terminal, node);
        }
    } else if (key == KEY_ESCAPE) {
        go_back(terminal);
    } else if (key == KEY_NPAGE || key == KEY_PPAGE) {
        terminal->scroll += key == KEY_NPAGE ? SCROLL_ROWS : -SCROLL_ROWS;
        terminal->scroll_follows_focus = false;
    } else if (key == MONITOR_KEY) {
        driver_open_monitor(terminal->driver);
    } else if (key == HELP_KEY) {
        terminal->shows_help = true;
    } else if (key < CHAR_MAX && tolower(key) == QR_CODE_KEY &&
               qr_code_on_offer(terminal) != NULL) {
        terminal->shows_qr_code = true;
    } else if (key > ' ' && key < CHAR_MAX) {
        take_shortcut(terminal, node, tolower(key));
    }
}

/* No key reaches what the log covers. */
static void take_in_log(Terminal *terminal, int key) {
    const escape_node *talk = escape_view_find(view_of(terminal), "app.talk");
    if (key == KEY_UP || key == KEY_DOWN) {
        terminal->scroll += key == KEY_DOWN ? 1 : -1;
    } else if (key == KEY_NPAGE || key == KEY_PPAGE || (talk != NULL && key == talk->key)) {
        take_command(terminal, key);
    } else {
        toggle_log(terminal);
    }
}

void keys_take_command(Terminal *terminal, int key) {
    (terminal->shows_log ? take_in_log : take_command)(terminal, key);
}

void keys_take(Terminal *terminal, int key) {
    key = key == '\n' || key == KEY_ENTER ? '\r' : key;
    if (key == KEY_RESIZE) {
        return;
    }
    if (key == REDRAW_KEY) {
        screen_resize();
    } else if (key == KEY_MOUSE) {
        mouse_take(terminal);
    } else if (terminal->shows_qr_code) {
        qr_code_take_key(terminal, key);
    } else if (terminal->shows_help) {
        terminal->shows_help = false;
    } else if (terminal->sketch.canvas[0] != '\0') {
        sketch_take_key(terminal, key);
    } else if (editor_is_open(&terminal->photo_prompt.editor)) {
        photo_prompt_take_key(terminal, key);
    } else if (editor_is_open(&terminal->editor) ? !take_while_typing(terminal, key)
                                                 : !table_take_key(terminal, key)) {
        keys_take_command(terminal, key);
    }
    keys_follow_view(terminal);
}
