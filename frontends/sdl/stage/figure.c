/* One thing on the stage: its picture if it has one, and otherwise a plain shape for its role. */
#include "sdl/stage/stage.h"

#include "sdl/screen/screen.h"

enum {
    GLIDE_MS = 320,
    LIFT_MS = 200,
    BECKON_MS = 2600,
    TREMBLE_MS = 280,
    SPIN_MS = 5000
};

/* How a thing is shown in this frame. */
typedef struct Figure {
    const escape_node *node;
    Picture *picture;
    Area box;
    int32_t value;
    Manner manner;
    bool is_hovered;
    bool is_plain;
} Figure;

Area figure_box(const Desk *desk, const escape_node *node, float x, float y) {
    Spot corner = desk_spot_of(desk, x, y);
    return (Area){corner.x + desk->staging.jolt.x, corner.y + desk->staging.jolt.y,
                  units(desk, (float)node->width), units(desk, (float)node->height)};
}

static bool has_entry(const escape_node *node) {
    return node->role == ESCAPE_ROLE_FIELD || node->role == ESCAPE_ROLE_DIAL ||
           node->role == ESCAPE_ROLE_SLIDER;
}

static bool beckons(const escape_node *node) {
    return node_is(node, ESCAPE_STATE_GLOWING) && !node_is(node, ESCAPE_STATE_SCENERY) &&
           node->role != ESCAPE_ROLE_TEXT;
}

/* Gives whether the mouse is over it. */
static bool add_targets(Desk *desk, const escape_node *node, Area box) {
    if (node_is(node, ESCAPE_STATE_SCENERY) && node->verbs == 0) {
        return false;
    }
    bool turns = has_entry(node) && node->role != ESCAPE_ROLE_FIELD;
    Command command = node->role == ESCAPE_ROLE_FIELD ? COMMAND_TYPE : COMMAND_ACTIVATE;
    targets_add_node(desk, box, turns ? COMMAND_TURN : command, node);
    if (turns && node->verbs != 0) {
        targets_add_step(desk, cut_top(&box, box.height / 2), node, 1);
        targets_add_step(desk, box, node, -1);
    }
    return node->verbs != 0 && desk->attention.has_hovered &&
           is_same_id(desk->attention.hovered.id, node->id);
}

static float angle_of(Desk *desk, const escape_node *node) {
    Canvas *canvas = desk->canvas;
    if (node_is(node, ESCAPE_STATE_SHAKING)) {
        /* With no trembling, it sits askew. */
        return canvas->is_still ? 8 : -3 * sinf(ease_cycle(canvas, TREMBLE_MS) * TURN_RADIANS);
    }
    if (node_is(node, ESCAPE_STATE_DONE) && art_flag(&desk->house->art, node->art, "turns")) {
        /* Neighbours mesh, and so turn opposite ways. */
        float way = (node - view_of(desk)->nodes) % 2 == 0 ? 1 : -1;
        return way * 360 * ease_cycle(canvas, SPIN_MS);
    }
    return 0;
}

static Figure pose(Desk *desk, const escape_node *node) {
    Canvas *canvas = desk->canvas;
    escape_pose now;
    int64_t time_ms = driver_time_ms(desk->driver);
    escape_node_pose(node, time_ms, &now);
    const escape_motion *motion = &node->motion;
    bool has_ended =
        motion->repeat == ESCAPE_REPEAT_NEVER && time_ms > motion->start_ms + motion->duration_ms;
    if (motion->duration_ms != 0 && !has_ended && !canvas->is_resting) {
        canvas_wake_in(canvas, 0);
    }
    Key key = key_with_number(key_of(node->id), view_of(desk)->scene);
    Spot place = {(float)now.x, (float)now.y};
    if (node->role == ESCAPE_ROLE_PIECE && motion->duration_ms == 0) {
        place = (Spot){ease_to(canvas, key_with_text(key, "x"), place.x, GLIDE_MS),
                       ease_to(canvas, key_with_text(key, "y"), place.y, GLIDE_MS)};
    }
    Figure figure = {node, art_picture_of(&desk->house->art, node),
                     figure_box(desk, node, place.x, place.y), .value = now.value};
    figure.is_hovered = add_targets(desk, node, figure.box);
    Writing writing;
    figure.is_plain =
        figure.picture == NULL &&
        !(art_writing(&desk->house->art, node->art, "glyph", &writing) && writing.is_by_hand);

    if (figure.is_plain) {
        art_note_absence(&desk->house->art, node);
    }

    float lift = ease_to(canvas, key, node_is(node, ESCAPE_STATE_SELECTED), LIFT_MS);
    bool is_pressed = desk->hand.is_down && is_same_id(desk->hand.pressed.id, node->id);
    bool gives =
        is_pressed && node->verbs != 0 && !has_entry(node) && node->role != ESCAPE_ROLE_SLOT;
    figure.box.y -= units(desk, 14) * lift;
    figure.manner = (Manner){.fade = is_pressed && desk->hand.is_dragging ? 0.65F : 0,
                             .growth = gives ? -0.03F : 0.07F * lift,
                             .angle = (float)now.rotation + angle_of(desk, node) - 3 * lift};
    return figure;
}

