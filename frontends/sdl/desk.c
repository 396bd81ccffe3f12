/* A desk's frame, from the settings to the last overlay. */
#include "sdl/desk.h"

#include "sdl/screen/screen.h"

enum {
    WIDE_REMS = 62 /* two columns, and a stage between them that is worth having */
};

static const float TEXT_SCALES[] = {0.88F, 1, 1.2F};

void desk_open(Desk *desk, House *house, Canvas *canvas) {
    memset(desk, 0, sizeof *desk);
    desk->house = house;
    desk->canvas = canvas;
    desk->drawer = DRAWER_SHUT;
    desk->is_changed = true;
    desk->staging.zoom = 1;
    desk->attention.focus = focus_start();
    desk->particles.density = 1;
}

void desk_close(Desk *desk) {
    table_close(&desk->table);
    chooser_close(&desk->chooser);
}

bool desk_is_solo(const Desk *desk) {
    return node_of(desk, "app.menu") != NULL && node_of(desk, "app.talk") == NULL;
}

bool desk_is_in_trial(const Desk *desk) {
    return desk_is_solo(desk) && node_of(desk, "tools.pause") != NULL;
}

bool desk_is_racing(const Desk *desk) {
    return desk_is_in_trial(desk) && node_of(desk, "tools.pause")->verbs != 0;
}

void desk_look_away(Desk *desk) {
    if (desk_is_racing(desk)) {
        driver_pause(desk->driver);
    }
}

const escape_node *desk_trigger(const Desk *desk) {
    FOR_EACH_IN(node, view_of(desk), ESCAPE_REGION_STAGE) {
        if (node_is_trigger(node) && node->verbs != 0) {
            return node;
        }
    }
    return NULL;
}

bool desk_has_drawer_column(const Desk *desk) {
    return desk->is_wide && !view_has_region(view_of(desk), ESCAPE_REGION_MENU) &&
           !desk_is_solo(desk);
}

Drawer desk_open_drawer(const Desk *desk) {
    return desk->drawer == DRAWER_SHUT && desk_has_drawer_column(desk) ? DRAWER_CHAT : desk->drawer;
}

escape_point desk_place_at(const Desk *desk, Spot spot) {
    Area square = desk->staging.square;
    float unit = fmaxf(stage_unit(desk), 0.001F);
    return (escape_point){
        (int16_t)lroundf(within((spot.x - square.x) / unit, 0, ESCAPE_STAGE_SIZE)),
        (int16_t)lroundf(within((spot.y - square.y) / unit, 0, ESCAPE_STAGE_SIZE))};
}

Spot desk_spot_of(const Desk *desk, float x, float y) {
    Area square = desk->staging.square;
    return (Spot){square.x + x * stage_unit(desk), square.y + y * stage_unit(desk)};
}

const escape_node *desk_chosen_dial(const Desk *desk, bool is_next) {
    const escape_node *first = NULL;
    const escape_node *chosen = NULL;
    const escape_node *next = NULL;
    if (node_of(desk, "continue") != NULL || node_of(desk, "canvas") != NULL) {
        return NULL;
    }
    FOR_EACH_IN(node, view_of(desk), ESCAPE_REGION_STAGE) {
        if (node->role != ESCAPE_ROLE_DIAL || node_is(node, ESCAPE_STATE_PARTNERS) ||
            art_flag(&desk->house->art, node->art, "rotary")) {
            continue;
        }
        if (first == NULL || is_same_id(node->id, desk->dial)) {
            first = first != NULL ? first : node;
            chosen = node;
            next = NULL;
        } else if (next == NULL) {
            next = node;
        }
    }
    if (!is_next) {
        return chosen;
    }
    return next != NULL ? next : first;
}

static void begin_scene(Desk *desk) {
    desk->aiming[0] = '\0';
    desk->shows_place_menu = false;
    chooser_close(&desk->chooser);
    desk->staging.zoom = 1;
    desk->sketch.point_count = 0;
    if (!desk_has_drawer_column(desk) && !drafts_hold_message(desk)) {
        desk->drawer = DRAWER_SHUT;
    }
    drafts_begin_scene(desk);
}

void desk_follow_view(Desk *desk) {
    desk->is_changed = false;
    if (view_of(desk)->scene != desk->feedback.scene) {
        begin_scene(desk);
    }
    if (node_of(desk, desk->aiming) == NULL) {
        desk->aiming[0] = '\0';
    }
    if (desk_is_solo(desk)) {
        desk->drawer = DRAWER_SHUT;
    }
    drafts_follow_view(desk);
    feedback_follow_view(desk);
}

/* The sizes are those of the browser's style sheets, so that the two lay a window out alike. */
static void fit_window(Desk *desk) {
    Canvas *canvas = desk->canvas;
    Area whole = canvas->whole;
    float usual = fmaxf(points(desk, 17), fminf(whole.height * 0.0195F, whole.width * 0.0115F));
    desk->text_scale = TEXT_SCALES[comfort_of(desk, COMFORT_TEXT_SIZE)];
    canvas->rem = usual * desk->text_scale;
    canvas->is_still = comfort_of(desk, COMFORT_LESS_MOTION) != 0;
    canvas->has_contrast = comfort_of(desk, COMFORT_CONTRAST) != 0;
    canvas->has_patterns = comfort_of(desk, COMFORT_PATTERNS) != 0;
    canvas->is_dyslexic = comfort_of(desk, COMFORT_DYSLEXIC_FONT) != 0;
    canvas->is_resting =
        view_has_region(view_of(desk), ESCAPE_REGION_DIALOG) || desk_is_covered(desk);

    desk->is_wide = whole.width >= fmaxf(points(desk, 1100), rems(desk, WIDE_REMS)) &&
                    whole.width / whole.height >= 1.55F;
    desk->screen = whole;
    if (comfort_of(desk, COMFORT_CAPTIONS) != 0) {
        cut_bottom(&desk->screen, roundf(rems(desk, 2.3F)));
    }
}

void desk_draw(Desk *desk) {
    hand_keep_time(desk);
    scanner_keep_time(desk);
    fit_window(desk);
    table_place(desk, nook_table_area(desk));
    if (desk->is_changed) {
        desk_follow_view(desk);
    }
    targets_clear(&desk->targets);
    screen_draw(desk);
    attention_follow_targets(desk);
    overlays_draw(desk);
}
