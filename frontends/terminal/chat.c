/* News and chat. A few rows are all that there is, so what the partner said comes first: under the
 * stage, then in whatever the panel leaves empty, and whatever still does not fit is counted. */
#include "terminal/terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEAST_EARLIER_ROWS = 5,
    READ_AFTER_MS = 2000,
    MESSAGE_BYTES = ESCAPE_NAME_BYTES + ESCAPE_TEXT_BYTES + 8
};

static const char CUT_SHORT[] = "… (l for all)";

typedef struct Message {
    const escape_node *node;
    char text[MESSAGE_BYTES];
} Message;

/* The messages of this scene that have yet to be drawn in this frame, oldest first. */
typedef struct Backlog {
    Message messages[ESCAPE_CHAT_MESSAGES];
    int count;
} Backlog;

static bool is_message(const escape_node *node) {
    return node->region == ESCAPE_REGION_CHAT && node->role == ESCAPE_ROLE_TEXT;
}

static Reading *reading_of(Terminal *terminal, const escape_node *node) {
    const char *dot = strrchr(node->id, '.');
    unsigned long number = dot != NULL ? strtoul(dot + 1, NULL, 10) : 0;
    Reading *reading = &terminal->readings[number % ESCAPE_CHAT_MESSAGES];
    if (reading->number != number || reading->length != strlen(node->text)) {
        *reading = (Reading){.number = number,
                             .length = strlen(node->text),
                             .scene = view_of(terminal)->scene,
                             .is_read = !node_is(node, ESCAPE_STATE_PARTNERS)};
    }
    return reading;
}

static void note_shown(Terminal *terminal, const escape_node *node) {
    Reading *reading = reading_of(terminal, node);
    if (reading->shown_in_frame + 1 != terminal->frame_number) {
        reading->shown_since_ms = terminal->now_ms;
    }
    reading->shown_in_frame = terminal->frame_number;
    reading->is_read |= terminal->now_ms - reading->shown_since_ms >= READ_AFTER_MS;
}

static void gather(Terminal *terminal, Backlog *backlog) {
    const escape_view *view = view_of(terminal);
    backlog->count = 0;
    for (uint32_t index = 0; index < view->node_count && backlog->count < ESCAPE_CHAT_MESSAGES;
         index++) {
        const escape_node *node = &view->nodes[index];
        if (!is_message(node)) {
            continue;
        }
        Reading *reading = reading_of(terminal, node);
        reading->is_read |= terminal->focus.panel == ESCAPE_REGION_CHAT || terminal->shows_log;
        /* What was said as the last scene ended may not have been seen. */
        if (reading->scene == view->scene ||
            (reading->scene + 1 == view->scene && !reading->is_read)) {
            Message *message = &backlog->messages[backlog->count++];
            message->node = node;
            snprintf(message->text, sizeof message->text, "%s: %s", node->label, node->text);
        }
    }
}

static int newest_of(const Backlog *backlog, bool is_partners) {
    int index = backlog->count - 1;
    while (index >= 0 &&
           node_is(backlog->messages[index].node, ESCAPE_STATE_PARTNERS) != is_partners) {
        index--;
    }
    return index;
}

/* Gives a message up to `limit` more of the rows that it wants, and returns how many. */
static int grant(const Backlog *backlog, int index, int width, int limit, int *rows) {
    if (index < 0) {
        return 0;
    }
    int granted =
        smaller(text_count_lines(backlog->messages[index].text, width) - rows[index], limit);
    rows[index] += granted;
    return granted;
}

/* The partner's latest comes first, and leaves one row for an answer to it. Older messages follow
 * from the newest back, for as long as they fit whole. */
static void share_rows(const Backlog *backlog, Rect rect, int *rows) {
    int theirs = newest_of(backlog, true);
    int ours = newest_of(backlog, false);
    int spare = rect.height;
    if (ours > theirs) {
        spare -= grant(backlog, ours, rect.width, spare > 1, rows);
    }
    spare -= grant(backlog, theirs, rect.width, spare, rows);
    for (int index = backlog->count - 1; index >= 0; index--) {
        int wanted = text_count_lines(backlog->messages[index].text, rect.width) - rows[index];
        if (wanted <= spare || index == ours) {
            spare -= grant(backlog, index, rect.width, spare, rows);
        } else if (index < theirs || index < ours) {
            break;
        }
    }
}

/* Whether it was drawn whole. */
static bool draw_message(const Message *message, Rect rect, Ground ground) {
    Style style = {.tone = message->node->tone, .ground = (uint8_t)ground};
    screen_paragraph(rect, message->text, style);
    if (text_count_lines(message->text, rect.width) <= rect.height) {
        return true;
    }
    int width = smaller(run_width(run_of(CUT_SHORT)), rect.width);
    screen_print(rect.column + rect.width - width, rect.row + rect.height - 1, CUT_SHORT, width,
                 style);
    return false;
}

