/* The card that holds a page or a dialog. */
#include "sdl/screen/screen.h"

enum {
    ARRIVAL_MS = 400
};

Size card_padding(const Desk *desk) {
    return desk->is_wide ? (Size){rems(desk, 1.5F), rems(desk, 1.3F)}
                         : (Size){rems(desk, 0.9F), rems(desk, 0.8F)};
}

Area card_draw_ground(Desk *desk, Area area, Colour fill) {
    float corner = rems(desk, 0.9F);
    float rim = roundf(rems(desk, 0.3F));
    Plate ground = {
        fill, .edge = LINE, .glow = SHADOW, .corner = corner, .reach = rems(desk, 3), .inlay = rim};
    targets_add(desk, area, COMMAND_NOTHING, 0, "");
    shape_plate(desk->canvas, area, ground, (Manner){0});
    return area_inset(area, card_padding(desk).width, card_padding(desk).height);
}

float card_draw_title(const Flow *flow, const char *title, Area area) {
    Desk *desk = flow->desk;
    Type type = {rems(desk, 1.9F), BRIGHT_GOLD, .style = TEXT_CENTRED, .leading = 1.1F};
    if (!flow->is_card) {
        return text_draw(desk->canvas, title, (Type){rems(desk, 1.3F), .colour = BRIGHT_GOLD},
                         area);
    }
    if (flow->is_by_hand) {
        type.size = rems(desk, desk->is_wide && !desk->canvas->is_dyslexic ? 2.5F : 1.8F);
        type.style |= TEXT_HAND | TEXT_GLOWING;
    }
    float height = text_draw(desk->canvas, title, type, area) + rems(desk, 1.35F);
    Picture *flourish = art_picture(&desk->house->art, "flourish");
    if (flourish != NULL) {
        float tall = rems(desk, 1.1F);
        Spot centre = {area_centre(area).x, area.y + height - tall / 2};
        float wide = tall * flourish->view_box.width / flourish->view_box.height;
        gallery_draw(desk->canvas, flourish, area_about(centre, wide, tall), TREATMENT_PLAIN,
                     (Manner){0});
    }
    return height;
}

static Key title_key(const Flow *flow) {
    FOR_EACH_IN(node, view_of(flow->desk), flow->region) {
        if (node->role == ESCAPE_ROLE_HEADING) {
            return key_with_number(key_of(node->label), flow->region);
        }
    }
    return flow->region;
}

Area card_column(const Desk *desk, Area room) {
    return area_about(area_centre(room), roundf(fminf(room.width, rems(desk, 27))), room.height);
}

void card_draw(Flow flow, int scroller, Area room) {
    Desk *desk = flow.desk;
    flow.is_card = true;
    flow.gap = roundf(rems(desk, desk->is_wide ? 0.55F : 0.4F));
    Size padding = card_padding(desk);
    float width = card_column(desk, room).width;
    flow.is_crowded =
        flow.region == ESCAPE_REGION_MENU &&
        flow_height(&flow, width - 2 * padding.width) > room.height - 2 * padding.height;
    float height = flow_height(&flow, width - 2 * padding.width) + 2 * padding.height;
    Area area = area_about(area_centre(room), width, fminf(height, room.height));
    area = (Area){roundf(area.x), roundf(area.y), area.width, area.height};

    Key key = title_key(&flow);
    float opacity = part_arrive(desk, key_with_text(key, "card"), ARRIVAL_MS, &area);
    Colour fill = flow.region == ESCAPE_REGION_DIALOG ? SOLID_PANEL : PANEL;
    desk->targets.part = PART_CARD;
    flow_draw(&flow, scroller, key, card_draw_ground(desk, area, fill));
    desk->canvas->opacity = opacity;
}
