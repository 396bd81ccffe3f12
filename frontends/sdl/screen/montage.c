/* The pair's photos as prints, pegged to strings of little lights. */
#include "sdl/screen/screen.h"

#include "sdl/stage/stage.h"

enum {
    ROW_LIMIT = 3,
    IN_CARD_REMS = 13,
    STRING_SPOTS = 13,
    ARRIVAL_MS = 1100,
    ARRIVAL_STEP_MS = 450, /* each print takes this much longer than the one before */
    SWAY_MS = 7000,
    TWINKLE_MS = 3400
};

/* The room that a print is given on a string, in its own widths and heights. */
static const Size PITCH = {1.16F, 1.16F};
static const float TALLEST_SHARE = 0.335F; /* of the room */
/* A picture that tells the story keeps its subject out of this much, at its foot. */
static const float FOOT_SHARE = 0.3F;
static const float TILTS[] = {3, -1.5F, -3, -3.5F, 3};
static const float SWAY_DEGREES = 1.1F;

typedef struct Prints {
    const escape_node *nodes[ESCAPE_PROFILE_PICTURES];
    int count;
    Size shape; /* of each, in its picture's units */
} Prints;

/* It sags by `sag` in the middle, and its right end is lower than its left by `slope`. */
typedef struct String {
    Area span;
    float sag;
    float slope;
} String;

bool node_is_montage(const escape_node *node) {
    return node->role == ESCAPE_ROLE_GROUP && is_same_id(node->id, "montage");
}

static Prints prints_in(Desk *desk, uint8_t region) {
    Prints prints = {.count = 0};
    FOR_EACH_IN(node, view_of(desk), region) {
        const Picture *picture = art_picture(&desk->house->art, node->art);
        if (!is_same_id(node->parent, "montage") || prints.count == COUNT_OF(prints.nodes)) {
            continue;
        }
        if (picture == NULL) {
            art_note_absence(&desk->house->art, node);
            continue;
        }
        prints.nodes[prints.count++] = node;
        prints.shape = picture_size(picture);
    }
    return prints;
}

static void draw_print(Desk *desk, const escape_node *node, Area box, Size shape) {
    Art *art = &desk->house->art;
    gallery_draw(desk->canvas, mount_picture_of(art, node), box, TREATMENT_PLAIN, (Manner){0});
    Writing writing;
    if (art_writing(art, node->art, "glyph", &writing)) {
        float scale = box.width / units(desk, shape.width);
        Area place = writing.box;
        writing.box =
            (Area){place.x * scale, place.y * scale, place.width * scale, place.height * scale};
        writing.size *= scale;
        writing_draw(desk, box, writing, node->glyph);
    }
}

float montage_draw(const Flow *flow, const escape_node *montage, Area area) {
    Desk *desk = flow->desk;
    Prints prints = prints_in(desk, montage->region);
    if (prints.count == 0) {
        return 0;
    }
    float pitch = area.width / (float)prints.count;
    float width = roundf(fminf(pitch / PITCH.width, rems(desk, IN_CARD_REMS)));
    area.height = roundf(width * prints.shape.height / prints.shape.width);
    for (int index = 0; index < prints.count; index++) {
        Area box = area_about(area_centre(cut_left(&area, pitch)), width, area.height);
        draw_print(desk, prints.nodes[index], box, prints.shape);
    }
    return area.height;
}

/* ---- On strings ------------------------------------------------------------------------- */

static Spot spot_on(String string, float x) {
    float along = (x - string.span.x) / string.span.width;
    return (Spot){x, string.span.y + 4 * string.sag * along * (1 - along) +
                         string.slope * (along - 0.5F)};
}

static void draw_string(Desk *desk, String string) {
    Spot spots[STRING_SPOTS];
    for (int index = 0; index < STRING_SPOTS; index++) {
        float along = (float)index / (STRING_SPOTS - 1);
        spots[index] = spot_on(string, string.span.x + string.span.width * along);
    }
    shape_line(desk->canvas, spots, STRING_SPOTS, (Nib){0xB99A62FFU, rems(desk, 0.09F), .pull = 1});
}

static void draw_lights(Desk *desk, String string) {
    Canvas *canvas = desk->canvas;
    float glow = roundf(rems(desk, 2.6F));
    float bulb = roundf(rems(desk, 0.42F));
    int count = (int)(string.span.width / rems(desk, 2.4F));
    for (int index = 0; index < count; index++) {
        float along = ((float)index + 0.5F) / (float)count;
        Spot centre = spot_on(string, string.span.x + string.span.width * along);
        centre.y += index % 2 == 0 ? bulb / 2 : -bulb / 2;
        float wave = sinf(ease_cycle(canvas, TWINKLE_MS) * TURN_RADIANS + 2.4F * (float)index);
        Light light = {CANDLE, colour_thinned(AMBER, 0.3F), 0.35F};
        shape_light(canvas, area_about(centre, glow, glow), light,
                    (Manner){.fade = 0.3F + 0.2F * wave});
        shape_plate(canvas, area_about(centre, bulb, bulb), (Plate){0xFFF6DCFFU, .corner = bulb},
                    (Manner){0});
    }
}