static void draw_light(Desk *desk, const Figure *figure) {
    Canvas *canvas = desk->canvas;
    const escape_node *node = figure->node;
    bool is_destination =
        desk->hand.has_destination && is_same_id(desk->hand.destination.id, node->id);
    if (canvas->has_contrast) {
        return;
    }
    if (beckons(node) || node_is(node, ESCAPE_STATE_SELECTED) || is_destination) {
        Light light = {colour_thinned(CANDLE, 0.8F), colour_thinned(AMBER, 0.38F), 0.62F};
        shape_light(canvas, area_inset(figure->box, -units(desk, 45), -units(desk, 45)), light,
                    (Manner){.fade = 0.55F * ease_pulse(canvas, BECKON_MS)});
    }
    Manner halo = figure->manner;
    if (figure->is_hovered && node->role != ESCAPE_ROLE_SLOT) {
        gallery_draw(canvas, figure->picture, figure->box, TREATMENT_HALO, halo);
    } else if (node_is(node, ESCAPE_STATE_GLOWING) && node->verbs != 0) {
        halo.fade = 0.55F * ease_pulse(canvas, BECKON_MS);
        gallery_draw(canvas, figure->picture, figure->box, TREATMENT_HALO, halo);
    }
}

static void draw_body(Desk *desk, const Figure *figure) {
    Canvas *canvas = desk->canvas;
    const escape_node *node = figure->node;
    Area box = figure->box;
    Plate plate = {PANEL, .edge = colour_of_tone(node->tone), .corner = units(desk, 18),
                   .edge_width = points(desk, 2)};
    if (node_is(node, ESCAPE_STATE_BLURRED)) {
        shape_smudge(canvas, area_inset(box, box.width * 0.14F, box.height * 0.14F),
                     units(desk, 36), 0xB5A48FFFU);
    } else if (figure->is_plain && node->role == ESCAPE_ROLE_SLOT) {
        bool is_hidden = node_is(node, ESCAPE_STATE_SCENERY) && node->verbs == 0;
        shape_plate(
            canvas, area_inset(box, box.width * 0.06F, box.height * 0.06F),
            (Plate){0x24151F73U, .edge = node->art[0] != '\0' ? LINE : 0, .corner = plate.corner},
            (Manner){.fade = is_hidden});
    } else if (figure->is_plain) {
        shape_plate(canvas, box, plate, figure->manner);
    }
    bool is_grey = node->role == ESCAPE_ROLE_DIAL && node_is(node, ESCAPE_STATE_PARTNERS);
    gallery_draw(canvas, figure->picture, box, is_grey ? TREATMENT_GREY : TREATMENT_PLAIN,
                 figure->manner);
    ArtLayer layers[LAYER_LIMIT];
    int count = art_layers(&desk->house->art, node, layers);
    for (int index = 1; index < count; index++) {
        if (layers[index].opacity > 0) {
            gallery_draw(canvas, layers[index].picture, box, TREATMENT_PLAIN, figure->manner);
        }
    }
}

/* A band of a thing that has no picture to say where its words go. */
static Writing plain_writing(const escape_node *node, float top, float part) {
    float height = (float)node->height;
    return (Writing){{12, height * top, -12, height * part}, 42, .is_light = true, .on = ""};
}

static void draw_words(Desk *desk, const Figure *figure) {
    const escape_node *node = figure->node;
    const Art *art = &desk->house->art;
    bool is_ground = node_is(node, ESCAPE_STATE_SCENERY) && node->verbs == 0;
    float opacity = desk->canvas->opacity;
    if (node->role == ESCAPE_ROLE_BUTTON && node->verbs == 0 && !node_is(node, ESCAPE_STATE_DONE) &&
        node->motion.duration_ms == 0) {
        desk->canvas->opacity *= 0.72F;
    }
    Writing writing = plain_writing(node, 0, has_entry(node) ? 0.3F : 1);
    if (figure->is_plain && !is_ground && !node_is(node, ESCAPE_STATE_BLURRED)) {
        char text[2 * LABEL_SIZE];
        bool has_both = art_notes(art, node->art) != NULL && node->glyph[0] != '\0';
        g_snprintf(text, sizeof text, "%s%s%s",
                   has_both || node->glyph[0] == '\0' ? node->label : "", has_both ? ": " : "",
                   node->glyph);
        writing_draw(desk, figure->box, writing, text);
    } else if (!figure->is_plain && art_writing(art, node->art, "label", &writing)) {
        writing_draw(desk, figure->box, writing, node->label);
    }
    if (!figure->is_plain && art_writing(art, node->art, "glyph", &writing)) {
        writing_draw(desk, figure->box, writing, node->glyph);
    }
    desk->canvas->opacity = opacity;

    if (figure->is_plain || !art_writing(art, node->art, "entry", &writing)) {
        writing = plain_writing(node, 0.3F, 0.7F);
    }
    if (has_entry(node)) {
        (node->role == ESCAPE_ROLE_FIELD ? writing_draw_entry
                                         : writing_draw_drum)(desk, figure->box, writing, node);
    }
}

