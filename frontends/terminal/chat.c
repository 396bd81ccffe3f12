/* News and chat. The latest is under the stage; what has scrolled off goes on in the panel. */
#include "terminal/terminal.h"

enum {
    LEAST_EARLIER_ROWS = 4
};

/* Lists the messages before node `end`, and leaves each line pointing at its message. */
static void list_messages(Terminal *terminal, int width, Ground ground, const escape_node *end) {
    const escape_view *view = view_of(terminal);
    Listing *listing = &terminal->listing;
    listing_begin(listing, width, ground, false);
    for (uint32_t index = 0; index < view->node_count && &view->nodes[index] != end; index++) {
        const escape_node *node = &view->nodes[index];
        if (node->region == ESCAPE_REGION_CHAT && node->role == ESCAPE_ROLE_TEXT) {
            listing_add_node(listing, node);
        }
    }
}

/* Draws the listing's last lines at the foot of the rectangle. Where they do not all fit, it
 * starts with a whole message if it can. Gives the first line that it drew. */
static int draw_last_lines(const Listing *listing, Rect rect) {
    int first = larger(listing->count - rect.height, 0);
    for (int whole = first; whole < listing->count; whole++) {
        if (listing->lines[whole].number == 0) {
            first = whole;
            break;
        }
    }
    for (int index = first; index < listing->count; index++) {
        const Line *line = &listing->lines[index];
        screen_print(rect.column, rect.row + rect.height - listing->count + index, line->text,
                     rect.width, line->style);
    }
    return first;
}

static void draw_earlier(Terminal *terminal, const escape_node *first_shown) {
    Rect rect = terminal->spare_panel;
    list_messages(terminal, rect.width, GROUND_PANEL, first_shown);
    if (rect.height < LEAST_EARLIER_ROWS || terminal->listing.count == 0) {
        return;
    }
    int first = draw_last_lines(&terminal->listing,
                                (Rect){rect.column, rect.row + 2, rect.width, rect.height - 2});
    screen_print(rect.column, rect.row + rect.height - (terminal->listing.count - first) - 1,
                 "Earlier (l for all)", rect.width,
                 (Style){.tone = ESCAPE_TONE_MUTED, .ground = GROUND_PANEL});
}

void chat_draw(Terminal *terminal, Rect rect) {
    const escape_event *toast = toasts_current(&terminal->toasts, terminal->now_ms);
    if (toast != NULL) {
        int rows = screen_paragraph(rect, toast->caption,
                                    (Style){.tone = (uint8_t)toast->tone, .is_bold = true});
        rect.row += rows;
        rect.height -= rows;
        terminal->is_animated |= terminal->toasts.count > 1;
    }
    const Listing *listing = &terminal->listing;
    list_messages(terminal, rect.width, GROUND_ROOM, NULL);
    int first = draw_last_lines(listing, rect);
    bool starts_whole = first < listing->count && listing->lines[first].number == 0;
    draw_earlier(terminal, starts_whole ? listing->lines[first].node : NULL);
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
    if (count == 0) {
        return;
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
        mouse_expect(terminal, row, replies[index]->id, 0);
    }
}
