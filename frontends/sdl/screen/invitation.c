/* A room's code, its link and its QR code. */
#include "sdl/screen/screen.h"

#include "sdl/paint/pixels.h"

#include <qrencode.h>

enum {
    QUIET_MODULES = 3 /* the least that its light border is, before rounding adds to it */
};

/* Each module is a whole number of pixels, so that a camera finds no blur in it. */
static void paint_code(Canvas *canvas, Sprite *sprite, const char *link, float side) {
    QRcode *code = QRcode_encodeString(link, 0, QR_ECLEVEL_L, QR_MODE_8, true);
    if (code == NULL) {
        return;
    }
    double module = fmax(floor(side / (double)(code->width + 2 * QUIET_MODULES)), 1);
    double margin = floor((side - module * code->width) / 2);
    cairo_t *cairo = sprite_begin(sprite, (Area){0, 0, side, side});
    for (int row = 0; row < code->width; row++) {
        for (int column = 0; column < code->width; column++) {
            if ((code->data[row * code->width + column] & 1) != 0) {
                cairo_rectangle(cairo, margin + column * module, margin + row * module, module,
                                module);
            }
        }
    }
    pixels_use_colour(cairo, BLACK);
    cairo_fill(cairo);
    sprite_finish(canvas, sprite, cairo);
    QRcode_free(code);
}

static void draw_code(Desk *desk, const char *link, Area area) {
    Canvas *canvas = desk->canvas;
    if (canvas_shows(canvas, area)) {
        shape_plate(canvas, area, (Plate){WHITE, .corner = corner_of(desk)}, (Manner){0});
        Sprite *sprite = canvas_sprite(canvas, key_with_number(key_of(link), (int64_t)area.width));
        if (sprite->image == NULL) {
            paint_code(canvas, sprite, link, area.width);
        }
        sprite_draw(canvas, sprite, (Spot){area.x, area.y}, (Manner){0});
    }
}

static float write_code(const Flow *flow, const escape_node *node, Area area) {
    Desk *desk = flow->desk;
    float top = area.y;
    Type code = {rems(desk, 2.1F), BRIGHT_GOLD, .style = TEXT_BOLD | TEXT_CAPITALS,
                 .leading = 1.1F};
    area.y += text_draw(desk->canvas, "Room code", type_caption(desk), area);
    area.y += text_draw(desk->canvas, node->glyph, code, area);
    return area.y + text_draw(desk->canvas, node->text, type_aside(desk), area) - top;
}

float invitation_draw(const Flow *flow, const escape_node *node, Area area) {
    Desk *desk = flow->desk;
    const escape_node *link = view_next_in(view_of(desk), node);
    float side = roundf(fminf(rems(desk, 9.5F), area.width * 0.44F));
    Area beside = area;
    draw_code(desk, link->text, area_with_height(cut_left(&beside, side), side));
    cut_left(&beside, rems(desk, 0.8F));
    float words = flow_measure(write_code, flow, node, beside.width);
    write_code(flow, node, area_moved(beside, 0, fmaxf(side - words, 0) / 2));

    Type type = {rems(desk, 1), .colour = TEAL};
    Area row = area_moved(area, 0, fmaxf(side, words));
    float width = row.width - touch_size(desk);
    row.height =
        fmaxf(text_measure(desk->canvas, link->text, type, width).height, touch_size(desk));
    Target *target = targets_add_for(desk, link, cut_right(&row, touch_size(desk)), COMMAND_COPY, 0,
                                     "Copy the link");
    part_icon_button(desk, target, "icon_copy");
    text_draw_within(desk->canvas, link->text, type, row);
    return area_bottom(row) - area.y;
}