static void draw_peg(Desk *desk, Spot place, float print_width) {
    float width = roundf(print_width * 0.06F);
    Area peg = {place.x - width / 2, place.y - width, width, roundf(3.1F * width)};
    shape_plate(desk->canvas, peg,
                (Plate){0xE2B877FFU, 0xA9763FFFU, 0x5C3A22AAU, .corner = width / 4}, (Manner){0});
}

/* It comes down to its peg swinging, and never quite stops. */
static void hang_print(Desk *desk, const Prints *prints, int index, Spot peg, float width) {
    Canvas *canvas = desk->canvas;
    const escape_node *node = prints->nodes[index];
    float arrival = ease_in(canvas, key_with_text(key_of(node->id), node->media),
                            ARRIVAL_MS + index * ARRIVAL_STEP_MS);
    float sway = sinf(ease_cycle(canvas, SWAY_MS) * TURN_RADIANS + 1.9F * (float)index);
    float opacity = canvas->opacity;
    peg = (Spot){roundf(peg.x), roundf(peg.y - (1 - arrival) * width * 0.2F)};
    canvas->opacity *= arrival;
    canvas->pivot = peg;
    canvas->tilt = TILTS[index % COUNT_OF(TILTS)] * (4 - 3 * arrival) + SWAY_DEGREES * sway;
    Area box = {peg.x - width / 2, peg.y + roundf(width * 0.05F), width,
                roundf(width * prints->shape.height / prints->shape.width)};
    draw_print(desk, node, box, prints->shape);
    draw_peg(desk, peg, width);
    canvas->tilt = 0;
    canvas->opacity = opacity;
}

static int per_row(const Prints *prints, int rows) {
    return (prints->count + rows - 1) / rows;
}

static float width_in_rows(const Prints *prints, int rows, Area room) {
    float height = room.height * fminf(1 / ((float)rows * PITCH.height), TALLEST_SHARE);
    return fminf(room.width / ((float)per_row(prints, rows) * PITCH.width),
                 height * prints->shape.width / prints->shape.height);
}

/* Another string must make the prints a good deal larger. */
static int count_rows(const Prints *prints, Area room) {
    int best = 1;
    for (int rows = 2; rows <= ROW_LIMIT; rows++) {
        if (width_in_rows(prints, rows, room) > 1.1F * width_in_rows(prints, best, room)) {
            best = rows;
        }
    }
    return best;
}

/* The first and the last are at the ends, so that the middle of the backdrop is left in sight. */
static float spread_out(int index, int count, float alone) {
    return count > 1 ? (float)index / (float)(count - 1) : alone;
}

void montage_hang(Desk *desk, Area room) {
    Prints prints = prints_in(desk, ESCAPE_REGION_MENU);
    if (prints.count == 0) {
        return;
    }
    /* The page's own buttons are in that corner. */
    cut_top(&room, touch_size(desk) + rems(desk, 0.3F));
    cut_bottom(&room, rems(desk, 0.6F));
    room = area_inset(room, rems(desk, 0.8F), 0);
    int rows = count_rows(&prints, room);
    float width = 2 * floorf(width_in_rows(&prints, rows, room) / 2);
    float height = width * prints.shape.height / prints.shape.width;
    Area pegs = area_inset(room, width * PITCH.width / 2, 0);
    pegs.height -= height * PITCH.height;
    int hung = 0;
    for (int row = 0; row < rows; row++) {
        float level = pegs.y + pegs.height * spread_out(row, rows, 0);
        String string = {{0, level - height * 0.06F, desk->screen.width, 0},
                         .sag = height * 0.12F,
                         .slope = height * (row % 2 == 0 ? -0.12F : 0.06F)};
        draw_string(desk, string);
        draw_lights(desk, string);
        /* The second string is the one that is left short. */
        int count = per_row(&prints, rows);
        count = row == 1 ? prints.count - count * (rows - 1) : count;
        for (int place = 0; place < count && hung < prints.count; place++) {
            float x = pegs.x + pegs.width * spread_out(place, count, rows == ROW_LIMIT ? 0 : 0.5F);
            hang_print(desk, &prints, hung++, spot_on(string, x), width);
        }
    }
}

void montage_hang_low(Desk *desk, Area room) {
    Prints prints = prints_in(desk, ESCAPE_REGION_MENU);
    if (prints.count == 0) {
        return;
    }
    Area foot = cut_bottom(&room, room.height * FOOT_SHARE);
    float sag = foot.height * 0.13F;
    float widest = (foot.height - sag) / 1.08F * prints.shape.width / prints.shape.height;
    float pitch = fminf((foot.width - rems(desk, 1)) / (float)prints.count, PITCH.width * widest);
    float width = 2 * floorf(fminf(pitch / 1.04F, widest) / 2);
    String string = {{0, foot.y - sag / 4, foot.width, 0}, .sag = sag};
    /* Its second dip goes on behind the card, unlit, or the bulbs would show among the words. */
    String onward = {{foot.width, string.span.y, desk->screen.width - foot.width, 0}, .sag = sag};
    draw_string(desk, string);
    draw_lights(desk, string);
    draw_string(desk, onward);
    for (int index = 0; index < prints.count; index++) {
        float from_middle = (float)index - (float)(prints.count - 1) / 2;
        hang_print(desk, &prints, index, spot_on(string, area_centre(foot).x + from_middle * pitch),
                   width);
    }
}
