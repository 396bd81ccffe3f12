/* The header, the line about the focus, and the key help. */
#include "terminal/terminal.h"

#include <stdio.h>
#include <string.h>

enum {
    WORDING_BYTES = 1024,
    GAUGE_DOT_LIMIT = 12
};

static const Style BAR = {.tone = ESCAPE_TONE_MUTED, .ground = GROUND_PANEL};

static Style on_bar(uint8_t tone, bool is_bold) {
    return (Style){.tone = tone, .ground = GROUND_PANEL, .is_bold = is_bold};
}

/* ---- Header ----------------------------------------------------------------------------- */

static void word_header_node(const Terminal *terminal, const escape_node *node, char *wording) {
    escape_pose pose;
    escape_node_pose(node, driver_time_ms(terminal->driver), &pose);
    if (node->role == ESCAPE_ROLE_CLOCK) {
        snprintf(wording, WORDING_BYTES, "%d:%02d", pose.value / 60, pose.value % 60);
    } else if (node->role == ESCAPE_ROLE_GAUGE) {
        char *end = wording;
        *end = '\0';
        for (int dot = 0; dot < smaller(node->maximum, GAUGE_DOT_LIMIT); dot++) {
            end = stpcpy(end, dot < pose.value ? "●" : "○");
        }
    } else {
        snprintf(wording, WORDING_BYTES, "%s", node->label);
    }
}

void bars_draw_header(Terminal *terminal, Rect line) {
    const escape_view *view = view_of(terminal);
    char wording[WORDING_BYTES];
    int left = line.column;
    int right = line.column + line.width;
    screen_fill(line, " ", BAR);

    const escape_node *role = escape_view_find(view, "role");
    if (role != NULL) {
        snprintf(wording, sizeof wording, " You: %s ", role->label);
        left += screen_print(left, line.row, wording, line.width,
                             (Style){.tone = role->tone, .is_bold = true, .is_inverse = true});
    }
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = &view->nodes[index];
        if (node->region == ESCAPE_REGION_HEADER && node->role == ESCAPE_ROLE_HEADING) {
            left += 1 + screen_print(left + 1, line.row, node->label, right - left - 1,
                                     on_bar(ESCAPE_TONE_PAPER, true));
        }
    }
    for (uint32_t index = view->node_count; index-- > 0;) {
        const escape_node *node = &view->nodes[index];
        if (node->region != ESCAPE_REGION_HEADER || node->role == ESCAPE_ROLE_HEADING) {
            continue;
        }
        word_header_node(terminal, node, wording);
        right -= run_width(run_of(wording)) + 2;
        if (right >= left) {
            screen_print(right + 1, line.row, wording, line.width, on_bar(node->tone, false));
        }
    }
}

/* ---- The focus -------------------------------------------------------------------------- */

static void word_keys_for(const Terminal *terminal, const escape_node *node, char *wording) {
    const char *activation = app_name_activation(view_of(terminal), node);
    wording[0] = '\0';
    if (node_can(node, ESCAPE_VERB_STEP) && node->role == ESCAPE_ROLE_DIAL) {
        snprintf(wording, WORDING_BYTES, "↑↓ or 0-9: turn  ←→: move on");
    } else if (node_can(node, ESCAPE_VERB_STEP) && node_steps_across(node) &&
               node->region == ESCAPE_REGION_STAGE) {
        snprintf(wording, WORDING_BYTES, "←→: change  ↑↓: move on");
    } else if (node->role == ESCAPE_ROLE_CHOICE && node->region == ESCAPE_REGION_DOCUMENTS) {
        snprintf(wording, WORDING_BYTES, "←→: change");
    } else if (activation != NULL && node_is_trigger(node)) {
        snprintf(wording, WORDING_BYTES, "Enter or Space, at the right moment");
    } else if (activation != NULL) {
        snprintf(wording, WORDING_BYTES, "Enter: %s", activation);
    }
}

static void word_focus(const Terminal *terminal, const escape_node *node, char *wording) {
    const escape_node *carried = view_carried(view_of(terminal));
    bool explains = node->text[0] != '\0' && !node_is(node, ESCAPE_STATE_COSTLY);
    if (carried != NULL && node_is(node, ESCAPE_STATE_TARGET)) {
        snprintf(wording, WORDING_BYTES, "%s → %s%s%s", carried->label, node->label,
                 explains && node->role == ESCAPE_ROLE_SLOT ? ". " : "",
                 explains && node->role == ESCAPE_ROLE_SLOT ? node->text : "");
    } else {
        snprintf(wording, WORDING_BYTES, "%s%s%s", node->label, explains ? ": " : "",
                 explains ? node->text : "");
    }
}

