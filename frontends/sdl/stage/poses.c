/* A small part of a picture, which goes round its poses for ever. */
#include "sdl/stage/stage.h"

#include "json/reader.h"

static const float SHORTEST_SECONDS = 0.1F;
static const float LONGEST_SECONDS = 3600;

/* A moment between two poses. */
typedef struct Passage {
    const cJSON *from;
    const cJSON *to;
    float share;
} Passage;

/* With less motion, and in a photograph, that is always the first pose. */
static Passage passage_of(Desk *desk, const cJSON *notes) {
    const cJSON *poses = json_member(notes, "poses");
    int step_count = cJSON_GetArraySize(poses) - 1;
    if (step_count < 1 || node_of(desk, "canvas") != NULL) {
        return (Passage){.from = cJSON_GetArrayItem(poses, 0)};
    }
    float seconds =
        within(art_number(json_member(notes, "seconds")), SHORTEST_SECONDS, LONGEST_SECONDS);
    float steps = ease_cycle(desk->canvas, (int)lroundf(1000 * seconds)) * (float)step_count;
    float share = steps - floorf(steps);
    bool is_steady = cJSON_IsTrue(json_member(notes, "steady"));
    return (Passage){cJSON_GetArrayItem(poses, (int)steps),
                     cJSON_GetArrayItem(poses, (int)steps + 1),
                     is_steady ? share : share * share * (3 - 2 * share)};
}

static float number_or(const cJSON *value, float usual) {
    return value != NULL ? art_number(value) : usual;
}

static float measure(Passage passage, const char *key, float usual) {
    return mix(number_or(json_member(passage.from, key), usual),
               number_or(json_member(passage.to, key), usual), passage.share);
}

static Spot place_in(const Desk *desk, Area whole, float x, float y) {
    return (Spot){whole.x + units(desk, x), whole.y + units(desk, y)};
}

static Area box_in(const Desk *desk, Area whole, const cJSON *list) {
    Area box = art_box(list);
    Spot corner = place_in(desk, whole, box.x, box.y);
    return list != NULL
               ? (Area){corner.x, corner.y, units(desk, box.width), units(desk, box.height)}
               : whole;
}

/* Where a spot comes to, when all is scaled and then turned about a pivot. */
static Spot carried(Spot spot, Spot pivot, Spot scale, float angle) {
    spot = (Spot){mix(pivot.x, spot.x, scale.x), mix(pivot.y, spot.y, scale.y)};
    return spot_turned(spot, pivot, angle);
}

void poses_draw(Desk *desk, const ArtLayer *layer, Area whole, Manner manner) {
    Passage now = passage_of(desk, layer->notes);
    Area box = box_in(desk, whole, json_member(layer->notes, "box"));
    Spot rest = area_centre(box);
    const cJSON *pivot = json_member(layer->notes, "pivot");
    Spot scale = {measure(now, "width", 1), measure(now, "height", 1)};
    float angle = measure(now, "angle", 0);

    Spot centre = rest;
    if (pivot != NULL) {
        Spot place = place_in(desk, whole, art_number_at(pivot, 0), art_number_at(pivot, 1));
        centre = carried(centre, place, scale, angle);
    }
    centre.x += units(desk, measure(now, "x", 0));
    centre.y += units(desk, measure(now, "y", 0));
    centre = carried(centre, area_centre(whole), (Spot){1 + manner.growth, 1 + manner.growth},
                     manner.angle);

    manner.fade = 1 - (1 - manner.fade) * measure(now, "opacity", 1);
    manner.angle += angle;
    manner.stretch = (Spot){scale.x - 1, scale.y - 1};
    manner.shift = (Spot){centre.x - rest.x, centre.y - rest.y};
    gallery_draw(desk->canvas, layer->picture, box, TREATMENT_PLAIN, manner);
}
