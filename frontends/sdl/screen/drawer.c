/* The chat, the notes and the album: a column on a wide screen, and otherwise a sheet. */
#include "sdl/screen/screen.h"

enum {
    NEWS_GLOW_MS = 1200
};

const DrawerInfo DRAWERS[DRAWER_COUNT] = {
    [DRAWER_CHAT] = {"Chat", "icon_chat", 't'},
    [DRAWER_NOTES] = {"Notes", "icon_notes", 'n'},
    [DRAWER_ALBUM] = {"Album", "icon_album", 'o'},
};

static const char *const WHEN_EMPTY[DRAWER_COUNT] = {
    [DRAWER_CHAT] = "Talk aloud, or write here. Say what you see: your partner cannot.",
    [DRAWER_NOTES] = "Hints and discoveries are kept here, with notes that only you see.",
    [DRAWER_ALBUM] = "No photographs yet.",
};

static const escape_node *field_of(const Desk *desk, Drawer drawer) {
    uint8_t region = drawer == DRAWER_CHAT ? ESCAPE_REGION_TOOLBAR : ESCAPE_REGION_NOTES;
    FOR_EACH_IN(node, view_of(desk), region) {
        if (node->role == ESCAPE_ROLE_FIELD && drawer != DRAWER_ALBUM) {
            return node;
        }
    }
    return NULL;
}

static float draw_snapshot(const Flow *flow, const escape_node *node, Area area) {
    Desk *desk = flow->desk;
    float side = roundf(rems(desk, 2.8F));
    Type type = {rems(desk, 1), .colour = CREAM};
    Area words = area_inset(area, rems(desk, 0.6F), 0);
    Area picture = cut_left(&words, side);
    cut_left(&words, rems(desk, 0.6F));
    float height = text_measure(desk->canvas, node->label, type, words.width).height +
                   text_measure(desk->canvas, node->text, type_aside(desk), words.width).height;
    picture.height = area.height = roundf(fmaxf(height, side) + rems(desk, 0.7F));

    control_plate(desk, node, targets_add_node(desk, area, COMMAND_ACTIVATE, node));
    gallery_draw(desk->canvas, art_picture(&desk->house->art, node->art),
                 area_about(area_centre(picture), side, side), TREATMENT_PLAIN, (Manner){0});
    words.y += (area.height - height) / 2;
    words.y += text_draw(desk->canvas, node->label, type, words);
    text_draw(desk->canvas, node->text, type_aside(desk), words);
    return area.height;
}

static float draw_album(const Flow *flow, const escape_node *none, Area area) {
    float top = area.y;
    (void)none;
    FOR_EACH_IN(node, view_of(flow->desk), ESCAPE_REGION_ALBUM) {
        area.y += draw_snapshot(flow, node, area) + flow->gap;
    }
    return fmaxf(area.y - top - flow->gap, 0);
}

static float contents_height(const Flow *flow, Drawer drawer, float width) {
    if (drawer == DRAWER_CHAT) {
        return chat_height(flow->desk, width);
    }
    return drawer == DRAWER_NOTES ? flow_height(flow, width)
                                  : flow_measure(draw_album, flow, NULL, width);
}

static void draw_contents(const Flow *flow, Drawer drawer, Area area, float height) {
    Key key = key_of(DRAWERS[drawer].label);
    if (drawer == DRAWER_CHAT) {
        chat_draw(flow->desk, area);
    } else if (drawer == DRAWER_NOTES) {
        flow_draw(flow, SCROLLER_DRAWER, key, area);
    } else {
        draw_album(flow, NULL, scroller_begin(flow->desk, SCROLLER_DRAWER, key, area, height));
        scroller_end(flow->desk, SCROLLER_DRAWER);
    }
}

