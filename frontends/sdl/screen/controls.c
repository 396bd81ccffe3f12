/* The controls of pages, dialogs and panels: a function for each role. */
#include "sdl/screen/screen.h"

enum {
    HOVER_MS = 200,
    GAUGE_MARK_LIMIT = 24
};

static bool leads(const escape_node *node) {
    return node_is(node, ESCAPE_STATE_PRIMARY) && node->verbs != 0;
}

static Plate plate_for(const Desk *desk, const escape_node *node) {
    Plate plate = {0x46364E9EU, 0x28203AB8U, LINE, .corner = corner_of(desk)};
    if (desk->canvas->has_contrast) {
        plate = (Plate){BLACK, .edge = LINE, .corner = plate.corner, .edge_width = points(desk, 2)};
    }
    if (leads(node)) {
        plate = (Plate){BRIGHT_GOLD,  0xD9A953FFU,
                        BRIGHT_GOLD,  colour_thinned(AMBER, 0.28F),
                        plate.corner, .reach = rems(desk, 1.2F)};
    } else if (node->verbs == 0) {
        plate = (Plate){NIGHT, .edge = LINE, .corner = plate.corner, .dash = points(desk, 4)};
    } else if (node->region == ESCAPE_REGION_NOTES && !desk->canvas->has_contrast) {
        plate = (Plate){PARCHMENT, .corner = rems(desk, 0.15F)};
    } else if (node->tone == ESCAPE_TONE_MUTED) {
        plate = (Plate){.corner = plate.corner};
    }
    plate.edge = node_is(node, ESCAPE_STATE_SELECTED) ? BRIGHT_GOLD : plate.edge;
    return plate;
}

void control_plate(Desk *desk, const escape_node *node, const Target *target) {
    Plate plate = plate_for(desk, node);
    bool is_lit = target_is_hovered(desk, target) && node->verbs != 0;
    float light = ease_to(desk->canvas, key_with_text(key_of("hover"), node->id), is_lit, HOVER_MS);
    shape_plate(desk->canvas, target->area, plate, (Manner){0});
    Plate lit = {.edge = BRIGHT_GOLD,
                 .glow = colour_thinned(AMBER, 0.38F),
                 .corner = plate.corner,
                 .reach = rems(desk, 1)};
    shape_plate(desk->canvas, target->area, lit, (Manner){.fade = 1 - light});
}

static Type label_type(const Desk *desk, const escape_node *node) {
    bool is_reply = node->region == ESCAPE_REGION_CHAT;
    Type type = {rems(desk, is_reply ? 0.92F : 1.14F), colour_of_tone(node->tone),
                 .style = TEXT_CENTRED, .leading = is_reply ? 1.05F : 1.15F};
    if (leads(node)) {
        type.colour = INK;
        type.style |= TEXT_BOLD;
    } else if (node->verbs == 0 && node->tone != ESCAPE_TONE_RED) {
        type.colour = FAINT;
    } else if (node->region == ESCAPE_REGION_NOTES && !desk->canvas->has_contrast) {
        type = (Type){rems(desk, 1), .colour = INK};
    } else if (node->tone == ESCAPE_TONE_MUTED) {
        type.style |= TEXT_ITALIC;
    }
    return type;
}

float control_button(const Flow *flow, const escape_node *node, Area area) {
    Desk *desk = flow->desk;
    Canvas *canvas = desk->canvas;
    Type label = label_type(desk, node);
    Type aside = type_aside(desk);
    aside.style |= label.style & TEXT_CENTRED;
    aside.colour = label.colour == INK ? 0x43301CFFU : FAINT;
    const char *text = node_is(node, ESCAPE_STATE_COSTLY) ? "" : node->text;

    Area inside = area_inset(area, rems(desk, 0.6F), 0);
    float height = text_measure(canvas, node->label, label, inside.width).height;
    height += text[0] != '\0' ? text_measure(canvas, text, aside, inside.width).height : 0;
    float padding = rems(desk, desk->is_wide ? 0.7F : 0.4F);
    area.height = fmaxf(fmaxf(roundf(height + padding), touch_size(desk)), area.height);
    Target *target = targets_add_node(desk, area, COMMAND_ACTIVATE, node);
    target->is_stop = true;
    control_plate(desk, node, target);

    inside.y += (area.height - height) / 2;
    inside.y += text_draw(canvas, node->label, label, inside);
    text_draw(canvas, text, aside, inside);
    return area.height;
}

/* Writes a row's label, and gives the row. */
static Area draw_row(Desk *desk, const escape_node *node, Area area, float spare) {
    Canvas *canvas = desk->canvas;
    Type label = {rems(desk, 1.08F), .colour = CREAM};
    Area words = area;
    words.width -= spare + rems(desk, 0.8F);
    float height = text_measure(canvas, node->label, label, words.width).height;
    if (node->text[0] != '\0') {
        height += text_measure(canvas, node->text, type_aside(desk), words.width).height;
    }
    area.height = fmaxf(height, touch_size(desk));
    words.y += (area.height - height) / 2;
    words.y += text_draw(canvas, node->label, label, words);
    text_draw(canvas, node->text, type_aside(desk), words);
    return area;
}