void bars_draw_focus(Terminal *terminal, Rect line) {
    const escape_node *node = focused_node(terminal);
    if (terminal->focus.layer >= LAYER_MENU) {
        bool explains = node != NULL && !terminal->shows_log &&
                        !node_is(node, ESCAPE_STATE_COSTLY) &&
                        (node->role == ESCAPE_ROLE_BUTTON || node->role == ESCAPE_ROLE_TOGGLE);
        screen_put_centred(line, run_of(explains ? node->text : ""),
                           (Style){.tone = ESCAPE_TONE_MUTED});
        return;
    }
    screen_fill(line, " ", BAR);
    if (terminal->sketch.canvas[0] != '\0') {
        screen_print(line.column + 1, line.row,
                     terminal->sketch.point_count > 0
                         ? "Drawing. Arrows move, Enter lifts the pen."
                         : "Arrows move the @, Enter puts it down, Esc stops drawing.",
                     line.width - 1, on_bar(ESCAPE_TONE_AMBER, true));
        return;
    }
    if (node == NULL) {
        return;
    }
    char keys[WORDING_BYTES];
    char wording[WORDING_BYTES];
    word_keys_for(terminal, node, keys);
    word_focus(terminal, node, wording);
    int used = screen_print(line.column, line.row, "▸ ", 2, on_bar(ESCAPE_TONE_GOLD, true));
    used += screen_print(line.column + used, line.row, wording, line.width - used,
                         on_bar(ESCAPE_TONE_PAPER, true));
    int keys_width = run_width(run_of(keys)) + 1;
    if (used + keys_width < line.width && !editor_is_open(&terminal->editor)) {
        screen_print(line.column + line.width - keys_width, line.row, keys, keys_width,
                     on_bar(ESCAPE_TONE_GOLD, false));
    }
}

/* ---- Keys ------------------------------------------------------------------------------- */

/* Draws one key's help if it fits, and takes its space off the line. */
static void draw_key(Terminal *terminal, Rect *line, int key, const char *name,
                     const char *meaning) {
    char letter[] = {(char)key, '\0'};
    name = name != NULL ? name : letter;
    int width = run_width(run_of(name)) + run_width(run_of(meaning)) + 2;
    if (width > line->width) {
        return;
    }
    int used =
        1 + screen_print(line->column + 1, line->row, name, width, on_bar(ESCAPE_TONE_GOLD, true));
    screen_print(line->column + used + 1, line->row, meaning, width, BAR);
    mouse_expect(terminal, (Rect){line->column, line->row, width, 1}, "", key);
    line->column += width + 1;
    line->width -= width + 1;
}

static void draw_tool(Terminal *terminal, Rect *line, char key) {
    const escape_view *view = view_of(terminal);
    for (uint32_t index = 0; index < view->node_count; index++) {
        if (view->nodes[index].key == key && view->nodes[index].region != ESCAPE_REGION_STAGE) {
            draw_key(terminal, line, key, NULL, view->nodes[index].label);
        }
    }
}

/* Where there is nobody to talk to, its letter may be something else's. */
static void draw_talk_key(Terminal *terminal, Rect *line) {
    const escape_node *talk = escape_view_find(view_of(terminal), "app.talk");
    if (talk != NULL) {
        draw_tool(terminal, line, talk->key);
    }
}

static void draw_play_keys(Terminal *terminal, Rect line) {
    bool is_in_panel = terminal->focus.layer == LAYER_PANEL || keys_are_in_pockets(terminal) ||
                       escape_view_find(view_of(terminal), "canvas") != NULL;
    bool is_carrying = terminal->focus.layer == LAYER_CARRYING;
    if (terminal->unread_count > 0) {
        char unread[WORDING_BYTES];
        snprintf(unread, sizeof unread, " %d unread: press l ", terminal->unread_count);
        int width =
            screen_print(line.column, line.row, unread, line.width,
                         (Style){.tone = ESCAPE_TONE_TEAL, .is_bold = true, .is_inverse = true});
        mouse_expect(terminal, (Rect){line.column, line.row, width, 1}, "", LOG_KEY);
        line.column += width;
        line.width -= width;
    }
    draw_key(terminal, &line, 0, "←↑↓→", "Move");
    draw_talk_key(terminal, &line);
    draw_key(terminal, &line, HELP_KEY, NULL, "All keys");
    draw_key(terminal, &line, KEY_ESCAPE, "Esc",
             is_in_panel   ? "Back"
             : is_carrying ? "Put down"
                           : "Menu");
    if (view_is_solo(view_of(terminal))) {
        const escape_node *pause = escape_view_find(view_of(terminal), "tools.pause");
        if (pause != NULL && pause->verbs != 0) {
            draw_tool(terminal, &line, pause->key);
        }
        return;
    }
    draw_tool(terminal, &line, 'a');
    draw_tool(terminal, &line, 'h');
    draw_key(terminal, &line, LOG_KEY, NULL, "Chat log");
    draw_key(terminal, &line, NOTES_KEY, NULL, "Notes");
    draw_tool(terminal, &line, 'g');
    draw_tool(terminal, &line, 'c');
    draw_key(terminal, &line, ALBUM_KEY, NULL, "Album");
}

