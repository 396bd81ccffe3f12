/* The square in which the stage's units are measured, and the painted layers around it. */
#include "sdl/stage/stage.h"

enum {
    REVEAL_MS = 700,
    LAYER_FADE_MS = 1400,
    LEAN_MS = 900,
    BREATH_MS = 5000,
    DRIFT_MS = 9000
};

static const float DRIFT_GROWTH = 0.07F;
static const float BREATH_DEPTH = 0.55F;

void scene_place(Desk *desk, Area frame) {
    Staging *staging = &desk->staging;
    staging->frame = frame;
    staging->shift = staging->zoom > 1 ? staging->shift : (Spot){0, 0};
    float side = roundf(fmaxf(fminf(frame.width, frame.height), 1) * staging->zoom);
    Area square = area_about(area_centre(frame), side, side);
    staging->square = (Area){roundf(square.x + staging->shift.x),
                             roundf(square.y + staging->shift.y), side, side};
    staging->jolt = feedback_jolt(desk);
}

void scene_reveal(Desk *desk, Key scene, bool is_ready) {
    Canvas *canvas = desk->canvas;
    float arrival = is_ready ? ease_in(canvas, key_with_text(scene, "reveal"), REVEAL_MS) : 0;
    /* With no motion, there is nothing to wait for. */
    if (!canvas->is_still) {
        canvas_fill(canvas, desk->screen, colour_thinned(NIGHT, 1 - arrival));
    }
}

/* What is near leans away from the mouse. */
static Spot lean_of(Desk *desk, const ArtLayer *layer, Key key) {
    Canvas *canvas = desk->canvas;
    Spot lean = {0, 0};
    if (desk->means == MEANS_MOUSE && desk->hand.is_inside && !canvas->is_still) {
        lean = (Spot){1 - 2 * desk->hand.at.x / canvas->whole.width,
                      1 - 2 * desk->hand.at.y / canvas->whole.height};
    }
    float depth = units(desk, layer->depth);
    return (Spot){
        roundf(ease_to(canvas, key_with_text(key, "x"), roundf(lean.x * depth), LEAN_MS)),
        roundf(ease_to(canvas, key_with_text(key, "y"), roundf(lean.y * depth), LEAN_MS))};
}

float scene_breath(Canvas *canvas) {
    return 1 - BREATH_DEPTH * ease_pulse(canvas, BREATH_MS);
}

static Manner manner_of(Desk *desk, const ArtLayer *layer, Key key) {
    Canvas *canvas = desk->canvas;
    float opacity = ease_to(canvas, key, layer->opacity, LAYER_FADE_MS);
    if (layer->breathes) {
        opacity *= scene_breath(canvas);
    }
    Manner manner = {.fade = 1 - opacity};
    /* Scaling whole layers in every frame is too much for a processor. */
    if (layer->drifts && layer->opacity > 0 && !canvas->is_still && !canvas->lacks_gpu) {
        manner.growth = DRIFT_GROWTH * ease_in(canvas, key_with_text(key, "drift"), DRIFT_MS);
    }
    return manner;
}

static bool draw_layer(Desk *desk, const ArtLayer *layer) {
    if (layer->is_part) {
        Area square = area_moved(desk->staging.square, desk->staging.jolt.x, desk->staging.jolt.y);
        if (layer->opacity > 0) {
            poses_draw(desk, layer, square, (Manner){.fade = 1 - layer->opacity});
        }
        return true;
    }
    Key key = key_of(layer->picture->name);
    Hanging hanging = {desk->staging.square, units(desk, layer->depth), lean_of(desk, layer, key),
                       manner_of(desk, layer, key)};
    hanging.shift.x += desk->staging.jolt.x;
    hanging.shift.y += desk->staging.jolt.y;
    /* One that is about to fade in is painted ahead. */
    bool is_due = hanging.manner.fade < 1 || (layer->drifts && layer->next_opacity > 0);
    return !is_due || gallery_draw_layer(desk->canvas, layer->picture, hanging);
}

bool backdrop_draw(Desk *desk, const escape_node *node, bool is_in_front) {
    ArtLayer layers[LAYER_LIMIT];
    int count = art_layers(&desk->house->art, node, layers);
    if (count == 0) {
        art_note_absence(&desk->house->art, node);
    }
    bool has_contrast = desk->canvas->has_contrast;
    bool is_ready = true;
    for (int index = 0; index < count && !(is_in_front && has_contrast); index++) {
        if (layers[index].is_in_front == is_in_front) {
            is_ready = (draw_layer(desk, &layers[index]) || index > 0) && is_ready;
        }
    }
    if (has_contrast && !is_in_front) {
        canvas_fill(desk->canvas, desk->screen, colour_thinned(BLACK, 0.6F));
    }
    return is_ready;
}
