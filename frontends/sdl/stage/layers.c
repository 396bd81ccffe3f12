/* A thing's pictures, back to front, and how its notes make them move. */
#include "sdl/stage/stage.h"

enum {
    GROWING_MS = 1600
};

static const float SEEDLING_SHRINKAGE = 0.45F;

/* The new picture rises from behind the old, which goes only as the new one fills its place. */
static void draw_growing(Desk *desk, const Figure *figure, Manner manner) {
    Canvas *canvas = desk->canvas;
    float grown = ease_to(canvas, key_with_text(figure->key, "growth"),
                          node_is(figure->node, ESCAPE_STATE_DONE), GROWING_MS);
    if (node_is(figure->node, ESCAPE_STATE_DONE) && grown < 1) {
        float shrinkage = SEEDLING_SHRINKAGE * (1 - grown);
        gallery_draw(canvas, figure->picture,
                     area_moved(figure->box, 0, figure->box.height * shrinkage / 2),
                     TREATMENT_PLAIN, (Manner){.fade = 1 - grown, .growth = -shrinkage});
        gallery_draw(canvas, art_picture(&desk->house->art, figure->node->art), figure->box,
                     TREATMENT_PLAIN, (Manner){.fade = powf(grown, 4)});
    } else {
        gallery_draw(canvas, figure->picture, figure->box, TREATMENT_PLAIN, manner);
    }
}

/* The one that has the node's name is its picture, and changes with its state. */
void layers_draw(Desk *desk, const Figure *figure) {
    const escape_node *node = figure->node;
    bool is_grey = node->role == ESCAPE_ROLE_DIAL && node_is(node, ESCAPE_STATE_PARTNERS);
    ArtLayer layers[LAYER_LIMIT];
    int count = art_layers(&desk->house->art, node, layers);
    for (int index = 0; index < count; index++) {
        const ArtLayer *layer = &layers[index];
        bool is_own = strcmp(layer->picture->name, node->art) == 0;
        Manner manner = figure->manner;
        if (layer->breathes) {
            manner.fade = 1 - (1 - manner.fade) * scene_breath(desk->canvas);
        }
        if (layer->opacity <= 0) {
            continue;
        }
        if (layer->is_part) {
            poses_draw(desk, layer, figure->box, manner);
        } else if (is_own && art_flag(&desk->house->art, node->art, "grows")) {
            draw_growing(desk, figure, manner);
        } else {
            gallery_draw(desk->canvas, is_own ? figure->picture : layer->picture, figure->box,
                         is_grey ? TREATMENT_GREY : TREATMENT_PLAIN, manner);
        }
    }
}
