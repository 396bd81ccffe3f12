/* Prose, and documents: each is written on a nine-slice picture of some paper. */
#include "sdl/screen/screen.h"

enum {
    ARRIVAL_MS = 450
};

static const char USUAL_PAPER[] = "letter_paper";

/* Whether it is single letters and blanks, such as "A _ C". */
static bool is_spelt(const char *text) {
    int count = 0;
    for (; *text != '\0'; text = g_utf8_next_char(text), count++) {
        if ((*text == ' ') != (count % 2 == 1)) {
            return false;
        }
    }
    return count >= 3;
}

static float write_prose(Desk *desk, const char *text, Type type, Area area, float least_height) {
    if (is_spelt(text)) {
        type.size = rems(desk, 1.45F);
        type.style |= TEXT_BOLD;
    }
    area.height = fmaxf(text_measure(desk->canvas, text, type, area.width).height, least_height);
    text_draw_within(desk->canvas, text, type, area);
    return area.height;
}

/* A clue in a photograph: the shapes of some words. */
static float draw_blur(Desk *desk, Area area) {
    Area rest = {area.x, area.y + rems(desk, 0.4F), area.width, rems(desk, 0.7F)};
    for (int word = 0; rest.width > rems(desk, 2.6F); word++) {
        shape_smudge(desk->canvas, cut_left(&rest, rems(desk, word % 2 == 0 ? 2.6F : 1.3F)),
                     rems(desk, 0.4F), 0x8D7F78FFU);
        cut_left(&rest, rems(desk, 0.5F));
    }
    return rems(desk, 1.5F);
}

float prose_draw(const Flow *flow, const escape_node *node, Area area, Type type) {
    Desk *desk = flow->desk;
    if (node_is(node, ESCAPE_STATE_BLURRED)) {
        return draw_blur(desk, area);
    }
    Picture *picture = art_picture(&desk->house->art, node->art);
    if (picture == NULL) {
        return write_prose(desk, node->label, type, area, 0);
    }
    float width = fmaxf(rems(desk, 2.5F), desk->is_wide ? desk->screen.height * 0.064F : 0);
    Area view = picture->view_box;
    Area vignette = cut_left(&area, width);
    cut_left(&area, rems(desk, 0.6F));
    vignette.height = write_prose(desk, node->label, type, area, width * view.height / view.width);
    float scale = width / view.width;
    Size size = picture_size(picture);
    gallery_draw(desk->canvas, picture,
                 area_about(area_centre(vignette), size.width * scale, size.height * scale),
                 TREATMENT_PLAIN, (Manner){0});
    text_draw_within(desk->canvas, node->glyph,
                     (Type){rems(desk, 0.9F), type.colour, .style = TEXT_CENTRED}, vignette);
    return vignette.height;
}

static const char *paper_of(const Desk *desk, const escape_node *node) {
    return art_picture(&desk->house->art, node->art) != NULL ? node->art : USUAL_PAPER;
}

static bool takes_light_ink(const Desk *desk, const escape_node *node) {
    return strcmp(art_word(&desk->house->art, paper_of(desk, node), "ink"), "light") == 0;
}

static float write_lines(const Flow *flow, const escape_node *paper, Area area, Type type) {
    Desk *desk = flow->desk;
    bool is_ruled = art_flag(&desk->house->art, paper_of(desk, paper), "ruled");
    float top = area.y;
    FOR_EACH_IN(node, view_of(desk), paper->region) {
        if (!is_same_id(node->parent, paper->id)) {
            continue;
        }
        Type own = type;
        if (node_is(node, ESCAPE_STATE_DONE)) {
            own.colour = desk->canvas->has_contrast ? type.colour : 0x65574AFFU;
            own.style |= TEXT_STRUCK;
        }
        area.y += rems(desk, 0.1F);
        area.y += prose_draw(flow, node, area, own) + rems(desk, 0.1F);
        if (is_ruled) {
            canvas_fill(desk->canvas, area_with_height(area, points(desk, 1)), 0x34406E3DU);
        }
    }
    return area.y - top;
}

static float write_paper(const Flow *flow, const escape_node *node, Area area) {
    Desk *desk = flow->desk;
    const Art *art = &desk->house->art;
    const char *paper = paper_of(desk, node);
    bool is_light = takes_light_ink(desk, node);
    float tall = desk->screen.height * 0.022F;
    Type type = {desk->is_wide ? within(tall, rems(desk, 1), rems(desk, 1.1F)) : rems(desk, 1),
                 is_light ? CREAM : INK, .style = art_flag(art, paper, "italic") ? TEXT_ITALIC : 0};
    type.colour = node->tone == ESCAPE_TONE_VIOLET ? HIDDEN_INK : type.colour;
    Type title = {type.size * 1.3F, is_light ? CREAM : 0x7D2830FFU, .style = TEXT_HAND,
                  .leading = 1.1F};
    title.colour = desk->canvas->has_contrast ? type.colour : title.colour;

    float padding = desk->is_wide ? tall : rems(desk, 0.75F);
    float top = area.y;
    area = area_inset(area, rems(desk, 1.2F), 0);
    cut_left(&area, art_flag(art, paper, "margin") ? rems(desk, 0.8F) : 0);
    area.y += fmaxf(padding, art_flag(art, paper, "ruled") ? rems(desk, 1.3F) : 0);
    area.y += text_draw(desk->canvas, node->label, title, area) + rems(desk, 0.2F);
    if (node->text[0] != '\0') {
        area.y += write_prose(desk, node->text, type, area, 0);
    }
    area.y += write_lines(flow, node, area, type);
    return roundf(area.y + padding - top);
}

static void lay_sheet(Desk *desk, const escape_node *node, Area area) {
    Canvas *canvas = desk->canvas;
    bool is_light = takes_light_ink(desk, node);
    Picture *picture = art_picture(&desk->house->art, paper_of(desk, node));
    if (node->tone == ESCAPE_TONE_AMBER && !canvas->has_contrast) {
        shape_smudge(canvas, area, rems(desk, 1), colour_thinned(AMBER, 0.75F));
    }
    if (canvas->has_contrast || !gallery_draw_paper(canvas, picture, area, rems(desk, 1.6F))) {
        Colour plain = canvas->has_contrast ? WHITE : 0xEFDFBBFFU;
        Plate plate = {is_light ? 0x14305AFFU : plain, .corner = corner_of(desk)};
        shape_plate(canvas, area, plate, (Manner){0});
    }
}

float paper_draw(const Flow *flow, const escape_node *node, Area area) {
    Desk *desk = flow->desk;
    area.height = flow_measure(write_paper, flow, node, area.width);
    /* A paper with a new title is a new paper, and is laid down afresh. */
    Key key = key_with_text(key_of(node->id), node->label);
    int scroller = desk->targets.scroller;
    if (ease_is_new(desk->canvas, key_with_text(key, "seen")) && scroller != NO_SCROLLER &&
        !desk->scrollers[scroller].is_fresh) {
        scroller_reveal(desk, scroller, area);
    }
    float opacity = part_arrive(desk, key, ARRIVAL_MS, &area);
    lay_sheet(desk, node, area);
    write_paper(flow, node, area);
    desk->canvas->opacity = opacity;
    return area.height;
}
