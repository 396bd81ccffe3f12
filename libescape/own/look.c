/* Adding the parts that a host's rules show to a view. */
#include "own/parts.h"

/* The rules show both regions at once, and are called for each. */
typedef struct Showing {
    const OwnPuzzle *puzzle;
    ViewBuilder *view;
    bool is_of_stage;
    int part_count;
    size_t byte_count;
    PartId ids[ESCAPE_OWN_PARTS];
    bool are_on_stage[ESCAPE_OWN_PARTS];
} Showing;

static bool is_on_the_stage(const escape_part *part) {
    return part->width != 0 || part->point_count != 0;
}

static bool has_parent(const escape_part *part) {
    return part->parent != NULL && part->parent[0] != '\0';
}

/* Its place among the parts so far, or -1. */
static int find(const Showing *showing, PartId id) {
    for (int index = 0; index < showing->part_count; index++) {
        if (strcmp(showing->ids[index].text, id.text) == 0) {
            return index;
        }
    }
    return -1;
}

static const char *problem_among_others(const Showing *showing, const escape_part *part,
                                        PartId id) {
    if (find(showing, id) >= 0) {
        return "an earlier part has the same kind and number.";
    }
    if (has_parent(part)) {
        int parent = find(showing, id_of_part(ESCAPE_OWN, part->parent, 0));
        if (parent < 0 || showing->are_on_stage[parent] != is_on_the_stage(part)) {
            return "its parent is not an earlier part in the same region.";
        }
    }
    if (showing->part_count == ESCAPE_OWN_PARTS ||
        showing->byte_count + own_part_bytes(part) > ESCAPE_OWN_PART_BYTES) {
        return "it is past ESCAPE_OWN_PARTS, or ESCAPE_OWN_PART_BYTES.";
    }
    return NULL;
}

static void add(ViewBuilder *view, const escape_part *part) {
    PartId kind = id_of_part(ESCAPE_OWN, part->kind, 0);
    view_add_copy(view, (Part){.kind = kind.text,
                               .number = (int32_t)part->number,
                               .label = part->label,
                               .text = part->text,
                               .art = part->art,
                               .glyph = part->glyph,
                               .value = part->value,
                               .minimum = part->minimum,
                               .maximum = own_part_maximum(part),
                               .box = {(int16_t)part->x, (int16_t)part->y, (int16_t)part->width,
                                       (int16_t)part->height},
                               .rotation = (int16_t)part->rotation,
                               .states = (uint16_t)part->states,
                               .verbs = (uint8_t)part->verbs,
                               .role = (uint8_t)part->role,
                               .tone = (uint8_t)part->tone,
                               .is_clue = part->clue == ESCAPE_CLUE_CONTENT,
                               .is_placed_clue = part->clue == ESCAPE_CLUE_PLACE});
    /* A photograph may have left the parent out. */
    const escape_node *parent =
        has_parent(part)
            ? escape_view_find(view->view, id_of_part(ESCAPE_OWN, part->parent, 0).text)
            : NULL;
    if (parent != NULL) {
        view_nest(view, parent->id);
    }
    if (part->point_count > 0) {
        view_set_points(view, part->points, part->point_count);
    }
    if (part->motion.duration_ms > 0) {
        view_move(view, part->motion);
    }
}

static escape_result refuse(const Showing *showing, const char *subject, const char *problem) {
    showing->view->fault = ESCAPE_BAD_PART;
    return own_complain(showing->puzzle, ESCAPE_BAD_PART, subject, problem);
}

escape_result escape_look_add(escape_look *look, const escape_part *part) {
    if (look == NULL || look->library == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    Showing *showing = look->library;
    if (part == NULL || part->size != sizeof *part) {
        refuse(showing, "escape_look_add", "the part is null, or its size is not set.");
        return ESCAPE_BAD_ARGUMENT;
    }
    if (!own_is_name(part->kind) || part->number > ESCAPE_OWN_NUMBERS) {
        return refuse(showing, "escape_look_add",
                      "a kind must be like an id, and a number at most 999.");
    }
    PartId id = id_of_part(ESCAPE_OWN, part->kind, (int)part->number);
    const char *problem = own_problem_with_part(part);
    problem = problem != NULL ? problem : problem_among_others(showing, part, id);
    if (problem != NULL) {
        return refuse(showing, id.text, problem);
    }
    showing->ids[showing->part_count] = id;
    showing->are_on_stage[showing->part_count++] = is_on_the_stage(part);
    showing->byte_count += own_part_bytes(part);
    if (is_on_the_stage(part) == showing->is_of_stage) {
        add(showing->view, part);
    }
    return ESCAPE_OK;
}

static void show(const Look *look, bool is_of_stage) {
    const escape_rules *rules = &own_puzzle_of(look->state)->rules;
    Showing showing = {
        .puzzle = own_puzzle_of(look->state), .view = look->view, .is_of_stage = is_of_stage};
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

bool own_can_show(const Board *board, bool has_extended_timing) {
    ViewBuilder search;
    view_begin_search(&search, "", NULL);
    for (int role = ESCAPE_EXPLORER; role <= ESCAPE_ANALYST; role++) {
        own_show_stage(&(Look){.state = board->state,
                               .role = role,
                               .has_extended_timing = has_extended_timing,
                               .partner = "Partner",
                               .board = board,
                               .view = &search});
    }
    return search.fault == ESCAPE_OK;
}
