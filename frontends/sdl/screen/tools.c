/* What is at hand: the tools, the pockets and the number pad. */
#include "sdl/screen/screen.h"

enum {
    TOOLS_TO_A_ROW = 6,
    NUMBERS_TO_A_ROW = 5,
    NUMBER_LIMIT = 20
};

typedef struct Tool {
    const char *icon;
    const char *label;
    bool is_on;
    bool is_glowing;
} Tool;

static void draw_tool(Desk *desk, const Target *target, Tool tool) {
    Canvas *canvas = desk->canvas;
    Area area = target->area;
    Colour colour = tool.is_on ? BRIGHT_GOLD : PARCHMENT;
    part_hover(desk, target);
    if (tool.is_on) {
        shape_plate(canvas, area,
                    (Plate){colour_thinned(BRIGHT_GOLD, 0.16F), .corner = corner_of(desk)},
                    (Manner){0});
    }
    if (tool.is_glowing) {
        Light light = {colour_thinned(AMBER, 0.45F), colour_thinned(AMBER, 0.22F), 0.5F};
        shape_light(canvas, area, light, (Manner){0});
        colour = CREAM;
    }
    Spot centre = area_centre(area);
    part_icon(desk, tool.icon, (Spot){centre.x, centre.y - rems(desk, 0.45F)},
              target->is_stop ? colour : colour_thinned(colour, 0.35F));
    Type type = {rems(desk, 0.76F), colour, .style = TEXT_CENTRED | TEXT_ONE_LINE};
    float width = text_measure(canvas, tool.label, type, ANY_WIDTH).width;
    type.size *= within((area.width - points(desk, 3)) / width, 0.7F, 1);
    text_draw(canvas, tool.label, type, area_moved(area, 0, area.height / 2 + rems(desk, 0.25F)));
}

static bool is_tool(const escape_node *node) {
    return node->role != ESCAPE_ROLE_FIELD && !is_same_id(node->id, "app.pass");
}

/* Tools come and go at the left, and the rest keep their places. */
static Area place_of_tool(Area bar, float height, int from_last) {
    int column = from_last % TOOLS_TO_A_ROW + 1;
    int row = from_last / TOOLS_TO_A_ROW;
    float width = bar.width / TOOLS_TO_A_ROW;
    return (Area){area_right(bar) - (float)column * width, bar.y + (float)row * height, width,
                  height};
}

static void draw_drawer_tool(Desk *desk, Drawer drawer, Area area) {
    bool is_open = desk->drawer == drawer;
    int unread = drawer == DRAWER_CHAT ? desk->feedback.unread_count : 0;
    const char *label = DRAWERS[drawer].label;
    draw_tool(desk, targets_add(desk, area, COMMAND_FLIP_DRAWER, (int)drawer, label),
              (Tool){DRAWERS[drawer].icon, label, is_open, unread > 0});
    part_badge(desk, (Spot){area_centre(area).x + rems(desk, 0.45F), area.y}, unread);
}

/* Passing is half of every turn, so it has a whole button. */
static void draw_pass(Desk *desk, Area *column) {
    const escape_node *pass = node_of(desk, "app.pass");
    if (pass == NULL) {
        return;
    }
    Area area = (desk->is_wide ? cut_top : cut_bottom)(column, touch_size(desk));
    (desk->is_wide ? cut_top : cut_bottom)(column, roundf(rems(desk, 0.4F)));
    shape_plate(desk->canvas, area, (Plate){PANEL, .corner = corner_of(desk)}, (Manner){0});
    control_plate(desk, pass, targets_add_node(desk, area, COMMAND_TAKE_TOOL, pass));
    part_icon(desk, pass->art, area_centre(cut_left(&area, area.height)), BRIGHT_GOLD);
    area.width -= area.height;
    Type type = {rems(desk, 1.14F), BRIGHT_GOLD, .style = TEXT_CENTRED | TEXT_ONE_LINE};
    text_draw_within(desk->canvas, pass->label, type, area);
}

static int count_tools(const Desk *desk) {
    int count = 0;
    FOR_EACH_IN(node, view_of(desk), ESCAPE_REGION_TOOLBAR) {
        count += is_tool(node);
    }
    return count;
}

