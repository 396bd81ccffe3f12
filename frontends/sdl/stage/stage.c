/* Putting the stage together. */
#include "sdl/stage/stage.h"

#include "sdl/screen/screen.h"

enum {
    BACKDROP_PATIENCE_MS = 400
};

static bool is_figure(const escape_node *node) {
    return node->role != ESCAPE_ROLE_POINTER && node->role != ESCAPE_ROLE_CANVAS &&
           !node_is_ink(node);
}

/* What is in the hand goes over the rest. */
static void draw_figures(Desk *desk, const escape_node *backdrop) {
    for (int is_lifted = 0; is_lifted <= 1; is_lifted++) {
        FOR_EACH_IN(node, view_of(desk), ESCAPE_REGION_STAGE) {
            if (node != backdrop && is_figure(node) && node_is_carried(node) == is_lifted) {
                (node->role == ESCAPE_ROLE_PATH ? marks_draw_trail : figure_draw)(desk, node);
            }
        }
    }
}

static void draw_role(Desk *desk, uint8_t role, void (*draw)(Desk *, const escape_node *)) {
    FOR_EACH_IN(node, view_of(desk), ESCAPE_REGION_STAGE) {
        if (node->role == role) {
            draw(desk, node);
        }
    }
}

/* While a tool waits for its place, that is anywhere for a hand, and each thing for a key. */
static void offer_places(Desk *desk, int first_target) {
    for (int index = first_target; index < desk->targets.count; index++) {
        Target *target = &desk->targets.list[index];
        target->is_stop = target->id[0] != '\0' && target->command != COMMAND_STEP;
        target->command = COMMAND_AIM;
    }
}

static void draw_zoom_out(Desk *desk, Area frame) {
    frame = area_inset(frame, rems(desk, 0.4F), rems(desk, 0.4F));
    frame = cut_bottom(&frame, touch_size(desk));
    frame = cut_right(&frame, touch_size(desk));
    shape_plate(desk->canvas, frame, (Plate){PANEL, .corner = corner_of(desk)}, (Manner){0});
    part_icon_button(desk, targets_add(desk, frame, COMMAND_ZOOM_OUT, 0, "Zoom out"),
                     "icon_zoom_out");
}

/* Gives the clip to put back. */
static Area frame_photograph(Desk *desk) {
    float border = units(desk, 22);
    Plate print = {CREAM, .glow = DEEP, .reach = rems(desk, 2)};
    Area square = area_overlap(desk->staging.square, desk->staging.frame);
    shape_plate(desk->canvas, area_inset(square, -border, -border), print, (Manner){0});
    canvas_fill(desk->canvas, square, NIGHT);
    return canvas_clip(desk->canvas, square);
}

void stage_draw(Desk *desk, Area frame) {
    const escape_node *backdrop = art_backdrop(&desk->house->art, view_of(desk));
    bool is_photo = node_of(desk, "canvas") != NULL;
    float margin = is_photo ? rems(desk, 1.2F) : 0;
    scene_place(desk, area_inset(frame, margin, margin));
    Area clip = is_photo ? frame_photograph(desk) : desk->canvas->clip;
    int first_target = desk->targets.count;
    desk->targets.part = PART_STAGE;
    targets_add(desk, frame, COMMAND_NOTHING, 0, "");

    bool has_backdrop = backdrop->region == ESCAPE_REGION_STAGE;
    bool is_ready = !has_backdrop || backdrop_draw(desk, backdrop, false);
    draw_figures(desk, backdrop);
    if (has_backdrop) {
        backdrop_draw(desk, backdrop, true);
    }
    particles_draw(desk, true);
    Key scene = key_with_number(key_of(backdrop->art), view_of(desk)->scene);
    if (desk_is_in_trial(desk)) {
        gallery_expect_neighbours(desk->canvas, art_picture(&desk->house->art, backdrop->art),
                                  stage_unit(desk));
        is_ready = is_ready || ease_in(desk->canvas, key_with_text(scene, "patience"),
                                       BACKDROP_PATIENCE_MS) >= 1;
    }
    scene_reveal(desk, scene, is_ready);
    draw_role(desk, ESCAPE_ROLE_PATH, marks_draw_ink);
    draw_role(desk, ESCAPE_ROLE_CANVAS, marks_draw_canvas);
    draw_role(desk, ESCAPE_ROLE_POINTER, marks_draw_pointer);
    marks_draw_afterimages(desk);
    canvas_restore_clip(desk->canvas, clip);

    /* A zoomed stage passes under the columns, and must not be pressed there. */
    for (int index = first_target; index < desk->targets.count; index++) {
        desk->targets.list[index].seen = area_overlap(desk->targets.list[index].seen, frame);
    }
    if (desk->aiming[0] != '\0') {
        offer_places(desk, first_target);
    }
    if (desk->staging.zoom > 1) {
        draw_zoom_out(desk, frame);
    }
}