static void draw_tab(Desk *desk, Drawer drawer, Area area) {
    Canvas *canvas = desk->canvas;
    const DrawerInfo *info = &DRAWERS[drawer];
    bool is_open = desk_open_drawer(desk) == drawer;
    Type type = {rems(desk, 0.92F), .colour = is_open ? BRIGHT_GOLD : FAINT};
    part_hover(desk, targets_add(desk, area, COMMAND_OPEN_DRAWER, (int)drawer, info->label));
    float icon = rems(desk, 1.7F);
    float width = icon + text_measure(canvas, info->label, type, ANY_WIDTH).width;
    Area words = area_about(area_centre(area), width, area.height);
    Spot centre = area_centre(cut_left(&words, icon));
    part_icon(desk, info->icon, centre, type.colour);
    words.width = ANY_WIDTH;
    text_draw_within(canvas, info->label, type, words);
    part_badge(desk, (Spot){centre.x, area.y},
               drawer == DRAWER_CHAT ? desk->feedback.unread_count : 0);
    if (is_open) {
        Area underline = area_inset(cut_bottom(&area, points(desk, 2)), rems(desk, 0.3F), 0);
        canvas_fill(canvas, underline, BRIGHT_GOLD);
    }
}

static void draw_tabs(Desk *desk, Area row) {
    if (desk_has_drawer_column(desk)) {
        float width = row.width / DRAWER_COUNT;
        for (int drawer = 0; drawer < DRAWER_COUNT; drawer++) {
            draw_tab(desk, (Drawer)drawer, cut_left(&row, width));
        }
        return;
    }
    Area close = cut_right(&row, row.height);
    part_icon_button(desk, targets_add(desk, close, COMMAND_OPEN_DRAWER, DRAWER_SHUT, "Close"),
                     "icon_close");
    text_draw_within(desk->canvas, DRAWERS[desk->drawer].label,
                     (Type){rems(desk, 1.35F), BRIGHT_GOLD, .style = TEXT_HAND}, row);
}

static void draw_ground(Desk *desk, Area area) {
    uint64_t age_ms = SDL_GetTicks64() - desk->feedback.message_ms;
    if (desk->feedback.message_ms != 0 && age_ms < NEWS_GLOW_MS && !desk->canvas->is_still) {
        Plate glow = {.glow = TEAL, .corner = corner_of(desk), .reach = rems(desk, 1.5F)};
        shape_plate(desk->canvas, area, glow, (Manner){.fade = (float)age_ms / NEWS_GLOW_MS});
        canvas_wake_in(desk->canvas, 0);
    }
    part_panel(desk, area, desk_has_drawer_column(desk) ? PANEL : SOLID_PANEL);
}

void drawer_draw(Desk *desk, Area room) {
    Drawer drawer = desk_open_drawer(desk);
    bool is_column = desk_has_drawer_column(desk);
    float gap = roundf(rems(desk, 0.35F));
    float padding = roundf(rems(desk, 0.55F));
    float touch = touch_size(desk);
    Flow flow = {desk, ESCAPE_REGION_NOTES, gap, .skips_fields = true};
    const escape_node *field = field_of(desk, drawer);
    if (drawer == DRAWER_CHAT) {
        desk->feedback.unread_count = 0;
        toasts_drop_messages(desk);
    }

    /* A column grows with what is said, so that a pair who talk aloud keep the picture. */
    Type empty = type_aside(desk);
    empty.style |= TEXT_CENTRED;
    float width = room.width - 2 * padding;
    float height = contents_height(&flow, drawer, width);
    float empty_height =
        text_measure(desk->canvas, WHEN_EMPTY[drawer], empty, width - 2 * padding).height +
        2 * padding;
    float wanted = padding + (height > 0 ? height : empty_height) + gap + touch +
                   (field != NULL ? touch + gap : 0);
    Area area = is_column ? cut_bottom(&room, fminf(ceilf(wanted), room.height)) : room;
    desk->targets.part = PART_DRAWER;
    draw_ground(desk, area);

    area = area_inset(area, padding, 0);
    Area tabs = (is_column ? cut_bottom : cut_top)(&area, touch);
    (is_column ? cut_top : cut_bottom)(&area, padding);
    cut_bottom(&area, is_column ? gap : 0);
    Area entry = cut_bottom(&area, field != NULL ? touch : 0);
    cut_bottom(&area, field != NULL ? gap : 0);
    if (height > 0) {
        draw_contents(&flow, drawer, area, height);
    } else {
        text_draw_within(desk->canvas, WHEN_EMPTY[drawer], empty, area_inset(area, padding, 0));
    }
    if (field != NULL) {
        field_draw(&flow, field, entry);
    }
    draw_tabs(desk, tabs);
}
