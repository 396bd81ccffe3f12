/* The game's two layouts, and its header and brief. */
#include "sdl/screen/screen.h"

#include "sdl/stage/stage.h"

enum {
    DRAWER_LEAST_REMS = 16
};

static float draw_role(Desk *desk, const escape_node *node, Area area) {
    Colour colour = colour_of_tone(node->tone);
    float icon = roundf(rems(desk, 1.1F));
    area.height = rems(desk, 1.3F);
    gallery_draw_icon(desk->canvas, node->art,
                      area_about(area_centre(cut_left(&area, icon)), icon, icon), colour);
    cut_left(&area, rems(desk, 0.3F));
    Type type = {rems(desk, desk->is_wide ? 0.95F : 0.82F), colour,
                 .style = TEXT_BOLD | TEXT_CAPITALS};
    text_draw_within(desk->canvas, node->label, type, area);
    return area.height + (desk->is_wide ? rems(desk, 0.15F) : 0);
}

float brief_draw(const Flow *flow, const escape_node *first, Area area) {
    Desk *desk = flow->desk;
    float size = within(desk->screen.height * 0.021F, rems(desk, 0.96F), rems(desk, 1.05F));
    Type type = {desk->is_wide ? size : rems(desk, 0.94F), CREAM, .leading = 1.2F};
    float top = area.y;
    FOR_EACH_IN(node, view_of(desk), first->region) {
        area.y += node->role == ESCAPE_ROLE_HEADING
                      ? draw_role(desk, node, area)
                      : text_draw(desk->canvas, node->label, type, area);
    }
    return area.y - top;
}

static float write_header(const Flow *flow, const escape_node *title, Area area) {
    Desk *desk = flow->desk;
    float size =
        desk->is_wide ? fminf(rems(desk, 1.9F), desk->screen.height * 0.04F) : rems(desk, 1.35F);
    Type type = {desk->canvas->is_dyslexic ? rems(desk, 1.2F) : size, BRIGHT_GOLD,
                 .style = TEXT_HAND, .leading = 1.1F};
    float height = text_draw(desk->canvas, title->label, type, area);
    height += desk->is_wide ? rems(desk, 0.3F) : 0;
    Area row = {area.x, area.y + height, area.width, rems(desk, 1.3F)};
    FOR_EACH_IN(node, view_of(desk), ESCAPE_REGION_HEADER) {
        if (node != title && row.width > rems(desk, 2)) {
            cut_left(&row, control_fact(desk, node, row) + rems(desk, 0.6F));
        }
    }
    return height + row.height;
}

static void draw_header(const Flow *flow, Area *column) {
    Desk *desk = flow->desk;
    const escape_node *title = view_first_in(view_of(desk), ESCAPE_REGION_HEADER);
    if (title == NULL) {
        return;
    }
    Size padding = desk->is_wide ? (Size){rems(desk, 0.9F), rems(desk, 0.58F)} : (Size){0, 0};
    float height = flow_measure(write_header, flow, title, column->width - 2 * padding.width);
    Area area = cut_top(column, roundf(height + 2 * padding.height));
    if (desk->is_wide) {
        part_panel(desk, area, PANEL);
    }
    write_header(flow, title, area_inset(area, padding.width, padding.height));
    cut_top(column, flow->gap);
}

/* A new brief is shown from its top. */
static Key reading_key(const Desk *desk) {
    Key key = key_with_number(key_of("reading"), view_of(desk)->scene);
    FOR_EACH_IN(node, view_of(desk), ESCAPE_REGION_BRIEF) {
        key = key_with_text(key, node->label);
    }
    return key;
}

static void draw_reading(Desk *desk, Area column) {
    float gap = rems(desk, 0.4F);
    Flow flow = {desk, ESCAPE_REGION_DOCUMENTS, roundf(gap), .is_boxed = desk->is_wide,
                 .has_brief = true};
    desk->targets.part = PART_POCKETS;
    number_pad_draw(desk, &column);
    pockets_draw(desk, &column);
    desk->targets.part = PART_READING;
    draw_header(&flow, &column);
    flow_draw(&flow, SCROLLER_READING, reading_key(desk), column);
}

static void draw_between_columns(Desk *desk) {
    float tall = desk->screen.height;
    float padding = roundf(fminf(rems(desk, 1), tall * 0.016F));
    Area room = area_inset(desk->screen, padding, padding);
    float gap = roundf(tall * 0.026F);
    float stage = fminf(tall * 0.94F, room.width - 2 * (rems(desk, 19) + gap));
    float side = roundf((room.width - stage) / 2 - gap);
    Area left = cut_left(&room, side);
    Area right = cut_right(&room, side);
    float width = roundf(fminf(side, rems(desk, 24)));

    stage_draw(desk, area_inset(room, gap, 0));
    draw_reading(desk, cut_right(&left, width));
    right = cut_left(&right, width);
    toolbar_draw(desk, &right);
    if (desk_has_drawer_column(desk)) {
        drawer_draw(desk, right);
    }
}

static void draw_beside_column(Desk *desk) {
    Area stage = desk->screen;
    Area column =
        cut_right(&stage, roundf(within(stage.width * 0.38F, points(desk, 270), rems(desk, 26))));
    stage_draw(desk, stage);
    desk->targets.part = PART_READING;
    targets_add(desk, column, COMMAND_NOTHING, 0, "");
    canvas_fill(desk->canvas, column, PANEL);
    column = area_inset(column, roundf(rems(desk, 0.5F)), roundf(rems(desk, 0.4F)));
    toolbar_draw(desk, &column);
    if (desk->drawer == DRAWER_SHUT) {
        draw_reading(desk, column);
        return;
    }
    /* What is being talked about stays in sight, above the drawer. */
    Flow clues = {desk, ESCAPE_REGION_DOCUMENTS, .gap = roundf(rems(desk, 0.4F))};
    float spare = column.height - fmaxf(column.height / 2, rems(desk, DRAWER_LEAST_REMS));
    if (spare > touch_size(desk)) {
        desk->targets.part = PART_READING;
        flow_draw(&clues, SCROLLER_READING, key_with_text(reading_key(desk), "clues"),
                  cut_top(&column, roundf(fminf(flow_height(&clues, column.width), spare))));
        cut_top(&column, clues.gap);
    }
    drawer_draw(desk, column);
}

void game_draw(Desk *desk) {
    (desk->is_wide ? draw_between_columns : draw_beside_column)(desk);
}
