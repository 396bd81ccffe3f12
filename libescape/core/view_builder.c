/* Building a view from parts, or searching the parts for one node. */
#include "core/view_builder.h"

#include <string.h>

enum {
    NUMBER_DIGITS = 9
};

PartId id_of_part(const char *prefix, const char *kind, int number) {
    PartId id = {""};
    Words words = {.memory = id.text, .capacity = sizeof id.text};
    words_append(&words, prefix);
    if (number == 0) {
        words_copy(&words, kind);
    } else {
        words_numbered(&words, kind, (uint32_t)number);
    }
    return id;
}

size_t view_memory_size(uint32_t node_capacity, size_t text_capacity) {
    return sizeof(escape_view) + node_capacity * sizeof(escape_node) + text_capacity;
}

bool view_begin(ViewBuilder *builder, void *memory, size_t size, uint32_t node_capacity,
                const escape_language *language) {
    size_t text_start = view_memory_size(node_capacity, 0);
    if (size <= text_start) {
        return false;
    }
    escape_view *view = memory;
    escape_node *nodes = (escape_node *)(view + 1);
    *view = (escape_view){.node_size = sizeof(escape_node), .nodes = nodes};
    *builder = (ViewBuilder){
        .words = {.memory = (char *)memory + text_start,
                  .capacity = size - text_start,
                  .language = language},
        .view = view,
        .nodes = nodes,
        .node_capacity = node_capacity,
    };
    return true;
}

/* Splits "frame.3" into its kind and number, once, so that each comparison is quick. */
static void seek(Sought *sought, const char *id) {
    sought->kind = id;
    sought->kind_length = strlen(id);
    const char *dot = strrchr(id, '.');
    if (dot == NULL || dot[1] < '1' || dot[1] > '9') {
        return;
    }
    int32_t number = 0;
    for (const char *digit = dot + 1; *digit != '\0'; digit++) {
        if (*digit < '0' || *digit > '9' || digit - dot > NUMBER_DIGITS) {
            return;
        }
        number = number * 10 + (*digit - '0');
    }
    sought->kind_length = (size_t)(dot - id);
    sought->number = number;
}

void view_begin_search(ViewBuilder *builder, const char *node, const char *target) {
    *builder = (ViewBuilder){.view = NULL};
    seek(&builder->node, node);
    seek(&builder->target, target != NULL ? target : "");
}

static bool is_sought(const Sought *sought, const Part *part) {
    return part->number == sought->number && part->kind[0] == sought->kind[0] &&
           strncmp(part->kind, sought->kind, sought->kind_length) == 0 &&
           part->kind[sought->kind_length] == '\0';
}

static void keep_found(const ViewBuilder *builder, Sought *sought, const Part *part) {
    sought->found = true;
    sought->owner = builder->owner;
    sought->refusal = builder->refusal;
    sought->part = *part;
    if (builder->frozen) {
        sought->part.verbs = 0;
    }
}

static void search(ViewBuilder *builder, const Part *part) {
    bool is_held = (part->verbs & CAN(RELEASE)) != 0 && part->value != 0;
    if (builder->seeks_hold ? is_held : is_sought(&builder->node, part)) {
        keep_found(builder, &builder->node, part);
    }
    if (is_sought(&builder->target, part)) {
        keep_found(builder, &builder->target, part);
    }
}

static const char *id_of(Words *words, const Part *part) {
    return part->number == 0 ? part->kind
                             : words_numbered(words, part->kind, (uint32_t)part->number);
}

static const char *or_empty(const char *text) {
    return text != NULL ? text : "";
}

static void translate(const Words *words, const Part *part, escape_node *node) {
    node->label = part->label != NULL ? words_translate(words, part->label) : "";
    node->text = part->text != NULL ? words_translate(words, part->text) : "";
    node->glyph = part->glyph != NULL ? words_translate(words, part->glyph) : "";
}

