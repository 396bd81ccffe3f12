/* Where everything goes. At 80 by 24:
 *
 *     header      1 row
 *     brief       2 rows
 *     stage       50 by 16, with the panel beside it
 *     focus       1 row
 *     news, chat  3 rows
 *     keys        1 row
 *
 * A larger window gives more to the panel and the chat. A smaller one lists the stage as text.
 */
#include "terminal/terminal.h"

#include "terminal/painting.h"

#include <string.h>

enum {
    FULL_COLUMNS = 80,
    FULL_ROWS = 24,
    WIDEST = 104,
    TALLEST = 34,
    LEAST_COLUMNS = 28,
    LEAST_ROWS = 8,
    PAGE_COLUMNS = 68,
    PAINTED_PAGE_COLUMNS = 90, /* with the painting */
    PAINTING_GAP = 2,
    DIALOG_COLUMNS = 68,
    TALK_ROWS = 3
};

static void add_region(Terminal *terminal, uint8_t region) {
    const escape_view *view = view_of(terminal);
    terminal->listing.shows_keys = driver_is_in_nook(terminal->driver);
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = &view->nodes[index];
        bool is_reply = region == ESCAPE_REGION_CHAT && node->role == ESCAPE_ROLE_BUTTON;
        bool is_backdrop = region == ESCAPE_REGION_STAGE && node_is(node, ESCAPE_STATE_SCENERY) &&
                           node->role != ESCAPE_ROLE_GAUGE;
        if (node->region == region && !is_reply && !is_backdrop && !montage_add(terminal, node)) {
            terminal->listing.time_ms = driver_time_ms(terminal->driver);
            listing_add_node(&terminal->listing, node);
            if (node->role == ESCAPE_ROLE_GAUGE &&
                node_is_moving(node, terminal->listing.time_ms)) {
                terminal_want_frame(terminal, FRAME_MS);
            }
        }
    }
}

static void add_panel(Terminal *terminal, uint8_t panel) {
    static const struct {
        const char *title;
        const char *if_empty;
    } PANELS[ESCAPE_REGION_COUNT] = {
        [ESCAPE_REGION_NOTES] = {"Notes", ""},
        [ESCAPE_REGION_ALBUM] = {"Album", "No photos yet. Press c to take one."},
        [ESCAPE_REGION_CHAT] = {"Chat", "Nothing has been said yet. Press t to talk."},
    };
    Listing *listing = &terminal->listing;
    listing_add_heading(listing, PANELS[panel].title);
    int count = listing->count;
    add_region(terminal, panel);
    listing_add_text(listing, listing->count == count ? PANELS[panel].if_empty : "",
                     ESCAPE_TONE_MUTED);
}

/* ---- Flowing text ----------------------------------------------------------------------- */

static void draw_line(Terminal *terminal, const Line *line, Rect row) {
    Style style = line->style;
    bool has_focus = line->node != NULL && line->node == lit_node(terminal);
    Sprite sprite;
    switch (line->kind) {
    case LINE_TEXT:
        screen_print(row.column + line->indent, row.row, line->text, row.width - line->indent,
                     style);
        return;
    case LINE_CENTRED:
        screen_put_centred(row, run_of(line->text), style);
        return;
    case LINE_PICTURE:
        if (line->node != NULL && sprite_find(line->node->art, &sprite)) {
            sprite_draw_row(&sprite, line->number, row.column + (row.width - sprite.width) / 2,
                            row.row, style);
        }
        return;
    case LINE_MONTAGE:
        montage_draw_row(terminal, line, row);
        return;
    default:
        break;
    }
    if (has_focus) {
        style.ground = GROUND_FOCUS;
        style.is_bold = true;
        screen_fill(row, " ", style);
        screen_print(row.column, row.row, line->number == 0 ? "▸" : "", 1, style);
    }
    int used = 2 + screen_print(row.column + 2, row.row, line->text, row.width - 2, style);
    if (line->kind == LINE_EDITOR) {
        const Editor *prompt = &terminal->photo_prompt.editor;
        style.ground = GROUND_FOCUS;
        editor_draw(editor_is_open(prompt) ? prompt : &terminal->editor,
                    (Rect){row.column + used, row.row, row.width - used, 1}, style);
    } else if (terminal->listing.shows_keys && line->node != NULL && line->number == 0) {
        style.tone = ESCAPE_TONE_GOLD;
        screen_print(row.column + row.width - 2, row.row, (char[]){line->node->key, '\0'}, 1,
                     style);
    }
    mouse_expect(terminal, row, line->node != NULL ? line->node->id : "", 0);
    const char *arrow = strstr(line->text, "◂");
    if (arrow != NULL && line->node != NULL && node_can(line->node, ESCAPE_VERB_STEP)) {
        int column = 2 + run_width((Run){line->text, (size_t)(arrow - line->text)});
        mouse_expect_back_arrow(terminal, row.column + column, row.row, line->node->id);
    }
}