static void draw_table_keys(Terminal *terminal, Rect line) {
    bool has_piece = node_is(view_table(view_of(terminal)), ESCAPE_STATE_SELECTED);
    if (escape_view_find(view_of(terminal), "tools.stray") != NULL) {
        draw_tool(terminal, &line, 'b');
    }
    draw_key(terminal, &line, HELP_KEY, NULL, "Keys");
    draw_key(terminal, &line, KEY_ESCAPE, "Esc", has_piece ? "Drop" : "Menu");
    for (const char *key = "ohptuy"; *key != '\0'; key++) {
        draw_tool(terminal, &line, *key);
    }
    draw_key(terminal, &line, '/', NULL, "Command");
    draw_key(terminal, &line, '+', NULL, "Zoom in");
    draw_key(terminal, &line, '-', NULL, "Zoom out");
}

static void draw_prompt(Terminal *terminal, Rect line, const escape_node *field) {
    static const char KEYS[] = " Enter, or Esc ";
    Style style = {.tone = ESCAPE_TONE_PLAIN, .ground = GROUND_FOCUS};
    int used = 1 + screen_print(line.column + 1, line.row, field->label, line.width / 2,
                                on_bar(ESCAPE_TONE_ROSE, true));
    used += screen_print(line.column + used, line.row, ": ", 2, on_bar(ESCAPE_TONE_ROSE, true));
    int keys_width = line.width - used > 3 * (int)strlen(KEYS) ? (int)strlen(KEYS) : 0;
    screen_print(line.column + line.width - keys_width, line.row, KEYS, keys_width, BAR);
    editor_draw(&terminal->editor,
                (Rect){line.column + used, line.row, line.width - used - keys_width, 1}, style);
}

void bars_draw_keys(Terminal *terminal, Rect line) {
    const escape_node *field = escape_view_find(view_of(terminal), terminal->editor.node);
    const escape_node *focused = focused_node(terminal);
    screen_fill(line, " ", BAR);
    if (terminal->shows_help) {
        draw_key(terminal, &line, KEY_ESCAPE, "Any key", "Close");
    } else if (scanner_is_running(terminal) && (field == NULL || field_is_typed_in_place(field))) {
        draw_key(terminal, &line, 0, "Space or Enter", "Choose what is lit");
        draw_key(terminal, &line, 0, "Other keys", "Hold the scanning still");
    } else if (editor_is_open(&terminal->photo_prompt.editor)) {
        draw_key(terminal, &line, '\t', "Tab", "Complete the name");
        draw_key(terminal, &line, '\r', "Enter", "Open");
        draw_key(terminal, &line, KEY_ESCAPE, "Esc", "Back");
    } else if (field != NULL && !field_is_typed_in_place(field)) {
        draw_prompt(terminal, line, field);
    } else if (terminal->shows_log) {
        draw_key(terminal, &line, 0, "↑↓", "Scroll");
        draw_talk_key(terminal, &line);
        draw_key(terminal, &line, KEY_ESCAPE, "Esc", "Back");
    } else if (table_is_played(terminal)) {
        draw_table_keys(terminal, line);
    } else if (terminal->focus.layer < LAYER_MENU) {
        draw_play_keys(terminal, line);
    } else {
        draw_key(terminal, &line, 0, "↑↓", "Move");
        if (focused != NULL && focused->role == ESCAPE_ROLE_CHOICE) {
            draw_key(terminal, &line, 0, "←→", "Change");
        }
        draw_key(terminal, &line, '\r', "Enter", field != NULL ? "Done typing" : "Choose");
        draw_talk_key(terminal, &line);
        if (escape_view_find(view_of(terminal), "app.talk") != NULL && field == NULL) {
            draw_key(terminal, &line, LOG_KEY, NULL, "Chat log");
        }
        if (qr_code_on_offer(terminal) != NULL) {
            draw_key(terminal, &line, QR_CODE_KEY, NULL, "QR code");
        }
        bool opens_menu = escape_view_find(view_of(terminal), "app.menu") != NULL &&
                          terminal->focus.layer == LAYER_MENU;
        draw_key(terminal, &line, KEY_ESCAPE, "Esc", opens_menu ? "Menu" : "Back");
    }
}
