/* Words on a picture, in the place that the picture keeps for them. */
#include "sdl/stage/stage.h"

#include "sdl/screen/screen.h"

enum {
    FIT_STEPS = 10, /* of a twentieth each, so down to half the size */
    TAG_MS = 800,
    DRUM_MS = 180,
    DRUM_REACH = 2,
    LEAST_DRUM_NUMBERS = 5
};

static Area area_of(const Desk *desk, Area box, Writing writing) {
    Area place = writing.box;
    float width =
        place.width > 0 ? units(desk, place.width) : box.width - units(desk, place.x - place.width);
    return (Area){box.x + units(desk, place.x), box.y + units(desk, place.y), width,
                  units(desk, place.height)};
}

static Type type_of(const Desk *desk, Writing writing) {
    uint32_t style = TEXT_CENTRED | TEXT_BOLD | TEXT_WHOLE_WORDS;
    style |= (writing.is_by_hand ? TEXT_HAND : 0) | (writing.is_light ? TEXT_SHADOWED : 0);
    return (Type){units(desk, writing.size) * desk->text_scale, writing.is_light ? CREAM : INK,
                  style, .leading = 1};
}

/* In handwriting, lines after the first are what hidden ink adds. */
static Type later_type(Type type) {
    Colour colour = type.colour == INK ? HIDDEN_INK : colour_of_tone(ESCAPE_TONE_VIOLET);
    return (Type){type.size * 0.92F, colour, type.style & ~(uint32_t)TEXT_HAND, .leading = 1};
}

static Size size_of(Desk *desk, const char *first, const char *later, Type type, float width) {
    Size size = text_measure(desk->canvas, first, type, width);
    if (later[0] != '\0') {
        Size more = text_measure(desk->canvas, later, later_type(type), width);
        size = (Size){fmaxf(size.width, more.width), size.height + more.height};
    }
    return size;
}

/* A wide font or a long word is made smaller until it fits, or is as small as it may be. */
static Type shrink_to_fit(Desk *desk, const char *first, const char *later, Type type, Area area) {
    float full_size = type.size;
    Size size = size_of(desk, first, later, type, area.width);
    for (int step = 1;
         step <= FIT_STEPS && (size.width > area.width + 1 || size.height > area.height + 1);
         step++) {
        type.size = full_size * (1 - (float)step / (2 * FIT_STEPS));
        size = size_of(desk, first, later, type, area.width);
    }
    return type;
}

static void write_lines(Desk *desk, Area area, Writing writing, const char *first,
                        const char *later) {
    Type type = shrink_to_fit(desk, first, later, type_of(desk, writing), area);
    /* A player's own word may be of any length. */
    if (size_of(desk, first, later, type, area.width).width > area.width + 1) {
        type.style &= ~(uint32_t)TEXT_WHOLE_WORDS;
    }
    Size size = size_of(desk, first, later, type, area.width);
    area.y += writing.is_at_top ? 0 : (area.height - size.height) / 2;
    if (writing.is_light && desk->canvas->has_contrast) {
        canvas_fill(desk->canvas,
                    (Area){area_centre(area).x - size.width / 2, area.y, size.width, size.height},
                    BLACK);
    }
    area.y += text_draw(desk->canvas, first, type, area);
    text_draw(desk->canvas, later, later_type(type), area);
}

void writing_draw(Desk *desk, Area box, Writing writing, const char *text) {
    if (text[0] == '\0') {
        return;
    }
    Canvas *canvas = desk->canvas;
    Area area = area_of(desk, box, writing);
    float opacity = canvas->opacity;
    if (writing.on[0] != '\0') {
        /* On a tag, the letter hangs below the eyelet. */
        Picture *tag = art_picture(&desk->house->art, writing.on);
        canvas->opacity *= ease_in(canvas, key_with_text(key_of("tag"), text), TAG_MS);
        gallery_draw(canvas, tag, area, TREATMENT_PLAIN, (Manner){0});
        cut_top(&area, area.width * 0.22F);
        writing.is_light = writing.is_light || tag == NULL;
    }
    size_t length = writing.is_by_hand ? strcspn(text, "\n") : strlen(text);
    char *first = g_strndup(text, length);
    write_lines(desk, area, writing, first, text + length + (text[length] != '\0'));
    g_free(first);
    canvas->opacity = opacity;
}