static void draw_progress(Desk *desk, const Figure *figure) {
    Area bar = area_inset(figure->box, figure->box.width * 0.14F, units(desk, 2));
    bar = cut_bottom(&bar, roundf(units(desk, 14)));
    shape_plate(desk->canvas, bar, (Plate){DEEP, .edge = GOLD, .corner = bar.height}, (Manner){0});
    float part = within((float)figure->value / (float)figure->node->maximum, 0, 1);
    Area clip = canvas_clip(desk->canvas, (Area){bar.x, bar.y, bar.width * part, bar.height});
    shape_plate(desk->canvas, bar, (Plate){BRIGHT_GOLD, .corner = bar.height}, (Manner){0});
    canvas_restore_clip(desk->canvas, clip);
}

/* What says, without colour or light alone, that it can be used or is wanted. */
static void draw_outline(Desk *desk, const escape_node *node, Area box) {
    Canvas *canvas = desk->canvas;
    Plate plate = {.corner = units(desk, 18), .edge_width = points(desk, 2)};
    bool is_usable = node->verbs != 0;
    if (canvas->has_contrast && (beckons(node) || is_usable)) {
        plate.edge = beckons(node) ? 0xFFE14DFFU : WHITE;
        plate.edge_width = points(desk, beckons(node) ? 5 : 2);
        plate.glow = BLACK;
        plate.reach = points(desk, 4);
    } else if (node == desk_chosen_dial(desk, false)) {
        plate = (Plate){
            0, 0, BRIGHT_GOLD, AMBER, plate.corner, points(desk, 3), .reach = rems(desk, 0.8F)};
    } else if (node->role == ESCAPE_ROLE_SLOT && node_is(node, ESCAPE_STATE_TARGET) && is_usable &&
               view_carried(view_of(desk)) != NULL) {
        plate.edge = colour_thinned(BRIGHT_GOLD, 0.7F);
        plate.dash = points(desk, 6);
        box = area_inset(box, units(desk, 5), units(desk, 5));
    } else if (canvas->has_patterns && node_is(node, ESCAPE_STATE_PARTNERS) && has_entry(node)) {
        plate.edge = CREAM;
        plate.dash = points(desk, 6);
    } else if (canvas->has_patterns && node_is(node, ESCAPE_STATE_GLOWING) &&
               node->role == ESCAPE_ROLE_TEXT) {
        plate.edge = INK;
    }
    shape_plate(canvas, box, plate, (Manner){.fade = plate.edge == 0 ? 1 : 0});
}

static void draw_glint(Desk *desk, Area box) {
    float size = units(desk, 54);
    float pulse = ease_pulse(desk->canvas, BECKON_MS);
    Area area = {area_right(box) - size - units(desk, 4), box.y + units(desk, 6), size, size};
    shape_speck(desk->canvas, SPECK_GLINT, 0xFFFAEAFFU, size, area,
                (Manner){.growth = -0.45F * pulse, .angle = 20 * pulse});
}

void figure_draw(Desk *desk, const escape_node *node) {
    if (node->width <= 0 || node->width > 4 * ESCAPE_STAGE_SIZE || node->height <= 0 ||
        node->height > 4 * ESCAPE_STAGE_SIZE) {
        return;
    }
    Figure figure = pose(desk, node);
    draw_light(desk, &figure);
    draw_body(desk, &figure);
    draw_words(desk, &figure);
    if (node_is_switch(node)) {
        Area corner = figure.box;
        cut_right(&corner, units(desk, 90));
        part_track(desk, node, cut_bottom(&corner, units(desk, 44)), units(desk, 26));
    }
    if ((node->motion.duration_ms != 0 || node->role == ESCAPE_ROLE_GAUGE) && node->maximum > 0) {
        draw_progress(desk, &figure);
    }
    if (desk->canvas->has_patterns && node->role == ESCAPE_ROLE_PIECE &&
        node->tone != ESCAPE_TONE_PAPER && !node_is(node, ESCAPE_STATE_DONE)) {
        writing_draw_name_tag(desk, figure.box, node);
    }
    draw_outline(desk, node, figure.box);
    if (beckons(node)) {
        draw_glint(desk, figure.box);
    }
}