static void fill_node(ViewBuilder *builder, escape_node *node, const Part *part) {
    static const uint32_t INVITING = ESCAPE_STATE_PRIMARY | ESCAPE_STATE_TARGET;
    node->id = id_of(&builder->words, part);
    node->parent = "";
    node->label = or_empty(part->label);
    node->text = or_empty(part->text);
    node->art = or_empty(part->art);
    node->glyph = or_empty(part->glyph);
    node->media = part->media != NULL ? words_copy(&builder->words, part->media) : "";
    node->points = NULL;
    node->point_count = 0;
    node->region = builder->region;
    node->role = part->role;
    node->tone = part->tone;
    node->key = part->key;
    node->verbs = builder->frozen ? 0 : part->verbs;
    node->states = builder->frozen ? part->states & ~INVITING : part->states;
    node->value = part->value;
    node->minimum = part->minimum;
    node->maximum = part->maximum;
    node->x = part->box.x;
    node->y = part->box.y;
    node->width = part->box.width;
    node->height = part->box.height;
    node->rotation = part->rotation;
    node->motion = (escape_motion){.duration_ms = 0};
    if (builder->words.language != NULL) {
        translate(&builder->words, part, node);
    }
    if (builder->finished && part->role == ESCAPE_ROLE_BUTTON) {
        node->text = "";
    }
}

/* Only its id and its place are kept, and neither of those ever follows a private fact. */
static Part blur(const Part *part) {
    return (Part){.kind = part->kind,
                  .number = part->number,
                  .role = ESCAPE_ROLE_IMAGE,
                  .label = TEXT("A blur"),
                  .art = "blur",
                  .box = part->box,
                  .tone = ESCAPE_TONE_MUTED,
                  .states = ESCAPE_STATE_BLURRED};
}

const char *view_add(ViewBuilder *builder, const Part *part) {
    if (builder->view == NULL) {
        search(builder, part);
        return "";
    }
    builder->has_no_last = builder->blurred && part->is_placed_clue;
    if (builder->has_no_last) {
        return "";
    }
    if (builder->view->node_count == builder->node_capacity) {
        builder->words.overflowed = true;
        return "";
    }
    escape_node *node = &builder->nodes[builder->view->node_count++];
    if (builder->blurred && part->is_clue) {
        Part blurred = blur(part);
        fill_node(builder, node, &blurred);
    } else {
        fill_node(builder, node, part);
    }
    return node->id;
}

static void keep_kind(Sought *sought, const Part *part) {
    if (sought->part.kind == part->kind) {
        sought->part.kind = memcpy(sought->kept_kind, part->kind, strlen(part->kind) + 1);
    }
}

static const char *copy_translated(Words *words, const char *text) {
    return text != NULL ? words_copy(words, words_translate(words, text)) : NULL;
}

void view_add_copy(ViewBuilder *builder, Part part) {
    if (builder->view == NULL) {
        search(builder, &part);
        keep_kind(&builder->node, &part);
        keep_kind(&builder->target, &part);
        return;
    }
    Words *words = &builder->words;
    part.kind = part.number == 0 ? words_copy(words, part.kind) : part.kind;
    /* What a photograph hides must not lie in the view's memory either. */
    if (!builder->blurred || !(part.is_clue || part.is_placed_clue)) {
        part.label = copy_translated(words, part.label);
        part.text = copy_translated(words, part.text);
        part.glyph = copy_translated(words, part.glyph);
        part.art = part.art != NULL ? words_copy(words, part.art) : NULL;
    }
    view_add(builder, &part);
}

void view_add_text(ViewBuilder *builder, const char *kind, uint8_t tone, const char *text) {
    view_add(builder, &(Part){.kind = kind, .role = ESCAPE_ROLE_TEXT, .label = text, .tone = tone});
}

void view_add_heading(ViewBuilder *builder, const char *kind, const char *text) {
    view_add(builder, &(Part){.kind = kind, .role = ESCAPE_ROLE_HEADING, .label = text});
}

void view_add_document(ViewBuilder *builder, const char *kind, const char *title,
                       const char *body) {
    view_add(builder, &(Part){.kind = kind,
                              .role = ESCAPE_ROLE_DOCUMENT,
                              .label = title,
                              .text = body,
                              .tone = ESCAPE_TONE_PAPER});
}