static void draw_node_tool(Desk *desk, const escape_node *node, Area area) {
    bool is_on = is_same_id(desk->aiming, node->id) || node_is(node, ESCAPE_STATE_SELECTED);
    draw_tool(desk, targets_add_node(desk, area, COMMAND_TAKE_TOOL, node),
              (Tool){node->art, node->label, is_on, node_is(node, ESCAPE_STATE_GLOWING)});
}

float tool_height(const Desk *desk) {
    return roundf(fmaxf(points(desk, 48), rems(desk, 2.7F)));
}

void toolbar_draw_row(Desk *desk, Area row, float pitch) {
    desk->targets.part = PART_TOOLS;
    row = cut_right(&row, (float)count_tools(desk) * pitch);
    FOR_EACH_IN(node, view_of(desk), ESCAPE_REGION_TOOLBAR) {
        if (is_tool(node)) {
            draw_node_tool(desk, node, cut_left(&row, pitch));
        }
    }
}

void toolbar_draw(Desk *desk, Area *column) {
    int count = count_tools(desk);
    bool has_drawers = !desk->is_wide && !desk_is_solo(desk);
    int rows = (count + TOOLS_TO_A_ROW - 1) / TOOLS_TO_A_ROW + has_drawers;
    float height = tool_height(desk);
    float padding = desk->is_wide ? roundf(rems(desk, 0.25F)) : 0;
    Area bar = (desk->is_wide ? cut_top : cut_bottom)(column, (float)rows * height + 2 * padding);
    (desk->is_wide ? cut_top : cut_bottom)(column, roundf(rems(desk, 0.4F)));
    desk->targets.part = PART_TOOLS;
    /* No more tools will come to a game for one, so no room is kept for them. */
    Area ground = bar;
    if (desk_is_solo(desk) && count < TOOLS_TO_A_ROW) {
        cut_left(&ground, roundf((bar.width - 2 * padding) / TOOLS_TO_A_ROW *
                                 (float)(TOOLS_TO_A_ROW - count)));
    }
    part_panel(desk, ground, PANEL);
    bar = area_inset(bar, padding, padding);

    Area drawers = cut_top(&bar, has_drawers ? height : 0);
    for (int drawer = 0; has_drawers && drawer < DRAWER_COUNT; drawer++) {
        draw_drawer_tool(desk, (Drawer)drawer, cut_left(&drawers, bar.width / DRAWER_COUNT));
    }
    FOR_EACH_IN(node, view_of(desk), ESCAPE_REGION_TOOLBAR) {
        if (is_tool(node)) {
            draw_node_tool(desk, node, place_of_tool(bar, height, --count));
        }
    }
    draw_pass(desk, column);
}

/* Takes a panel from the foot of the column, and gives its inside. */
static Area take_panel(Desk *desk, Area *column, float height) {
    float padding = desk->is_wide ? roundf(rems(desk, 0.5F)) : 0;
    Area area = cut_bottom(column, roundf(height) + 2 * padding);
    cut_bottom(column, roundf(rems(desk, 0.5F)));
    if (desk->is_wide) {
        part_panel(desk, area, PANEL);
    }
    return area_inset(area, padding, padding);
}

void number_pad_draw(Desk *desk, Area *column) {
    const escape_node *dial = desk_chosen_dial(desk, false);
    if (dial == NULL) {
        return;
    }
    int count = (int)clamp((int64_t)dial->maximum - dial->minimum + 1, 1, NUMBER_LIMIT);
    int rows = (count + NUMBERS_TO_A_ROW - 1) / NUMBERS_TO_A_ROW;
    float gap = points(desk, 3);
    Size pitch = {.height = touch_size(desk) + gap};
    Area pad = take_panel(desk, column, (float)rows * pitch.height - gap);
    pitch.width = (pad.width + gap) / (NUMBERS_TO_A_ROW + 1);

    Area chooser = {pad.x, pad.y, pitch.width - gap, pad.height};
    part_key(desk, targets_add(desk, chooser, COMMAND_NEXT_DIAL, 0, "Next dial"), "", 1, false);
    Type type = {rems(desk, 0.9F), BRIGHT_GOLD, .style = TEXT_CENTRED, .leading = 1};
    text_draw_within(desk->canvas, dial->label, type, cut_top(&chooser, chooser.height * 0.55F));
    part_icon(desk, "icon_right", (Spot){area_centre(chooser).x, chooser.y + rems(desk, 0.5F)},
              BRIGHT_GOLD);
    for (int index = 0; index < count; index++) {
        int row = index / NUMBERS_TO_A_ROW;
        Area area = {pad.x + (float)(index % NUMBERS_TO_A_ROW + 1) * pitch.width,
                     pad.y + (float)row * pitch.height, pitch.width - gap, pitch.height - gap};
        char number[16];
        g_snprintf(number, sizeof number, "%d", dial->minimum + index);
        Target *target =
            targets_add_for(desk, dial, area, COMMAND_SET, dial->minimum + index, number);
        part_key(desk, target, number, 1.3F, target->number == dial->value);
    }
}

