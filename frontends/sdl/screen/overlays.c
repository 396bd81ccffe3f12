/* What floats over everything: the focus, a thing's name, what is dragged, toasts and captions. */
#include "sdl/screen/screen.h"

#include "sdl/stage/stage.h"

enum {
    TIP_MS = 400,
    TOAST_MS = 300,
    MARGIN_POINTS = 8
};

static Plate floating_plate(const Desk *desk, Colour edge, float corner) {
    Colour fill = desk->canvas->has_contrast ? BLACK : 0x161322F2U;
    return (Plate){fill, .edge = edge, .glow = SHADOW, .corner = corner, .reach = rems(desk, 1)};
}

Area floating_draw(Desk *desk, Area over, Size inside) {
    Size padding = {rems(desk, 0.7F), rems(desk, 0.35F)};
    Area room = area_inset(desk->screen, points(desk, MARGIN_POINTS), points(desk, MARGIN_POINTS));
    Area area = area_about(area_centre(over), inside.width + 2 * padding.width,
                           inside.height + 2 * padding.height);
    area.x = within(area.x, room.x, area_right(room) - area.width);
    area.y = over.y - area.height < room.y ? area_bottom(over) : over.y - area.height;
    area.y = fminf(area.y, area_bottom(room) - area.height);
    shape_plate(desk->canvas, area, floating_plate(desk, LINE, corner_of(desk)), (Manner){0});
    return area_inset(area, padding.width, padding.height);
}

Size naming_draw(Desk *desk, const escape_node *node, Area area) {
    char name[LABEL_SIZE];
    bool has_key = node->key != 0 && desk->keys == KEYS_ALL && desk->means != MEANS_PAD;
    g_snprintf(name, sizeof name, has_key ? "%s  [%c]" : "%s", node->label,
               g_ascii_toupper(node->key));
    Type type = {rems(desk, 1), BRIGHT_GOLD, .style = TEXT_CENTRED};
    Size size = text_measure(desk->canvas, name, type, area.width);
    area.y += text_draw(desk->canvas, name, type, area);
    if (node->text[0] != '\0' && node->role != ESCAPE_ROLE_FIELD &&
        !node_is(node, ESCAPE_STATE_COSTLY)) {
        type = type_aside(desk);
        type.style |= TEXT_CENTRED;
        size.width =
            fmaxf(size.width, text_measure(desk->canvas, node->text, type, area.width).width);
        size.height += text_draw(desk->canvas, node->text, type, area);
    }
    return size;
}

Size naming_size(Desk *desk, const escape_node *node, float width) {
    desk->canvas->is_measuring = true;
    Size size = naming_draw(desk, node, (Area){.width = width});
    desk->canvas->is_measuring = false;
    return size;
}

/* What has its name written on it, and can be used, needs no more under the mouse. One who holds a
 * thing down is watching what lies around it, and so is spared its name with the keys too. */
static bool names_itself(const Desk *desk, const escape_node *node) {
    Writing writing;
    const Art *art = &desk->house->art;
    bool is_written = art_writing(art, node->art, "label", &writing) ||
                      (art_writing(art, node->art, "glyph", &writing) && writing.is_by_hand);
    /* In Trials nearly everything is labelled, and is worth a tip only for what its text adds. */
    if (desk_is_solo(desk)) {
        return is_written && (node->text[0] == '\0' || strcmp(node->text, node->glyph) == 0 ||
                              (node_is(node, ESCAPE_STATE_COSTLY) && node->verbs != 0));
    }
    return is_written && node->verbs != 0 &&
           (!desk_uses_focus(desk) || node_is(node, ESCAPE_STATE_MOMENTARY));
}