static int scrolled_to(Terminal *terminal, int height) {
    const Listing *listing = &terminal->listing;
    const escape_node *focused = focused_node(terminal);
    int scroll = terminal->scroll;
    for (int index = 0; index < listing->count && terminal->scroll_follows_focus; index++) {
        if (focused != NULL && listing->lines[index].node == focused) {
            scroll = larger(smaller(scroll, index), index - height + 1);
        }
    }
    return larger(smaller(scroll, listing->count - height), 0);
}

/* Only the topmost listing scrolls. */
static void draw_listing(Terminal *terminal, Rect rect, bool is_topmost) {
    const Listing *listing = &terminal->listing;
    bool overflows = listing->count > rect.height;
    int height = overflows ? rect.height - 1 : rect.height;
    int scroll = 0;
    if (is_topmost) {
        terminal->scroll = scroll = scrolled_to(terminal, height);
    }
    for (int row = 0; row < height && scroll + row < listing->count; row++) {
        draw_line(terminal, &listing->lines[scroll + row], rect_row(rect, row));
    }
    if (overflows) {
        bool has_more = scroll + height < listing->count;
        screen_put_centred(rect_row(rect, height),
                           run_of(!has_more    ? "▲ PgUp for more"
                                  : scroll > 0 ? "▲ PgUp  ▼ PgDn"
                                               : "▼ PgDn for more"),
                           (Style){.tone = ESCAPE_TONE_AMBER, .ground = (uint8_t)listing->ground});
    }
}

static Rect centred_in(Rect outer, int width, int height) {
    width = smaller(width, outer.width);
    height = smaller(height, outer.height);
    return (Rect){outer.column + (outer.width - width) / 2, outer.row + (outer.height - height) / 2,
                  width, height};
}

void layout_draw_boxed(Terminal *terminal, Rect area) {
    Listing *listing = &terminal->listing;
    Rect box = centred_in(area, listing->width + 4, listing->count + 2);
    terminal->hit_count = 0;
    screen_box(box, (Style){.tone = ESCAPE_TONE_GOLD, .ground = GROUND_PANEL});
    draw_listing(terminal, rect_inside(box, 2, 1), true);
}

/* A link that is broken over two lines is hard to copy. */
static int widened_for_link(const Terminal *terminal, int width) {
    const escape_node *link = qr_code_on_offer(terminal);
    return larger(width, link != NULL ? run_width(run_of(link->text)) : 0);
}

void layout_draw_overlay(Terminal *terminal, Rect area) {
    int width = smaller(widened_for_link(terminal, DIALOG_COLUMNS - 4), area.width - 4);
    listing_begin(&terminal->listing, width, GROUND_PANEL, true);
    if (terminal->shows_help) {
        listing_add_heading(&terminal->listing, "Keys");
        listing_add_text(&terminal->listing, help_text(terminal), ESCAPE_TONE_PAPER);
    } else if (terminal->shows_log) {
        terminal->listing.is_page = false;
        add_panel(terminal, ESCAPE_REGION_CHAT);
    } else {
        terminal->listing.edited = terminal->editor.node;
        add_region(terminal, ESCAPE_REGION_DIALOG);
    }
    if (terminal->listing.count > 0) {
        layout_draw_boxed(terminal, area);
    }
}

