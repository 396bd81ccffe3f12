/* Lines on the stage, and what players put there: pointers, and ink on a photograph. */
#include "sdl/stage/stage.h"

enum {
    CURSOR_GLIDE_MS = 260,
    ARRIVAL_MS = 300,
    FAREWELL_MS = 600,
    WARMING_MS = 500,
    RIPPLE_MS = 1250,
    GLOW_WIDTHS = 3,
    TOGETHER_UNITS = 130 /* two lights this close become one */
};

#define PEN_INK 0xE0362FFFU

static void draw_stroke(Desk *desk, const escape_point *places, uint32_t count, Nib nib) {
    Spot *spots = g_new(Spot, count);
    for (uint32_t index = 0; index < count; index++) {
        spots[index] = desk_spot_of(desk, places[index].x, places[index].y);
    }
    shape_line(desk->canvas, spots, (int)count, nib);
    g_free(spots);
}

void marks_draw_trail(Desk *desk, const escape_node *node) {
    ArtLine line = art_line(&desk->house->art, node->art);
    Nib nib = {.colour = line.colour != 0 ? line.colour : colour_of_tone(node->tone),
               .width = units(desk, line.width),
               .dash = units(desk, line.dash.x),
               .gap = units(desk, line.dash.y),
               .pull = line.is_smooth ? 1 : 0,
               .glow = line.glows && !desk->canvas->has_contrast ? GLOW_WIDTHS : 0};
    draw_stroke(desk, node->points, node->point_count, nib);
}

void marks_draw_ink(Desk *desk, const escape_node *node) {
    if (!node_is_ink(node)) {
        return;
    }
    Nib nib = {PEN_INK, .width = units(desk, 10)};
    if (strcmp(node->art, "highlighter") == 0) {
        nib = (Nib){0xFFE24680U, units(desk, 44),
                    .dash = desk->canvas->has_patterns ? units(desk, 30) : 0};
    }
    draw_stroke(desk, node->points, node->point_count, nib);
}

void marks_draw_canvas(Desk *desk, const escape_node *node) {
    const Sketch *sketch = &desk->sketch;
    const Target *target = targets_add_node(desk, desk->staging.square, COMMAND_DRAW, node);
    draw_stroke(desk, sketch->points, sketch->point_count, (Nib){CREAM, .width = units(desk, 10)});
    if (desk_uses_focus(desk) && target_is_same(target, &desk->attention.focused)) {
        float size = units(desk, 34);
        Spot pen = desk_spot_of(desk, sketch_pen(sketch).x, sketch_pen(sketch).y);
        Plate plate = {sketch->point_count > 0 ? PEN_INK : DEEP, .edge = CREAM, .corner = size,
                       .edge_width = units(desk, 6)};
        shape_plate(desk->canvas, area_about(pen, size, size), plate, (Manner){0});
    }
}

/* The partner's hand is a soft light, which warms when the player's own is near it. */
static void draw_cursor(Desk *desk, const escape_node *node, Spot spot) {
    Canvas *canvas = desk->canvas;
    bool is_together = spot_distance(spot, desk->hand.at) < units(desk, TOGETHER_UNITS);
    float warmth =
        ease_to(canvas, key_with_text(key_of("warmth"), node->id), is_together, WARMING_MS);
    float size = units(desk, 120);
    shape_light(canvas, area_about(spot, size, size), (Light){0xEFFFFAFFU, 0x78DCCD9EU, 0.18F},
                (Manner){.fade = warmth});
    shape_light(canvas, area_about(spot, 1.9F * size, 1.9F * size),
                (Light){0xFFFAEAFFU, 0xFFBEAA73U, 0.14F}, (Manner){.fade = 1 - warmth});
}

static void draw_ping(Desk *desk, const escape_node *node, Spot spot) {
    Canvas *canvas = desk->canvas;
    float size = roundf(units(desk, 160));
    Area area = area_about(spot, size, size);
    Plate ring = {.edge = colour_of_tone(node->tone), .corner = size, .edge_width = units(desk, 8)};
    ring.dash = canvas->has_patterns && node_is(node, ESCAPE_STATE_PARTNERS) ? units(desk, 24) : 0;
    float rim = points(desk, 2);
    Plate ground = {.edge = DEEP,
                    .glow = ring.edge,
                    .corner = size,
                    .edge_width = ring.edge_width + 2 * rim,
                    .reach = rems(desk, 1.2F)};
    shape_plate(canvas, area_inset(area, -rim, -rim), ground, (Manner){0});
    shape_plate(canvas, area, ring, (Manner){0});
    float left = 1 - ease_cycle(canvas, RIPPLE_MS);
    float spread = 1 - left * left;
    shape_plate(canvas, area, ring, (Manner){.fade = spread, .growth = 1.1F * spread});
}

