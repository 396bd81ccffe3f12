/* What the window fits to a thing's picture: a bar, a knob or a number; arrows; and small marks. */
#include "sdl/stage/stage.h"

#include "sdl/screen/screen.h"

enum {
    SLIDE_MS = 180,
    STUD_UNITS = 56,
    CHOICE_STUD_UNITS = 46,
    KEYCAP_UNITS = 44
};

Build fittings_build_of(const Desk *desk, const escape_node *node) {
    const Art *art = &desk->house->art;
    Indicator indicator;
    if (!node_is_stepped(node)) {
        return BUILD_NONE;
    }
    if (node->role == ESCAPE_ROLE_CHOICE) {
        return BUILD_CHOICE;
    }
    /* With its picture missing, only numerals can show its setting. */
    if (art_picture_of(art, node) == NULL) {
        return BUILD_DRUM;
    }
    if (art_flag(art, node->art, "rotary")) {
        return BUILD_ROTARY;
    }
    return art_indicator(art, node->art, &indicator) && indicator.picture != NULL ? BUILD_TRACK
                                                                                  : BUILD_DRUM;
}

/* ---- Readings --------------------------------------------------------------------------- */

static float share_of(const Figure *figure) {
    float minimum = (float)figure->node->minimum;
    float range = fmaxf((float)figure->node->maximum - minimum, 1);
    return within((figure->value - minimum) / range, 0, 1);
}

static void draw_progress(Desk *desk, const Figure *figure) {
    Area bar = area_inset(figure->box, figure->box.width * 0.14F, units(desk, 2));
    bar = cut_bottom(&bar, roundf(units(desk, 14)));
    shape_plate(desk->canvas, bar, (Plate){DEEP, .edge = GOLD, .corner = bar.height}, (Manner){0});
    Area done = {bar.x, bar.y, bar.width * share_of(figure), bar.height};
    Area clip = canvas_clip(desk->canvas, done);
    shape_plate(desk->canvas, bar, (Plate){BRIGHT_GOLD, .corner = bar.height}, (Manner){0});
    canvas_restore_clip(desk->canvas, clip);
}

static void draw_indicator(Desk *desk, const Figure *figure, Indicator indicator) {
    float share = share_of(figure);
    if (figure->node->motion.duration_ms == 0) {
        share = ease_to(desk->canvas, key_with_text(figure->key, "indicator"), share, SLIDE_MS);
    }
    Area view = indicator.picture->view_box;
    Spot centre = {figure->box.x + units(desk, mix(indicator.from.x, indicator.to.x, share)),
                   figure->box.y + units(desk, mix(indicator.from.y, indicator.to.y, share))};
    Area box = area_about(centre, units(desk, view.width + 2 * view.x),
                          units(desk, view.height + 2 * view.y));
    gallery_draw(desk->canvas, indicator.picture, box, TREATMENT_PLAIN, (Manner){0});
}

void fittings_draw_reading(Desk *desk, const Figure *figure) {
    const escape_node *node = figure->node;
    const Art *art = &desk->house->art;
    Indicator indicator;
    Writing entry;
    if (!figure->is_plain && art_indicator(art, node->art, &indicator) &&
        indicator.picture != NULL) {
        draw_indicator(desk, figure, indicator);
    } else if (node_has_progress(node)) {
        draw_progress(desk, figure);
    }
    if (node->role == ESCAPE_ROLE_GAUGE && art_writing(art, node->art, "entry", &entry)) {
        char amount[LABEL_SIZE];
        g_snprintf(amount, sizeof amount, "%d",
                   node_pose_shown(node, driver_time_ms(desk->driver), true).value);
        writing_draw(desk, figure->box, entry, amount);
    }
}

/* ---- Arrows and marks ------------------------------------------------------------------- */

/* A dark stud with a brass rim can be seen on any picture. */
static Plate stud_of(const Desk *desk, bool is_lit, float corner) {
    return (Plate){.fill = is_lit ? BRIGHT_GOLD : DEEP,
                   .edge = GOLD,
                   .glow = SHADOW,
                   .corner = corner,
                   .edge_width = fmaxf(points(desk, 1), units(desk, 2.5F)),
                   .reach = units(desk, 8)};
}