/* ---- Pages ------------------------------------------------------------------------------ */

static void fill_page(Terminal *terminal, int width, bool skips_pictures) {
    listing_begin(&terminal->listing, width, GROUND_ROOM, true);
    terminal->listing.skips_pictures = skips_pictures;
    terminal->listing.edited = terminal->editor.node;
    add_region(terminal, ESCAPE_REGION_MENU);
}

/* A link and a row of photos each need the whole width. */
static bool find_painting(const Terminal *terminal, Rect area, Sprite *painting) {
    bool is_found = false;
    int photo_count = 0;
    FOR_EACH_IN(node, view_of(terminal), ESCAPE_REGION_MENU) {
        is_found = is_found || (node->role == ESCAPE_ROLE_IMAGE && painting_find(node, painting));
        photo_count += node->role == ESCAPE_ROLE_IMAGE && node->media[0] != '\0';
    }
    return is_found && photo_count <= 1 && qr_code_on_offer(terminal) == NULL &&
           area.width >= FULL_COLUMNS && area.height >= PAINTING_ROWS;
}

/* Gives what is left for the words. */
static Rect draw_painting(const Sprite *painting, Rect area) {
    Rect spread = centred_in(area, smaller(PAINTED_PAGE_COLUMNS, area.width - 2), area.height);
    int taken = PAINTING_COLUMNS + PAINTING_GAP;
    painting_draw(painting, spread.column, area.row + (area.height - PAINTING_ROWS) / 2);
    return (Rect){spread.column + taken, area.row, spread.width - taken, area.height};
}

static void draw_page(Terminal *terminal, Rect area) {
    Sprite painting;
    bool is_painted = find_painting(terminal, area, &painting);
    int width = smaller(widened_for_link(terminal, PAGE_COLUMNS), area.width - 2);
    Rect page = is_painted ? draw_painting(&painting, area) : centred_in(area, width, area.height);
    fill_page(terminal, page.width, is_painted);
    if (terminal->listing.count > area.height) {
        fill_page(terminal, page.width, true);
    }
    /* A page that grows, as a story does, should not move what has been read. */
    int margin =
        larger(smaller(area.height - terminal->listing.count, area.height - PAINTING_ROWS), 0) / 2;
    page.row += margin;
    page.height -= margin;
    draw_listing(terminal, page, terminal->focus.layer == LAYER_MENU && !terminal->shows_log);
}

/* ---- Play ------------------------------------------------------------------------------- */

static void fill_panel(Terminal *terminal) {
    Listing *listing = &terminal->listing;
    if (terminal->focus.panel != NO_PANEL) {
        add_panel(terminal, terminal->focus.panel);
        return;
    }
    add_region(terminal, ESCAPE_REGION_DOCUMENTS);
    if (view_has_region(view_of(terminal), ESCAPE_REGION_INVENTORY)) {
        listing_add_heading(listing, "Pockets (i)");
        add_region(terminal, ESCAPE_REGION_INVENTORY);
    }
}

void layout_draw_panel(Terminal *terminal, Rect panel) {
    screen_fill(panel, " ", (Style){.ground = GROUND_PANEL});
    screen_fill((Rect){panel.column, panel.row, 1, panel.height}, screen_has_grounds() ? " " : "│",
                (Style){.tone = ESCAPE_TONE_WOOD, .ground = GROUND_PANEL});
    panel.column++;
    panel.width--;
    listing_begin(&terminal->listing, panel.width, GROUND_PANEL, false);
    fill_panel(terminal);
    draw_listing(terminal, panel, terminal->focus.layer < LAYER_MENU);
    if (terminal->focus.layer < LAYER_MENU && terminal->focus.panel != ESCAPE_REGION_CHAT &&
        !terminal->shows_help) {
        int used = terminal->listing.count;
        terminal->spare_panel =
            (Rect){panel.column, panel.row + used, panel.width, panel.height - used};
    }
}