static void draw_tip(Desk *desk) {
    const escape_node *node = node_of(desk, desk->attention.named);
    const Target *target = targets_of_node(desk, desk->attention.named);
    if (node == NULL || target == NULL || names_itself(desk, node) || desk->shows_place_menu ||
        node_is_carried(node) || comfort_of(desk, COMFORT_SINGLE_SWITCH) != 0) {
        return;
    }
    /* It would cover what the pockets say of the thing in the hand, or a drawing. */
    if ((node->region == ESCAPE_REGION_INVENTORY && view_carried(view_of(desk)) != NULL) ||
        (node->region == ESCAPE_REGION_STAGE && node_of(desk, "canvas") != NULL)) {
        return;
    }
    /* In a trial it would cover what is to be watched, and then the verdict. */
    if (node->region == ESCAPE_REGION_STAGE && desk_is_in_trial(desk)) {
        return;
    }
    /* It waits a moment, so that a mouse that is only passing is not followed by names. */
    float arrival = ease_in(desk->canvas, key_with_text(key_of("tip"), node->id), TIP_MS);
    desk->canvas->opacity = within((arrival - 0.9F) * 10, 0, 1);
    float width = rems(desk, 16.5F);
    Area inside = floating_draw(desk, target->area, naming_size(desk, node, width));
    naming_draw(desk, node, area_about(area_centre(inside), width, inside.height));
    desk->canvas->opacity = 1;
}

static void draw_ring(Desk *desk, Area area, Colour colour) {
    float width = roundf(points(desk, 3));
    float corner = corner_of(desk);
    Plate dark = {.edge = DEEP, .corner = corner + width, .edge_width = 2 * width};
    shape_plate(desk->canvas, area_inset(area, -width - 1, -width - 1), dark, (Manner){0});
    Plate light = {.edge = colour, .corner = corner + width / 2, .edge_width = width};
    shape_plate(desk->canvas, area_inset(area, 1 - width, 1 - width), light, (Manner){0});
}

static void draw_focus(Desk *desk) {
    const Target *target = attention_focused(desk);
    Area area;
    if (scanner_frame(desk, &area)) {
        draw_ring(desk, area_overlap(area, desk->screen), 0x7FF0DCFFU);
    } else if (target != NULL && target->command == COMMAND_PLAY) {
        /* The table shows which piece is chosen. */
        return;
    } else if (target != NULL && (desk_uses_focus(desk) || desk->keys != KEYS_ALL)) {
        draw_ring(desk, target->seen, CREAM);
    }
}

static void draw_dragged(Desk *desk) {
    const Hand *hand = &desk->hand;
    const escape_node *node = hand->is_dragging ? node_of(desk, hand->pressed.id) : NULL;
    if (node == NULL) {
        return;
    }
    Area box =
        area_moved(hand->pressed.area, hand->at.x - hand->start.x, hand->at.y - hand->start.y);
    if (node->region != ESCAPE_REGION_STAGE) {
        box = area_about(hand->at, roundf(rems(desk, 3.3F)), roundf(rems(desk, 3.3F)));
    }
    Picture *picture = mount_picture_of(&desk->house->art, node);
    gallery_draw(desk->canvas, picture, box, TREATMENT_PLAIN,
                 (Manner){.growth = 0.08F, .angle = -3});
    Writing writing;
    if (picture == NULL) {
        draw_ring(desk, box, BRIGHT_GOLD);
    } else if (node->region == ESCAPE_REGION_STAGE &&
               art_writing(&desk->house->art, node->art, "label", &writing)) {
        writing_draw(desk, box, writing, node->label);
    }
}