/* How far the drum has yet to turn, in numbers. It is eased as a point on a circle, so that it
 * goes the short way round from the last number to the first. */
static float drum_lag(Desk *desk, const escape_node *node, float count) {
    Key key = key_with_text(key_with_number(key_of("drum"), view_of(desk)->scene), node->id);
    float goal = (float)node->value / count * TURN_RADIANS;
    float angle = atan2f(ease_to(desk->canvas, key_with_text(key, "y"), sinf(goal), DRUM_MS),
                         ease_to(desk->canvas, key_with_text(key, "x"), cosf(goal), DRUM_MS));
    return remainderf(goal - angle, TURN_RADIANS) / TURN_RADIANS * count;
}

void writing_draw_drum(Desk *desk, Area box, Writing writing, const escape_node *node) {
    Area area = area_of(desk, box, writing);
    Type type = type_of(desk, writing);
    int64_t count = greatest((int64_t)node->maximum - node->minimum + 1, 1);
    int reach = count >= LEAST_DRUM_NUMBERS ? DRUM_REACH : 0;
    float lag = reach > 0 ? drum_lag(desk, node, (float)count) : 0;
    Area clip = canvas_clip(desk->canvas, area);
    for (int offset = -reach; offset <= reach; offset++) {
        int64_t unwrapped = (int64_t)node->value + offset;
        if (node->role != ESCAPE_ROLE_DIAL &&
            (unwrapped < node->minimum || unwrapped > node->maximum)) {
            continue;
        }
        char number[24];
        int64_t index = (((int64_t)node->value - node->minimum + offset) % count + count) % count;
        g_snprintf(number, sizeof number, "%" G_GINT64_FORMAT, index + node->minimum);
        float place = (float)offset + (fabsf(lag) > 0.001F ? lag : 0);
        float away = fminf(fabsf(place), 1);
        Spot centre = {area_centre(area).x, area_centre(area).y - place * type.size * 0.84F};
        text_draw_squashed(desk->canvas, number, type, centre,
                           (Size){mix(1, 0.72F, away), mix(1, 0.5F, away)},
                           fminf(0.75F * fabsf(place), 1));
    }
    canvas_restore_clip(desk->canvas, clip);
}

void writing_draw_entry(Desk *desk, Area box, Writing writing, const escape_node *node) {
    Type type = type_of(desk, writing);
    type.style &= ~(uint32_t)TEXT_WHOLE_WORDS;
    Type prompt = {type.size * 0.8F, writing.is_light ? FAINT : 0x75654FFFU,
                   .style = TEXT_CENTRED | TEXT_ITALIC | TEXT_ONE_LINE};
    bool is_typing = is_same_id(desk->drafts.typing, node->id);
    field_draw_entry(desk, node, area_of(desk, box, writing), type,
                     node->verbs != 0 && !is_typing ? "type here" : "", prompt);
    if (!draft_of(desk, node)->is_changed) {
        return;
    }
    float touch = touch_size(desk);
    Area button = {area_right(box) - touch, box.y + units(desk, 24) - touch, touch, touch};
    Target *target = targets_add_for(desk, node, button, COMMAND_SEND, 0, "Done");
    target->is_stop = false;
    shape_plate(desk->canvas, button, (Plate){BRIGHT_GOLD, .corner = touch}, (Manner){0});
    part_icon(desk, "icon_check", area_centre(button), INK);
}

/* A piece's name, on a band that is patterned for its tone. */
void writing_draw_name_tag(Desk *desk, Area box, const escape_node *node) {
    Type type = {fmaxf(points(desk, 11), units(desk, 26)), WHITE, TEXT_CENTRED, .leading = 1};
    box = area_inset(box, box.width * 0.02F, 0);
    float words = text_measure(desk->canvas, node->label, type, box.width).height;
    Area tag = cut_bottom(&box, words + points(desk, 10));
    canvas_fill(desk->canvas, tag, BLACK);
    shape_pattern(desk->canvas, cut_bottom(&tag, points(desk, 8)), node->tone);
    text_draw_within(desk->canvas, node->label, type, tag);
}
