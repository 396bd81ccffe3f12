/* Small pieces that pages, panels and the stage all use. */
#include "sdl/screen/screen.h"

enum {
    SWITCH_MS = 200
};

float corner_of(const Desk *desk) {
    return rems(desk, 0.55F);
}

Type type_aside(const Desk *desk) {
    return (Type){rems(desk, 0.88F), FAINT, .style = TEXT_ITALIC};
}

Type type_caption(const Desk *desk) {
    return (Type){rems(desk, 0.72F), PARCHMENT, .style = TEXT_CAPITALS, .leading = 1.3F};
}

void part_panel(Desk *desk, Area area, Colour fill) {
    targets_add(desk, area, COMMAND_NOTHING, 0, "");
    shape_plate(desk->canvas, area, (Plate){.fill = fill, .edge = LINE, .corner = corner_of(desk)},
                (Manner){0});
}

void part_icon(Desk *desk, const char *icon, Spot centre, Colour colour) {
    float size = roundf(rems(desk, 1.4F));
    gallery_draw_icon(desk->canvas, icon, area_about(centre, size, size), colour);
}

void part_hover(Desk *desk, const Target *target) {
    if (target_is_hovered(desk, target)) {
        Plate plate = {.fill = colour_thinned(BRIGHT_GOLD, 0.1F), .corner = corner_of(desk)};
        shape_plate(desk->canvas, target->area, plate, (Manner){0});
    }
}

void part_icon_button(Desk *desk, const Target *target, const char *icon) {
    part_hover(desk, target);
    part_icon(desk, icon, area_centre(target->area), BRIGHT_GOLD);
    if (art_picture(&desk->house->art, icon) == NULL) {
        Type type = {rems(desk, 0.6F), BRIGHT_GOLD, .style = TEXT_CENTRED | TEXT_ONE_LINE};
        text_draw_within(desk->canvas, target->label, type, target->area);
    }
}

void part_badge(Desk *desk, Spot corner, int count) {
    if (count > 0) {
        char number[16];
        g_snprintf(number, sizeof number, "%d", count);
        Area area = {corner.x, corner.y, rems(desk, 1.1F), rems(desk, 1)};
        shape_plate(desk->canvas, area, (Plate){.fill = BRIGHT_GOLD, .corner = area.height},
                    (Manner){0});
        Type type = {rems(desk, 0.76F), INK, .style = TEXT_CENTRED | TEXT_BOLD};
        text_draw_within(desk->canvas, number, type, area);
    }
}

void part_key(Desk *desk, const Target *target, const char *label, float size, bool is_on) {
    Plate plate = {.fill = is_on ? BRASS : 0x2C2A48FFU,
                   .edge = target_is_hovered(desk, target) ? BRIGHT_GOLD : LINE,
                   .corner = corner_of(desk)};
    shape_plate(desk->canvas, target->area, plate, (Manner){0});
    Type type = {rems(desk, size), is_on ? INK : CREAM, .style = TEXT_CENTRED, .leading = 1};
    text_draw_within(desk->canvas, label, type, target->area);
}

void part_track(Desk *desk, const escape_node *node, Area area, float knob) {
    Canvas *canvas = desk->canvas;
    bool is_on = node->value == 1;
    float rim = knob * 0.15F + points(desk, 1);
    Area track = area_about(area_centre(area), 2 * (knob + rim), knob + 2 * rim);
    track.x = area_right(area) - track.width;
    shape_plate(canvas, track, (Plate){.fill = is_on ? BRASS : DEEP, .edge = GOLD, .corner = knob},
                (Manner){0});
    float slide = ease_to(canvas, key_with_text(key_of("track"), node->id), is_on, SWITCH_MS);
    shape_plate(canvas, (Area){track.x + rim + slide * knob, track.y + rim, knob, knob},
                (Plate){.fill = is_on ? INK : FAINT, .corner = knob}, (Manner){0});
}

float part_arrive(Desk *desk, Key key, int duration_ms, Area *area) {
    float before = desk->canvas->opacity;
    float arrival = ease_in(desk->canvas, key, duration_ms);
    desk->canvas->opacity *= arrival;
    area->y += roundf((1 - arrival) * rems(desk, 0.7F));
    return before;
}