float control_toggle(const Flow *flow, const escape_node *node, Area area) {
    Desk *desk = flow->desk;
    area = draw_row(desk, node, area, rems(desk, 2.7F));
    Area reach = area_inset(area, -rems(desk, 0.35F), 0);
    part_hover(desk, targets_add_node(desk, reach, COMMAND_ACTIVATE, node));
    part_track(desk, node, area, rems(desk, 1.1F));
    return area.height;
}

float control_slider(const Flow *flow, const escape_node *node, Area area) {
    Desk *desk = flow->desk;
    float knob = rems(desk, 1.3F);
    area = draw_row(desk, node, area, area.width * 0.48F);
    area = cut_right(&area, area.width * 0.48F);
    targets_add_node(desk, area, COMMAND_SLIDE, node);

    Area rail = area_about(area_centre(area), area.width - knob, points(desk, 4));
    float part = ((float)node->value - (float)node->minimum) /
                 fmaxf((float)node->maximum - (float)node->minimum, 1);
    Spot thumb = {rail.x + rail.width * part, area_centre(rail).y};
    canvas_fill(desk->canvas, cut_left(&rail, rail.width * part), BRASS);
    canvas_fill(desk->canvas, rail, 0x574A63FFU);
    shape_plate(desk->canvas, area_about(thumb, knob, knob),
                (Plate){.fill = BRIGHT_GOLD, .corner = knob}, (Manner){0});
    return area.height;
}

static void draw_arrow(Desk *desk, const escape_node *node, Area area, int step) {
    Target *target = targets_add_step(desk, area, node, step);
    part_icon_button(desk, target, step > 0 ? "icon_right" : "icon_left");
}

float control_choice(const Flow *flow, const escape_node *node, Area area) {
    Desk *desk = flow->desk;
    Canvas *canvas = desk->canvas;
    char number[16];
    g_snprintf(number, sizeof number, "%d", node->value);
    const char *chosen = node->text[0] != '\0' ? node->text : number;
    Type type = {rems(desk, 1), CREAM, .style = TEXT_CENTRED, .leading = 1.1F};
    float touch = touch_size(desk);
    float caption = text_draw(canvas, node->label, type_caption(desk), area);
    float height = fmaxf(text_measure(canvas, chosen, type, area.width - 2 * touch).height, touch);

    Area bar = {area.x, area.y + caption, area.width, height};
    shape_plate(canvas, bar, (Plate){WELL, .edge = LINE, .corner = corner_of(desk)}, (Manner){0});
    targets_add_node(desk, bar, COMMAND_TURN, node);
    draw_arrow(desk, node, cut_left(&bar, touch), -1);
    draw_arrow(desk, node, cut_right(&bar, touch), 1);
    text_draw_within(canvas, chosen, type, bar);
    return caption + height;
}

static float draw_gauge(Desk *desk, const escape_node *node, Area area) {
    float size = roundf(rems(desk, 0.76F));
    float pitch = roundf(rems(desk, 0.88F));
    int count = (int)clamp(node->maximum, 0, GAUGE_MARK_LIMIT);
    for (int index = 0; index < count; index++) {
        Spot centre = {area.x + size / 2 + (float)index * pitch, area_centre(area).y};
        bool is_lit = index < node->value;
        if (is_lit) {
            shape_speck(desk->canvas, SPECK_MOTE, AMBER, 2 * size,
                        area_about(centre, 2 * size, 2 * size), (Manner){.fade = 0.3F});
        }
        shape_speck(desk->canvas, is_lit ? SPECK_DIAMOND : SPECK_HOLLOW_DIAMOND,
                    is_lit ? BRIGHT_GOLD : GOLD, size, area_about(centre, size, size), (Manner){0});
    }
    return (float)count * pitch;
}

float control_fact(Desk *desk, const escape_node *node, Area area) {
    if (node->role == ESCAPE_ROLE_GAUGE) {
        return draw_gauge(desk, node, area);
    }
    char text[LABEL_SIZE];
    g_strlcpy(text, node->label, sizeof text);
    Type type = {rems(desk, desk->is_wide ? 1 : 0.9F), colour_of_tone(node->tone),
                 .style = TEXT_ONE_LINE};
    if (node->role == ESCAPE_ROLE_CLOCK) {
        escape_pose pose;
        int64_t time_ms = driver_time_ms(desk->driver);
        escape_node_pose(node, time_ms, &pose);
        bool is_labelled = node->region != ESCAPE_REGION_HEADER;
        g_snprintf(text, sizeof text, "%s%s%d:%02d", is_labelled ? node->label : "",
                   is_labelled ? " " : "", pose.value / 60, pose.value % 60);
        type.colour = PARCHMENT;
        if (node->motion.duration_ms != 0) {
            canvas_wake_in(desk->canvas,
                           SECOND_MS - greatest(time_ms - node->motion.start_ms, 0) % SECOND_MS);
        }
    }
    text_draw_within(desk->canvas, text, type, area);
    /* The clock's neighbours stay put as its digits change. */
    float least_width = node->role == ESCAPE_ROLE_CLOCK ? type.size * 2.2F : 0;
    return fmaxf(text_measure(desk->canvas, text, type, area.width).width, least_width);
}