/* Draws at the foot of the rectangle, and gives the rows that it took. Only the partner's
 * messages that were not drawn whole stay in the backlog. */
static int draw_backlog(Terminal *terminal, Backlog *backlog, Rect rect, Ground ground) {
    int rows[ESCAPE_CHAT_MESSAGES] = {0};
    share_rows(backlog, rect, rows);
    int total = 0;
    for (int index = 0; index < backlog->count; index++) {
        total += rows[index];
    }
    rect.row += rect.height - total;
    int kept = 0;
    for (int index = 0; index < backlog->count; index++) {
        const Message *message = &backlog->messages[index];
        rect.height = rows[index];
        if (rows[index] > 0 && draw_message(message, rect, ground)) {
            note_shown(terminal, message->node);
        } else if (node_is(message->node, ESCAPE_STATE_PARTNERS)) {
            backlog->messages[kept++] = *message;
        }
        rect.row += rows[index];
    }
    backlog->count = kept;
    return total;
}

static void draw_in_panel(Terminal *terminal, Backlog *backlog) {
    Rect rect = terminal->spare_panel;
    if (rect.height < LEAST_EARLIER_ROWS || backlog->count == 0) {
        return;
    }
    Rect below_title = {rect.column, rect.row + 2, rect.width, rect.height - 2};
    int rows = draw_backlog(terminal, backlog, below_title, GROUND_PANEL);
    screen_print(rect.column, rect.row + rect.height - rows - 1, "More from the chat", rect.width,
                 (Style){.tone = ESCAPE_TONE_MUTED, .ground = GROUND_PANEL});
}

/* What the two roles mean fills the silence. */
static void draw_role(const Terminal *terminal, Rect rect) {
    const escape_node *role = escape_view_find(view_of(terminal), "role");
    bool is_in_panel = escape_view_find(view_of(terminal), "roles") != NULL;
    if (role != NULL && !is_in_panel && terminal->focus.layer < LAYER_MENU) {
        screen_paragraph(rect, role->text, (Style){.tone = ESCAPE_TONE_MUTED});
    }
}

void chat_draw(Terminal *terminal, Rect rect) {
    const escape_event *toast = toasts_current(&terminal->toasts, terminal->now_ms);
    if (toast != NULL) {
        int rows = screen_paragraph(rect, toast->caption,
                                    (Style){.tone = (uint8_t)toast->tone, .is_bold = true});
        rect.row += rows;
        rect.height -= rows;
        if (terminal->toasts.count > 1) {
            terminal_want_frame(terminal, FRAME_MS);
        }
    }
    Backlog backlog;
    gather(terminal, &backlog);
    if (draw_backlog(terminal, &backlog, rect, GROUND_ROOM) == 0 && toast == NULL) {
        draw_role(terminal, rect);
    }
    draw_in_panel(terminal, &backlog);
    terminal->unread_count = 0;
    for (int index = 0; index < backlog.count; index++) {
        terminal->unread_count += !reading_of(terminal, backlog.messages[index].node)->is_read;
    }
}

bool chat_has_replies(const Terminal *terminal) {
    return strcmp(terminal->editor.node, "app.talk") == 0 &&
           escape_view_find(view_of(terminal), "app.reply.1") != NULL;
}

/* The sentences on offer, above the line that is being typed. */
void chat_draw_replies(Terminal *terminal, Rect area) {
    const escape_view *view = view_of(terminal);
    const escape_node *replies[BOT_REPLY_LIMIT];
    int count = 0;
    for (uint32_t index = 0; index < view->node_count && count < BOT_REPLY_LIMIT; index++) {
        const escape_node *node = &view->nodes[index];
        if (node->region == ESCAPE_REGION_CHAT && node->role == ESCAPE_ROLE_BUTTON) {
            replies[count++] = node;
        }
    }
    Rect box = {area.column, area.row + area.height - count - 2, smaller(area.width, STAGE_COLUMNS),
                count + 2};
    Style frame = {.tone = ESCAPE_TONE_ROSE, .ground = GROUND_PANEL};
    screen_box(box, frame);
    screen_print(box.column + 2, box.row, " Type, or pick with ↑↓ ", box.width - 4, frame);
    for (int index = 0; index < count; index++) {
        bool is_picked = terminal->reply == index + 1;
        Style style = {.tone = ESCAPE_TONE_PAPER,
                       .ground = is_picked ? GROUND_FOCUS : GROUND_PANEL};
        Rect row = rect_row(rect_inside(box, 1, 1), index);
        screen_fill(row, " ", style);
        screen_print(row.column, row.row, is_picked ? "▸" : " ", 1, style);
        screen_print(row.column + 2, row.row, replies[index]->label, row.width - 2, style);
        if (run_width(run_of(replies[index]->label)) > row.width - 2) {
            screen_print(row.column + row.width - 1, row.row, "…", 1, style);
        }
        mouse_expect(terminal, row, replies[index]->id, 0);
    }
}