static void draw_stud(Desk *desk, Area area, const char *icon, bool is_lit) {
    float side = roundf(area.width);
    float inside = side - 2 * roundf(side * 0.15F);
    area = (Area){roundf(area.x), roundf(area.y), side, side};
    shape_plate(desk->canvas, area, stud_of(desk, is_lit, side), (Manner){0});
    gallery_draw_icon(desk->canvas, icon, area_about(area_centre(area), inside, inside),
                      is_lit ? INK : BRIGHT_GOLD);
}

static void draw_arrow(Desk *desk, const escape_node *node, Area area, const char *icon, int step) {
    const Target *hovered = &desk->attention.hovered;
    bool is_spent = node->role == ESCAPE_ROLE_SLIDER &&
                    node->value == (step > 0 ? node->maximum : node->minimum);
    bool is_lit = desk->attention.has_hovered && hovered->command == COMMAND_STEP &&
                  hovered->number == step && is_same_id(hovered->id, node->id);
    float opacity = desk->canvas->opacity;
    desk->canvas->opacity *= is_spent ? 0.4F : 1;
    draw_stud(desk, area, icon, is_lit && !is_spent);
    desk->canvas->opacity = opacity;
}

void fittings_draw_arrows(Desk *desk, const Figure *figure, Writing entry) {
    bool is_choice = figure->build == BUILD_CHOICE;
    if (figure->node->verbs == 0 || (!is_choice && figure->build != BUILD_ROTARY)) {
        return;
    }
    float side = units(desk, is_choice ? CHOICE_STUD_UNITS : STUD_UNITS);
    float top = is_choice ? units(desk, entry.box.y + entry.box.height / 2) - side / 2 : 0;
    Area row = area_with_height(area_moved(figure->box, 0, top), side);
    draw_arrow(desk, figure->node, cut_left(&row, side),
               is_choice ? "icon_left" : "icon_anticlockwise", -1);
    draw_arrow(desk, figure->node, cut_right(&row, side),
               is_choice ? "icon_right" : "icon_clockwise", 1);
}

static void draw_keycap(Desk *desk, const Figure *figure) {
    float side = roundf(units(desk, KEYCAP_UNITS));
    Area area = {figure->box.x, figure->box.y, side, side};
    Type type = {units(desk, 32), BRIGHT_GOLD, TEXT_CENTRED | TEXT_BOLD, .leading = 1};
    shape_plate(desk->canvas, area, stud_of(desk, false, side * 0.22F), (Manner){0});
    text_draw_within(desk->canvas, (char[]){g_ascii_toupper(figure->node->key), '\0'}, type, area);
}

static bool shows_switch(const Art *art, const escape_node *node) {
    char on[2 * ESCAPE_ID_SIZE];
    g_snprintf(on, sizeof on, "%s--on", node->art);
    return art_picture(art, on) == NULL || art_flag(art, node->art, "switch");
}

void fittings_draw_marks(Desk *desk, const Figure *figure) {
    const escape_node *node = figure->node;
    if (node_is_switch(node) && shows_switch(&desk->house->art, node)) {
        Area corner = figure->box;
        cut_right(&corner, units(desk, 90));
        part_track(desk, node, cut_bottom(&corner, units(desk, 44)), units(desk, 26));
    }
    if (node_is(node, ESCAPE_STATE_SELECTED) && !node_is_carried(node)) {
        Area top = area_with_height(figure->box, units(desk, STUD_UNITS));
        draw_stud(desk, cut_right(&top, top.height), "icon_check", true);
    }
    bool has_keys =
        desk->keys == KEYS_ALL && (desk->means == MEANS_KEYS || desk->means == MEANS_MOUSE);
    if (node->key != '\0' && node->verbs != 0 && has_keys) {
        draw_keycap(desk, figure);
    }
}
