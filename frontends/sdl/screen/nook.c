/* The layout round a table: a bar along the top, and a column at the right if there is anything to
 * read. No size here depends on what the brief says, so the table keeps its place. */
#include "sdl/screen/screen.h"

enum {
    ONE_ROW_REMS = 66, /* the title, the brief and every tool, side by side */
    TITLE_REMS = 13,
    TOOL_PLACES = 8
};

static const float LEAST_BRIEF_SHARE = 0.7F;

typedef struct Places {
    Area bar;
    Area title;
    Area brief;
    Area tools;
    Area column;
    Area table;
} Places;

static Places places_for(const Desk *desk) {
    Area rest = desk->screen;
    float row = tool_height(desk) + 2 * roundf(rems(desk, 0.15F));
    bool has_one_row = rest.width >= rems(desk, ONE_ROW_REMS);
    Places places = {.bar = cut_top(&rest, row + (has_one_row ? 0 : roundf(rems(desk, 1.6F))))};
    Area line = area_inset(places.bar, roundf(rems(desk, 0.3F)), 0);
    if (!has_one_row) {
        places.brief = cut_bottom(&line, line.height - row);
        places.brief = area_moved(places.brief, 0, -roundf(rems(desk, 0.15F)));
    }
    cut_left(&line, roundf(rems(desk, 0.6F)));
    float pitch = fmaxf(fminf(rems(desk, 3.1F), line.width / 14), touch_size(desk));
    places.tools =
        area_inset(cut_right(&line, roundf(pitch) * TOOL_PLACES), 0, (row - tool_height(desk)) / 2);
    places.title = has_one_row ? cut_left(&line, rems(desk, TITLE_REMS)) : line;
    places.brief = has_one_row ? line : places.brief;
    if (view_has_region(view_of(desk), ESCAPE_REGION_DOCUMENTS)) {
        float width = within(rest.width * 0.32F, points(desk, 270), rems(desk, 23));
        places.column = cut_right(&rest, roundf(width));
    }
    places.table = rest;
    return places;
}

bool nook_is_shown(const Desk *desk) {
    return view_table(view_of(desk)) != NULL && !view_has_region(view_of(desk), ESCAPE_REGION_MENU);
}

Area nook_table_area(const Desk *desk) {
    return nook_is_shown(desk) ? places_for(desk).table : (Area){0};
}

static void draw_title(Desk *desk, Area area) {
    const escape_node *title = view_first_in(view_of(desk), ESCAPE_REGION_HEADER);
    if (title == NULL) {
        return;
    }
    Type type = {rems(desk, desk->canvas->is_dyslexic ? 1.15F : 1.4F), BRIGHT_GOLD,
                 TEXT_HAND | TEXT_ONE_LINE, .leading = 1.1F};
    float width = text_measure(desk->canvas, title->label, type, ANY_WIDTH).width;
    type.size *= within((area.width - points(desk, 2)) / fmaxf(width, 1), 0.7F, 1);
    Area facts = {0};
    if (view_next_in(view_of(desk), title) != NULL) {
        area = area_inset(area, 0, rems(desk, 0.15F));
        facts = cut_bottom(&area, rems(desk, 1.2F));
    }
    text_draw_within(desk->canvas, title->label, type, area);
    FOR_EACH_IN(node, view_of(desk), ESCAPE_REGION_HEADER) {
        if (node != title && facts.width > rems(desk, 2)) {
            cut_left(&facts, control_fact(desk, node, facts) + rems(desk, 0.8F));
        }
    }
}

static void draw_brief(Desk *desk, Area area) {
    const escape_node *brief = view_first_in(view_of(desk), ESCAPE_REGION_BRIEF);
    if (brief == NULL) {
        return;
    }
    Type type = {rems(desk, 1.06F), CREAM, TEXT_CENTRED, .leading = 1.1F};
    while (text_measure(desk->canvas, brief->label, type, area.width).height > area.height &&
           type.size > rems(desk, LEAST_BRIEF_SHARE)) {
        type.size -= points(desk, 1);
    }
    text_draw_within(desk->canvas, brief->label, type, area);
}

static void draw_column(Desk *desk, Area column) {
    Flow flow = {desk, ESCAPE_REGION_DOCUMENTS, .gap = roundf(rems(desk, 0.5F))};
    desk->targets.part = PART_READING;
    targets_add(desk, column, COMMAND_NOTHING, 0, "");
    canvas_fill(desk->canvas, column, PANEL);
    canvas_fill(desk->canvas, cut_left(&column, points(desk, 1)), LINE);
    flow_draw(&flow, SCROLLER_READING, key_with_number(key_of("nook"), view_of(desk)->scene),
              area_inset(column, roundf(rems(desk, 0.8F)), roundf(rems(desk, 0.8F))));
}

void nook_draw(Desk *desk) {
    Places places = places_for(desk);
    desk->staging.frame = places.table;
    table_draw(desk);
    if (!area_is_empty(places.column)) {
        draw_column(desk, places.column);
    }
    canvas_fill(desk->canvas, places.bar, PANEL);
    canvas_fill(desk->canvas, cut_bottom(&places.bar, points(desk, 1)), LINE);
    draw_title(desk, places.title);
    draw_brief(desk, places.brief);
    toolbar_draw_row(desk, places.tools, places.tools.width / TOOL_PLACES);
}