void view_add_scenery(ViewBuilder *builder, const char *kind, const char *art, Box box,
                      const char *label) {
    view_add(builder, &(Part){.kind = kind,
                              .role = ESCAPE_ROLE_IMAGE,
                              .label = label,
                              .art = art,
                              .box = box,
                              .tone = ESCAPE_TONE_WOOD,
                              .states = ESCAPE_STATE_SCENERY});
}

void view_add_backdrop(ViewBuilder *builder, const char *art, const char *label) {
    view_add_scenery(builder, "backdrop", art, (Box){0, 0, ESCAPE_STAGE_SIZE, ESCAPE_STAGE_SIZE},
                     label);
}

const char *view_mark(ViewBuilder *builder, const char *id, uint32_t states) {
    const escape_node *found = escape_view_find(builder->view, id);
    if (found == NULL) {
        return "";
    }
    builder->nodes[found - builder->nodes].states |= states;
    return found->label;
}

/* Null when there is no node to change, or when a change would show what a blur hides. */
static escape_node *last_node(ViewBuilder *builder) {
    if (builder->view == NULL || builder->words.overflowed || builder->view->node_count == 0 ||
        builder->has_no_last) {
        return NULL;
    }
    escape_node *node = &builder->nodes[builder->view->node_count - 1];
    return (node->states & ESCAPE_STATE_BLURRED) != 0 ? NULL : node;
}

void view_nest(ViewBuilder *builder, const char *parent) {
    escape_node *node = last_node(builder);
    if (node != NULL) {
        node->parent = parent;
    }
}

/* Points are kept at the far end of the text's memory, where they are easy to align. */
void view_set_points(ViewBuilder *builder, const escape_point *points, uint32_t count) {
    escape_node *node = last_node(builder);
    if (node == NULL) {
        return;
    }
    Words *words = &builder->words;
    size_t size = count * sizeof *points;
    size_t end = words->capacity - words->capacity % sizeof *points;
    if (words->length + size >= end) {
        words->overflowed = true;
        return;
    }
    words->capacity = end - size;
    node->points = memcpy(words->memory + words->capacity, points, size);
    node->point_count = count;
}

void view_move(ViewBuilder *builder, escape_motion motion) {
    escape_node *node = last_node(builder);
    if (node == NULL) {
        return;
    }
    int64_t now_ms = builder->view->time_ms;
    node->motion = motion;
    node->motion.start_ms += now_ms - builder->clock_ms;
    if (builder->frozen) {
        escape_pose pose;
        escape_node_pose(node, now_ms, &pose);
        node->x = pose.x;
        node->y = pose.y;
        node->rotation = pose.rotation;
        node->value = pose.value;
        node->motion = (escape_motion){.duration_ms = 0};
    }
}

void view_run_value(ViewBuilder *builder, int64_t start_ms, int32_t duration_ms, int32_t to_value) {
    const escape_node *node = last_node(builder);
    if (node != NULL) {
        view_move(builder, (escape_motion){.start_ms = start_ms,
                                           .duration_ms = duration_ms,
                                           .to = {node->x, node->y, node->rotation, to_value}});
    }
}

void view_turn(ViewBuilder *builder, escape_motion motion, int32_t to_rotation) {
    const escape_node *node = last_node(builder);
    if (node != NULL) {
        motion.to = (escape_pose){node->x, node->y, to_rotation, node->value};
        view_move(builder, motion);
    }
}

void view_add_montage(ViewBuilder *builder, const escape_picture *pictures, int count) {
    Part group = {.kind = "montage", .role = ESCAPE_ROLE_GROUP, .label = TEXT("Your photographs")};
    const char *parent = NULL;
    for (int index = 0; index < count; index++) {
        if (pictures[index].name[0] == '\0') {
            continue;
        }
        parent = parent != NULL ? parent : view_add(builder, &group);
        const char *caption = words_copy(&builder->words, pictures[index].caption);
        const char *label = pictures[index].caption[0] != '\0'
                                ? caption
                                : SAY(&builder->words, "Photo {1}", NUMBER(index + 1));
        view_add(builder, &(Part){.kind = "snapshot",
                                  .number = index + 1,
                                  .role = ESCAPE_ROLE_IMAGE,
                                  .label = label,
                                  .glyph = caption,
                                  .art = "snapshot",
                                  .media = pictures[index].name});
        view_nest(builder, parent);
    }
}