static void draw_toast(Desk *desk, const Toast *toast) {
    Canvas *canvas = desk->canvas;
    bool is_spoken = toast->speaker[0] != '\0';
    char *name = g_strdup_printf(is_spoken ? "\u200E\u2068%s\u2069: " : "%s", toast->speaker);
    char *text = g_strconcat(name, toast->text, NULL);
    Type type = {rems(desk, 1), CREAM, TEXT_CENTRED, 1.18F, (uint32_t)strlen(name), TEAL};
    Picture *picture = art_picture(&desk->house->art, toast->picture);
    float lead = picture != NULL ? rems(desk, 2.5F) : rems(desk, canvas->has_patterns ? 1.1F : 0);

    /* On the stage, between the columns or beside the one, it covers no words. */
    Area room = desk->staging.frame;
    float width = fminf(rems(desk, 32), room.width - rems(desk, 1)) - rems(desk, 1.8F) - lead;
    Size size = text_measure(canvas, text, type, width);
    size.height = fmaxf(size.height, picture != NULL ? rems(desk, 2) : 0);
    Area area = area_about(area_centre(room), size.width + lead + rems(desk, 1.8F),
                           size.height + rems(desk, 0.6F));
    area.y = nook_is_shown(desk) ? room.y + rems(desk, 0.7F) : rems(desk, 0.25F);
    Key key = key_with_number(key_of(text), (int64_t)toast->made_ms);
    float opacity = toast->is_call ? canvas->opacity : part_arrive(desk, key, TOAST_MS, &area);
    shape_plate(canvas, area, floating_plate(desk, colour_of_tone(toast->tone), rems(desk, 1)),
                (Manner){0});
    area = area_inset(area, rems(desk, 0.9F), rems(desk, 0.3F));
    Area mark = cut_left(&area, lead);
    mark.width = fmaxf(mark.width - rems(desk, 0.5F), 0);
    if (picture != NULL) {
        gallery_draw(canvas, picture, area_about(area_centre(mark), mark.width, mark.width),
                     TREATMENT_PLAIN, (Manner){0});
    } else {
        shape_pattern(canvas, mark, toast->tone);
    }
    text_draw_within(canvas, text, type, area_about(area_centre(area), width, area.height));
    canvas->opacity = opacity;
    g_free(name);
    g_free(text);
}

/* What the player must know for as long as it is so, or null. */
static const char *standing_advice(const Desk *desk) {
    const escape_node *tool = node_of(desk, desk->aiming);
    const Target *focused = attention_focused(desk);
    if (desk->is_waiting_for_keys && desk->means != MEANS_PAD) {
        return "Your partner is typing, and has the whole keyboard for a moment.";
    }
    if (tool != NULL) {
        return tool->text;
    }
    if (desk_uses_focus(desk) && focused != NULL && focused->command == COMMAND_DRAW) {
        return desk->sketch.point_count > 0 ? "The pen is down. Move it, and choose to lift it."
                                            : "Move the pen, and choose to put it down.";
    }
    return NULL;
}

static void draw_news(Desk *desk) {
    const char *text = standing_advice(desk);
    Toast advice = {.tone = ESCAPE_TONE_GOLD};
    g_strlcpy(advice.text, text != NULL ? text : "", sizeof advice.text);
    const Toast *toast = text != NULL ? &advice : toasts_shown(desk);
    if (toast != NULL) {
        draw_toast(desk, toast);
    }
}

/* Captions have a strip of their own, so that they cover nothing. */
static void draw_caption(Desk *desk) {
    Area strip = desk->canvas->whole;
    cut_top(&strip, desk->screen.height);
    if (!area_is_empty(strip)) {
        canvas_fill(desk->canvas, strip, 0x08070FFFU);
        Type type = {rems(desk, 0.92F), CREAM, TEXT_CENTRED | TEXT_ITALIC, .leading = 1.05F};
        const char *caption = toasts_shown_caption(desk);
        strip = area_inset(strip, rems(desk, 0.5F), 0);
        if (text_measure(desk->canvas, caption, type, strip.width).height > strip.height) {
            type.size *= 0.75F;
        }
        text_draw_within(desk->canvas, caption, type, strip);
    }
}

void overlays_draw(Desk *desk) {
    draw_focus(desk);
    draw_tip(desk);
    draw_dragged(desk);
    draw_news(desk);
    draw_caption(desk);
}