static void draw_item(Desk *desk, const escape_node *node, Area area) {
    Canvas *canvas = desk->canvas;
    const Target *target = targets_add_node(desk, area, COMMAND_ACTIVATE, node);
    const Target *destination = desk->hand.has_destination ? &desk->hand.destination : NULL;
    bool is_lit = node_is(node, ESCAPE_STATE_SELECTED) || target_is_same(target, destination);
    Plate plate = {0x231E36FFU, .edge = is_lit ? BRIGHT_GOLD : LINE, .corner = corner_of(desk)};
    plate.dash = node_is(node, ESCAPE_STATE_PARTNERS) ? points(desk, 4) : 0;
    plate.edge_width = is_lit ? points(desk, 3) : 0;
    plate.glow = is_lit ? AMBER : 0;
    plate.reach = is_lit ? rems(desk, 0.8F) : 0;
    shape_plate(canvas, area, plate, (Manner){0});

    float side = roundf(rems(desk, 3.3F));
    Area picture = area_about(area_centre(cut_top(&area, side + rems(desk, 0.4F))), side, side);
    shape_light(canvas, area_inset(picture, -rems(desk, 0.5F), 0),
                (Light){0x4B3A4EFFU, 0x4B3A4E80U, 0.5F}, (Manner){0});
    gallery_draw(canvas, art_picture_of(&desk->house->art, node), picture, TREATMENT_PLAIN,
                 (Manner){0});
    Type type = {rems(desk, 0.8F), colour_of_tone(node->tone), TEXT_CENTRED, .leading = 1};
    area = area_inset(area, rems(desk, 0.15F), 0);
    if (text_measure(canvas, node->label, type, area.width).height > area.height) {
        type.style |= TEXT_ONE_LINE;
    }
    text_draw_within(canvas, node->label, type, area);
}

void pockets_draw(Desk *desk, Area *column) {
    const escape_view *view = view_of(desk);
    int count = 0;
    FOR_EACH_IN(node, view, ESCAPE_REGION_INVENTORY) {
        count++;
    }
    if (count == 0) {
        return;
    }
    float gap = rems(desk, 0.4F);
    Size pitch = {rems(desk, 5) + gap, rems(desk, 5.5F) + gap};
    float width = column->width - (desk->is_wide ? rems(desk, 1) : 0);
    int across = (int)fmaxf((width + gap) / pitch.width, 1);
    int rows = (count + across - 1) / across;

    /* They stand on the foot of the column, so words go above them, or they would move in a drag.
     */
    const escape_node *carried = view_carried(view);
    char advice[2 * LABEL_SIZE] = "";
    float words = 0;
    if (carried != NULL && carried->region == ESCAPE_REGION_INVENTORY) {
        g_snprintf(advice, sizeof advice, "%s Choose something to use it on.", carried->text);
        words = text_measure(desk->canvas, advice, type_aside(desk), width).height + gap;
    }
    Area area = take_panel(desk, column, words + (float)rows * pitch.height - gap);
    text_draw(desk->canvas, advice, type_aside(desk), cut_top(&area, words));
    int index = 0;
    FOR_EACH_IN(node, view, ESCAPE_REGION_INVENTORY) {
        int row = index / across;
        draw_item(desk, node,
                  (Area){area.x + (float)(index++ % across) * pitch.width,
                         area.y + (float)row * pitch.height, pitch.width - gap,
                         pitch.height - gap});
    }
}
