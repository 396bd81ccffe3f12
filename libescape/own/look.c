/* Checking the parts that a host's rules show, and adding them to the view. */
#include "own/own.h"

/* The rules show both regions at once, and are called for each. */
typedef struct Showing {
    ViewBuilder *view;
    bool is_of_stage;
    int part_count;
    size_t byte_count;
} Showing;

static bool is_within(int64_t number, int64_t minimum, int64_t maximum) {
    return number >= minimum && number <= maximum;
}

static bool is_on_the_stage(const escape_part *part) {
    return part->width != 0 || part->point_count != 0;
}

static bool is_switch(const escape_part *part) {
    return part->role == ESCAPE_ROLE_TOGGLE || part->role == ESCAPE_ROLE_HOLD;
}

static bool has_sound_numbers(const escape_part *part) {
    int32_t maximum = is_switch(part) ? 1 : part->maximum;
    return part->number <= ESCAPE_OWN_NUMBERS && part->role < ESCAPE_ROLE_TABLE &&
           part->tone < ESCAPE_TONE_COUNT && part->verbs >> ESCAPE_VERB_INPUT == 0 &&
           part->states >> ESCAPE_STATE_BIT_COUNT == 0 && part->clue <= ESCAPE_CLUE_PLACE &&
           is_within(part->value, part->minimum, maximum) &&
           (int64_t)maximum - part->minimum < INT32_MAX &&
           (part->role != ESCAPE_ROLE_FIELD || is_within(maximum, 1, ESCAPE_TEXT_BYTES));
}

static bool has_sound_place(const escape_part *part) {
    if (part->point_count > ESCAPE_STROKE_POINTS ||
        (part->point_count > 0 && part->points == NULL)) {
        return false;
    }
    for (uint32_t index = 0; index < part->point_count; index++) {
        if (!is_on_stage(part->points[index])) {
            return false;
        }
    }
    return is_within(part->x, 0, ESCAPE_STAGE_SIZE) && is_within(part->y, 0, ESCAPE_STAGE_SIZE) &&
           is_within(part->width, 0, ESCAPE_STAGE_SIZE - part->x) &&
           is_within(part->height, 0, ESCAPE_STAGE_SIZE - part->y) &&
           is_within(part->rotation, INT16_MIN, INT16_MAX);
}

static bool is_sound_motion(const escape_motion *motion) {
    return motion->duration_ms >= 0 && is_within(motion->start_ms, 0, ESCAPE_TIME_LIMIT_MS) &&
           motion->curve < ESCAPE_CURVE_COUNT && motion->repeat < ESCAPE_REPEAT_COUNT;
}

/* Counts the part against the view's limits, unless it is malformed or would pass them. */
static bool admit(Showing *showing, const escape_part *part) {
    if (!own_is_name(part->kind) || part->label == NULL || part->label[0] == '\0' ||
        !has_sound_numbers(part) || !has_sound_place(part) || !is_sound_motion(&part->motion)) {
        return false;
    }
    size_t byte_count = showing->byte_count + part->point_count * sizeof(escape_point);
    const char *const texts[] = {part->parent, part->art, part->label, part->text, part->glyph};
    const size_t capacities[] = {ESCAPE_ID_SIZE - strlen(ESCAPE_OWN), ESCAPE_ID_SIZE,
                                 ESCAPE_OWN_PART_BYTES, ESCAPE_OWN_PART_BYTES, ESCAPE_ID_SIZE};
    for (int index = 0; index < COUNT_OF(texts); index++) {
        if (texts[index] != NULL && !own_is_prose(texts[index], capacities[index])) {
            return false;
        }
        byte_count += texts[index] != NULL ? strlen(texts[index]) : 0;
    }
    if (showing->part_count == ESCAPE_OWN_PARTS || byte_count > ESCAPE_OWN_PART_BYTES) {
        return false;
    }
    showing->part_count++;
    showing->byte_count = byte_count;
    return true;
}

/* Its id must be new, and its parent earlier in the same region. A photograph may have left the
 * parent out. While the builder only searches, there are no nodes to compare it with. */
static bool has_its_place(const ViewBuilder *view, const escape_part *part, const char **parent) {
    if (view->view == NULL || view->words.overflowed) {
        return true;
    }
    if (part->parent != NULL && part->parent[0] != '\0') {
        const escape_node *found =
            escape_view_find(view->view, id_of_part(ESCAPE_OWN, part->parent, 0).text);
        if (found != NULL ? found->region != view->region : !view->blurred) {
            return false;
        }
        *parent = found != NULL ? found->id : "";
    }
    PartId id = id_of_part(ESCAPE_OWN, part->kind, (int)part->number);
    return escape_view_find(view->view, id.text) == NULL;
}

static bool add(ViewBuilder *view, const escape_part *part) {
    const char *parent = "";
    if (!has_its_place(view, part, &parent)) {
        return false;
    }
    PartId kind = id_of_part(ESCAPE_OWN, part->kind, 0);
    view_add_copy(view, (Part){.kind = kind.text,
                               .number = (int32_t)part->number,
                               .label = part->label,
                               .text = part->text,
                               .art = part->art,
                               .glyph = part->glyph,
                               .value = part->value,
                               .minimum = part->minimum,
                               .maximum = is_switch(part) ? 1 : part->maximum,
                               .box = {(int16_t)part->x, (int16_t)part->y, (int16_t)part->width,
                                       (int16_t)part->height},
                               .rotation = (int16_t)part->rotation,
                               .states = (uint16_t)part->states,
                               .verbs = (uint8_t)part->verbs,
                               .role = (uint8_t)part->role,
                               .tone = (uint8_t)part->tone,
                               .is_clue = part->clue == ESCAPE_CLUE_CONTENT,
                               .is_placed_clue = part->clue == ESCAPE_CLUE_PLACE});
    view_nest(view, parent);
    if (part->point_count > 0) {
        view_set_points(view, part->points, part->point_count);
    }
    if (part->motion.duration_ms > 0) {
        view_move(view, part->motion);
    }
    return true;
}

escape_result escape_look_add(escape_look *look, const escape_part *part) {
    if (look == NULL || look->library == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    Showing *showing = look->library;
    bool is_whole = part != NULL && part->size == sizeof *part;
    if (is_whole && admit(showing, part) &&
        (is_on_the_stage(part) != showing->is_of_stage || add(showing->view, part))) {
        return ESCAPE_OK;
    }
    showing->view->fault = ESCAPE_BAD_PART;
    return is_whole ? ESCAPE_BAD_PART : ESCAPE_BAD_ARGUMENT;
}

static void show(const Look *look, bool is_of_stage) {
    const escape_rules *rules = &own_puzzle_of(look->state)->rules;
    Showing showing = {.view = look->view, .is_of_stage = is_of_stage};
    rules->show(&(escape_look){.library = &showing,
                               .context = rules->context,
                               .state = look->state,
                               .partner = look->partner,
                               .now_ms = look->board->elapsed_ms,
                               .role = (uint32_t)look->role,
                               .extended_timing = look->has_extended_timing});
}

void own_show_stage(const Look *look) {
    show(look, true);
}

void own_show_documents(const Look *look) {
    show(look, false);
}
