/* One thing on the stage: its picture if it has one, and otherwise a plain shape for its role. */
#include "sdl/stage/stage.h"

#include "sdl/screen/screen.h"

enum {
    LIFT_MS = 200,
    FADE_IN_MS = 900,
    BECKON_MS = 2600,
    TREMBLE_MS = 280,
    SPIN_MS = 5000
};

Area figure_box(const Desk *desk, const escape_node *node, float x, float y) {
    Spot corner = desk_spot_of(desk, x, y);
    return (Area){corner.x + desk->staging.jolt.x, corner.y + desk->staging.jolt.y,
                  units(desk, (float)node->width), units(desk, (float)node->height)};
}

static bool has_entry(const escape_node *node) {
    return node->role == ESCAPE_ROLE_FIELD || node_is_stepped(node);
}

static bool beckons(const escape_node *node) {
    return node_is(node, ESCAPE_STATE_GLOWING) && !node_is(node, ESCAPE_STATE_SCENERY) &&
           node->role != ESCAPE_ROLE_TEXT;
}

/* A thing to look at or to use an item on, and not one of a puzzle's controls. */
static bool is_set_in_the_scene(const escape_node *node) {
    return node->role == ESCAPE_ROLE_BUTTON && node_is(node, ESCAPE_STATE_TARGET) &&
           node->verbs != 0;
}

static Command command_of(const Figure *figure) {
    if (figure->build != BUILD_NONE) {
        return figure->build == BUILD_TRACK ? COMMAND_SLIDE : COMMAND_TURN;
    }
    return figure->node->role == ESCAPE_ROLE_FIELD ? COMMAND_TYPE : COMMAND_ACTIVATE;
}

/* Gives whether the mouse is over it. */
static bool add_targets(Desk *desk, const Figure *figure) {
    const escape_node *node = figure->node;
    Area box = figure->box;
    if (node_is(node, ESCAPE_STATE_SCENERY) && node->verbs == 0) {
        return false;
    }
    targets_add_node(desk, box, command_of(figure), node);
    if (command_of(figure) == COMMAND_TURN && node->verbs != 0) {
        Area upward = figure->build == BUILD_DRUM ? cut_top(&box, box.height / 2)
                                                  : cut_right(&box, box.width / 2);
        targets_add_step(desk, upward, node, 1);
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

/* Words that are written straight on the scene need no picture under them. */
static bool is_words_alone(const Art *art, const escape_node *node) {
    Writing writing;
    bool is_to_read = node->role == ESCAPE_ROLE_IMAGE || node->role == ESCAPE_ROLE_TEXT;
    return art_writing(art, node->art, "glyph", &writing) &&
           (writing.is_by_hand || (is_to_read && !art_writing(art, node->art, "label", &writing)));
}

/* A thing needs no picture of its own if its notes list layers, and all of those are there. */
static bool is_made_of_others(const Art *art, const escape_node *node) {
    ArtLayer layers[LAYER_LIMIT];
    const cJSON *listed = cJSON_GetObjectItem(art_notes(art, node->art), "layers");
    return listed != NULL && art_layers(art, node, layers) == cJSON_GetArraySize(listed);
}

static Figure pose(Desk *desk, const escape_node *node) {
    Canvas *canvas = desk->canvas;
    Key key = key_with_number(key_of(node->id), view_of(desk)->scene);
    Stance now = stance_of(desk, node, key);
    Figure figure = {.node = node,
                     .key = key,
                     .picture = mount_picture_of(&desk->house->art, node),
                     .box = figure_box(desk, node, now.place.x, now.place.y),
                     .value = now.value,
                     .build = fittings_build_of(desk, node)};
    figure.is_hovered = add_targets(desk, &figure);
    figure.is_plain = figure.picture == NULL && !is_words_alone(&desk->house->art, node) &&
                      !is_made_of_others(&desk->house->art, node);
    if (figure.is_plain) {
        art_note_absence(&desk->house->art, node);
    }

    float lift = ease_to(canvas, key, node_is_carried(node), LIFT_MS);
    bool is_pressed = desk->hand.is_down && is_same_id(desk->hand.pressed.id, node->id);
    bool gives =
        is_pressed && node->verbs != 0 && !has_entry(node) && node->role != ESCAPE_ROLE_SLOT;
    figure.box.y -= units(desk, 14) * lift;
    figure.manner = (Manner){.fade = is_pressed && desk->hand.is_dragging ? 0.65F : 0,
                             .growth = gives ? -0.03F : 0.07F * lift,
                             .angle = now.rotation + angle_of(desk, node) - 3 * lift};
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
    } else if (desk->means == MEANS_TOUCH && is_set_in_the_scene(node)) {
        /* A finger cannot hover, to find what is more than paint. */
        halo.fade = 0.65F;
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
    layers_draw(desk, figure);
}

/* A band of a thing that has no picture to say where its words go. */
static Writing plain_writing(const escape_node *node, float top, float part) {
    float height = (float)node->height;
    float margin = node->role == ESCAPE_ROLE_CHOICE ? 52 : 12;
    return (Writing){
        {margin, height * top, -margin, height * part}, 42, .is_light = true, .on = ""};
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
    if (node->role == ESCAPE_ROLE_FIELD) {
        writing_draw_entry(desk, figure->box, writing, node);
    } else if (figure->build == BUILD_DRUM) {
        writing_draw_drum(desk, figure->box, writing, node);
    } else if (figure->build == BUILD_CHOICE) {
        writing_draw(desk, figure->box, writing, node->text);
    }
    fittings_draw_arrows(desk, figure, writing);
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
    float opacity = desk->canvas->opacity;
    if (art_flag(&desk->house->art, node->art, "fades_in")) {
        desk->canvas->opacity *=
            ease_in(desk->canvas, key_with_text(figure.key, "arrival"), FADE_IN_MS);
    }
    draw_light(desk, &figure);
    draw_body(desk, &figure);
    fittings_draw_reading(desk, &figure);
    draw_words(desk, &figure);
    fittings_draw_marks(desk, &figure);
    if (desk->canvas->has_patterns && node->role == ESCAPE_ROLE_PIECE &&
        node->tone != ESCAPE_TONE_PAPER && !node_is(node, ESCAPE_STATE_DONE)) {
        writing_draw_name_tag(desk, figure.box, node);
    }
    draw_outline(desk, node, figure.box);
    if (beckons(node)) {
        draw_glint(desk, figure.box);
    }
    desk->canvas->opacity = opacity;
}