static void draw_name(Desk *desk, const escape_node *node, Spot spot) {
    Type type = {rems(desk, 0.76F), CREAM, .style = TEXT_ONE_LINE};
    float width = rems(desk, 7);
    float padding = rems(desk, 0.27F);
    Size size = text_measure(desk->canvas, node->text, type, width);
    Area area = {spot.x + units(desk, 14), spot.y + units(desk, 22), size.width + 2 * padding,
                 size.height};
    shape_plate(desk->canvas, area, (Plate){DARK_TEAL, .corner = rems(desk, 0.4F)}, (Manner){0});
    text_draw(desk->canvas, node->text, type, (Area){area.x + padding, area.y, width, 0});
}

static void draw_pointer(Desk *desk, const escape_node *node) {
    Canvas *canvas = desk->canvas;
    Key key = key_of(node->id);
    Picture *picture = art_picture_of(&desk->house->art, node);
    Spot spot = desk_spot_of(desk, (float)node->x, (float)node->y);
    float opacity = canvas->opacity;
    canvas->opacity *= ease_in(canvas, key, ARRIVAL_MS);
    if (picture != NULL) {
        Area box = area_about(spot, units(desk, 180), units(desk, 180));
        gallery_draw(canvas, picture, box, TREATMENT_PLAIN, (Manner){0});
    } else if (strcmp(node->art, "cursor") == 0) {
        spot = (Spot){ease_to(canvas, key_with_text(key, "x"), spot.x, CURSOR_GLIDE_MS),
                      ease_to(canvas, key_with_text(key, "y"), spot.y, CURSOR_GLIDE_MS)};
        draw_cursor(desk, node, spot);
    } else {
        draw_ping(desk, node, spot);
    }
    if (picture == NULL && node_is(node, ESCAPE_STATE_PARTNERS) && node->text[0] != '\0') {
        draw_name(desk, node, spot);
    }
    canvas->opacity = opacity;
}

static void keep_afterimage(Feedback *feedback, const escape_node *node) {
    bool is_ping = node_is(node, ESCAPE_STATE_GLOWING);
    Afterimage *kept =
        &feedback->afterimages[is_ping ? 1 + node_is(node, ESCAPE_STATE_PARTNERS) : 0];
    *kept = (Afterimage){.node = {.id = kept->id,
                                  .art = kept->art,
                                  .text = kept->text,
                                  .x = node->x,
                                  .y = node->y,
                                  .tone = node->tone,
                                  .states = node->states}};
    keep_id(kept->id, node->id);
    keep_id(kept->art, node->art);
    g_strlcpy(kept->text, node->text, sizeof kept->text);
}

void marks_draw_pointer(Desk *desk, const escape_node *node) {
    if (feedback_mark_of(node) == desk->feedback.left_over_cursor) {
        return;
    }
    draw_pointer(desk, node);
    /* A marker is taken away by a player, and so goes at once. */
    if (art_picture_of(&desk->house->art, node) == NULL) {
        keep_afterimage(&desk->feedback, node);
    }
}

void marks_draw_afterimages(Desk *desk) {
    Canvas *canvas = desk->canvas;
    float opacity = canvas->opacity;
    for (int index = 0; index < AFTERIMAGE_COUNT && !canvas->is_still; index++) {
        Afterimage *kept = &desk->feedback.afterimages[index];
        if (kept->id[0] == '\0' || node_of(desk, kept->id) != NULL) {
            continue;
        }
        kept->gone_ms = kept->gone_ms != 0 ? kept->gone_ms : canvas->now_ms;
        float left = 1 - (float)(canvas->now_ms - kept->gone_ms) / FAREWELL_MS;
        if (left > 0) {
            canvas->opacity = opacity * left;
            draw_pointer(desk, &kept->node);
            canvas_wake_in(canvas, 0);
        }
    }
    canvas->opacity = opacity;
}
