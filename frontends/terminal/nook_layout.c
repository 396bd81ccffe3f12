/* Where everything goes in Nook, which takes the whole window. At 80 by 24:
 *
 *     header, with short news     1 row
 *     table or shelf              20 rows, with the panel beside it if there is anything to read
 *     status                      2 rows
 *     keys                        1 row
 */
#include "terminal/terminal.h"

#include "terminal/mosaic.h"

enum {
    STATUS_ROWS = 2,
    NARROW_STATUS_ROWS = 3,
    FULL_COLUMNS = 80,
    PANEL_COLUMNS = 30,
    LEAST_PICTURE_COLUMNS = 20,
    HEADER_LEFT_COLUMNS = 20,
    HEADER_RIGHT_COLUMNS = 27,
    NEWS_COLUMNS = 76
};

static void draw_news_in_box(const char *caption, Rect area, Style style) {
    int width = smaller(NEWS_COLUMNS, area.width - 4);
    int rows = smaller(text_count_lines(caption, width), area.height - 2);
    Rect box = {area.column + (area.width - width - 4) / 2, area.row, width + 4, rows + 2};
    screen_box(box, style);
    screen_paragraph(rect_inside(box, 2, 1), caption, style);
}

/* It covers whatever is least needed: in play the header, and otherwise the status. */
static void draw_news(Terminal *terminal, Rect header, Rect area, Rect status) {
    const escape_event *toast = toasts_current(&terminal->toasts, terminal->now_ms);
    if (toast == NULL) {
        return;
    }
    Style style = {.tone = (uint8_t)toast->tone, .ground = GROUND_PANEL, .is_bold = true};
    Run caption = run_of(toast->caption);
    Rect middle = {header.column + HEADER_LEFT_COLUMNS, header.row,
                   header.width - HEADER_LEFT_COLUMNS - HEADER_RIGHT_COLUMNS, 1};
    int rows = text_count_lines(toast->caption, status.width - 2);
    if (table_is_played(terminal) && run_width(caption) <= header.width) {
        Rect line = run_width(caption) <= middle.width ? middle : header;
        screen_fill(line, " ", style);
        screen_put_centred(line, caption, style);
    } else if (!table_is_played(terminal) && rows <= status.height) {
        status.height = larger(rows, status.height - 1);
        screen_fill(status, " ", style);
        screen_paragraph(rect_inside(status, 1, 0), toast->caption, style);
    } else {
        draw_news_in_box(toast->caption, area, style);
    }
    if (terminal->toasts.count > 1) {
        terminal_want_frame(terminal, FRAME_MS);
    }
}

static void draw_scene(Terminal *terminal, Rect area) {
    Rect picture = area;
    if (view_has_region(view_of(terminal), ESCAPE_REGION_DOCUMENTS)) {
        picture.width -= larger(PANEL_COLUMNS, smaller(area.width / 4, 2 * PANEL_COLUMNS));
    }
    bool has_table = view_table(view_of(terminal)) != NULL;
    if (picture.width < (has_table ? LEAST_PICTURE_COLUMNS : 2 * LEAST_PICTURE_COLUMNS)) {
        layout_draw_list(terminal, area);
        return;
    }
    if (has_table) {
        table_place(terminal, picture);
        table_draw(terminal);
    } else {
        gallery_draw(terminal, picture);
    }
    if (picture.width < area.width) {
        layout_draw_panel(terminal, (Rect){area.column + picture.width, area.row,
                                           area.width - picture.width, area.height});
    }
}

static void draw_status(Terminal *terminal, Rect rect) {
    if (view_has_region(view_of(terminal), ESCAPE_REGION_DOCUMENTS) ||
        terminal->focus.layer >= LAYER_MENU) {
        bars_draw_focus(terminal, rect_row(rect, --rect.height));
    }
    screen_paragraph(rect_inside(rect, 1, 0), view_brief(view_of(terminal)),
                     (Style){.tone = ESCAPE_TONE_PLAIN});
}

void nook_layout_draw(Terminal *terminal) {
    Rect whole = screen_rect();
    whole.width = smaller(whole.width, MOSAIC_COLUMNS);
    whole.height = smaller(whole.height, MOSAIC_ROWS);
    int status_rows = whole.width >= FULL_COLUMNS ? STATUS_ROWS : NARROW_STATUS_ROWS;
    Rect area = {0, 1, whole.width, whole.height - status_rows - 2};
    Rect status = {0, area.row + area.height, whole.width, status_rows};

    draw_scene(terminal, area);
    bars_draw_header(terminal, rect_row(whole, 0));
    layout_draw_overlay(terminal, area);
    photo_prompt_draw(terminal, area);
    draw_status(terminal, status);
    draw_news(terminal, rect_row(whole, 0), area, status);
    scanner_draw(terminal, rect_row(status, status.height - 1));
    bars_draw_keys(terminal, rect_row(whole, whole.height - 1));
}