static void draw_stage_and_panel(Terminal *terminal, Rect area) {
    const char *brief = view_brief(view_of(terminal));
    Rect above = {area.column, area.row, area.width, area.height - STAGE_ROWS};
    Rect inset = rect_inside(above, 1, 0);
    screen_paragraph(text_count_lines(brief, inset.width) <= above.height ? inset : above, brief,
                     (Style){.tone = ESCAPE_TONE_PLAIN});

    terminal->stage = (Rect){area.column, area.row + above.height, STAGE_COLUMNS, STAGE_ROWS};
    stage_draw(terminal);

    layout_draw_panel(terminal, (Rect){area.column + STAGE_COLUMNS, terminal->stage.row,
                                       area.width - STAGE_COLUMNS, STAGE_ROWS});
}

void layout_draw_list(Terminal *terminal, Rect area) {
    listing_begin(&terminal->listing, area.width, GROUND_ROOM, false);
    listing_add_text(&terminal->listing, view_brief(view_of(terminal)), ESCAPE_TONE_PLAIN);
    fill_panel(terminal);
    if (terminal->focus.panel == NO_PANEL && view_table(view_of(terminal)) == NULL) {
        listing_add_heading(&terminal->listing, "In front of you (80 by 24 shows the picture)");
        add_region(terminal, ESCAPE_REGION_STAGE);
    }
    draw_listing(terminal, area, terminal->focus.layer < LAYER_MENU);
}

static void draw_flourish(Terminal *terminal, Rect area) {
    bool has_stars = flourish_draw_stars(&terminal->flourish, area, terminal->now_ms);
    if (flourish_draw_tint(&terminal->flourish, terminal->stage, terminal->now_ms) || has_stars) {
        terminal_want_frame(terminal, FRAME_MS);
    }
}

void layout_draw(Terminal *terminal) {
    const escape_view *view = view_of(terminal);
    Rect whole = centred_in(screen_rect(), WIDEST, TALLEST);
    terminal->hit_count = 0;
    terminal->stage = (Rect){0};
    terminal->spare_panel = (Rect){0};
    terminal->table.rect = (Rect){0};
    if (whole.width < LEAST_COLUMNS || whole.height < LEAST_ROWS) {
        screen_paragraph(whole, "Make the window larger.", (Style){.tone = ESCAPE_TONE_AMBER});
        return;
    }
    if (terminal->shows_qr_code) {
        qr_code_draw(terminal, qr_code_on_offer(terminal));
        return;
    }
    bool is_full = whole.width >= FULL_COLUMNS && whole.height >= FULL_ROWS;
    bool is_page = view_has_region(view, ESCAPE_REGION_MENU);
    if (driver_is_in_nook(terminal->driver) && !is_page) {
        nook_layout_draw(terminal);
        return;
    }
    bool has_talk = escape_view_find(view, "app.talk") != NULL;
    int spare_rows = whole.height - FULL_ROWS;
    int talk_rows = is_full ? TALK_ROWS + spare_rows - (spare_rows > 0) : 2;
    if (is_page && (!has_talk || !view_has_region(view, ESCAPE_REGION_CHAT))) {
        talk_rows = 1;
    }
    int top = is_page ? 0 : 1;
    Rect area = {whole.column, whole.row + top, whole.width, whole.height - top - talk_rows - 2};

    if (is_page) {
        draw_page(terminal, area);
    } else {
        bars_draw_header(terminal, rect_row(whole, 0));
        (is_full ? draw_stage_and_panel : layout_draw_list)(terminal, area);
    }
    draw_flourish(terminal, is_page ? area : terminal->stage);
    layout_draw_overlay(terminal, area);
    photo_prompt_draw(terminal, area);
    if (chat_has_replies(terminal)) {
        chat_draw_replies(terminal, area);
    }
    int below = area.row + area.height;
    bars_draw_focus(terminal, (Rect){whole.column, below, whole.width, 1});
    scanner_draw(terminal, (Rect){whole.column, below, whole.width, 1});
    chat_draw(terminal, (Rect){whole.column + 1, below + 1, whole.width - 2, talk_rows});
    bars_draw_keys(terminal, rect_row(whole, whole.height - 1));
}
