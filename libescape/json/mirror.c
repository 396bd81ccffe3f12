/* Builds each new view beside the last one, and swaps them only if all of it made sense. */
#include "json/mirror.h"

#include <escape/game.h>

#include <stdlib.h>
#include <string.h>

struct MirrorBlock {
    MirrorBlock *next;
    max_align_t memory[];
};

/* A mirror being built. A failure is noted here, and looked at once at the end. */
typedef struct Draft {
    Mirror mirror;
    bool failed;
} Draft;

typedef struct Nodes {
    escape_node *items;
    uint32_t count;
} Nodes;

static void *allocate(Draft *draft, size_t size) {
    MirrorBlock *block = calloc(1, sizeof *block + size);
    if (block == NULL) {
        draft->failed = true;
        return NULL;
    }
    block->next = draft->mirror.blocks;
    draft->mirror.blocks = block;
    return block->memory;
}

static const char *keep_text(Draft *draft, const char *text, size_t limit) {
    size_t size = strlen(text) < limit ? strlen(text) + 1 : limit;
    char *kept = size > 1 ? allocate(draft, size) : NULL;
    if (kept == NULL) {
        return "";
    }
    json_copy_clean(text, kept, size);
    return kept;
}

static void keep_texts(Draft *draft, escape_node *node) {
    node->id = keep_text(draft, node->id, ESCAPE_ID_SIZE);
    node->parent = keep_text(draft, node->parent, ESCAPE_ID_SIZE);
    node->label = keep_text(draft, node->label, MIRROR_TEXT_SIZE);
    node->text = keep_text(draft, node->text, MIRROR_TEXT_SIZE);
    node->art = keep_text(draft, node->art, MIRROR_WORD_SIZE);
    node->glyph = keep_text(draft, node->glyph, MIRROR_WORD_SIZE);
    node->media = keep_text(draft, node->media, ESCAPE_ID_SIZE);
}

static escape_point *give_points(Draft *draft, escape_node *node, uint32_t count) {
    escape_point *points = count > 0 ? allocate(draft, count * sizeof *points) : NULL;
    node->points = points;
    node->point_count = points != NULL ? count : 0;
    return points;
}

static escape_node copy_node(Draft *draft, const escape_node *old) {
    escape_node node = *old;
    keep_texts(draft, &node);
    escape_point *points = give_points(draft, &node, old->point_count);
    if (points != NULL) {
        memcpy(points, old->points, old->point_count * sizeof *points);
    }
    return node;
}

static void read_points(Draft *draft, const cJSON *array, escape_node *node) {
    int pairs = cJSON_GetArraySize(array) / 2;
    escape_point *points = give_points(draft, node, pairs < MIRROR_POINTS ? pairs : MIRROR_POINTS);
    const cJSON *x = array != NULL ? array->child : NULL;
    for (uint32_t index = 0; index < node->point_count && x != NULL; index++) {
        points[index].x = (int16_t)json_clamped(x, INT16_MIN, INT16_MAX);
        points[index].y = (int16_t)json_clamped(x->next, INT16_MIN, INT16_MAX);
        x = x->next->next;
    }
}

static int32_t read_number(const cJSON *object, const char *key, int32_t minimum, int32_t maximum) {
    return (int32_t)json_clamped(json_member(object, key), minimum, maximum);
}

static uint8_t read_name(const cJSON *object, const char *key, uint32_t vocabulary, int otherwise) {
    int number = json_named(json_member(object, key), vocabulary);
    return (uint8_t)(number >= 0 ? number : otherwise);
}

static escape_pose read_pose(const cJSON *object) {
    return (escape_pose){
        .x = read_number(object, "x", -MIRROR_DISTANCE, MIRROR_DISTANCE),
        .y = read_number(object, "y", -MIRROR_DISTANCE, MIRROR_DISTANCE),
        .rotation = read_number(object, "rotation", -MIRROR_DISTANCE, MIRROR_DISTANCE),
        .value = read_number(object, "value", -MIRROR_VALUE, MIRROR_VALUE),
    };
}

static escape_motion read_motion(const cJSON *object) {
    const cJSON *start = json_member(object, "start_ms");
    return (escape_motion){
        .start_ms = json_clamped(start, -ESCAPE_TIME_LIMIT_MS, ESCAPE_TIME_LIMIT_MS),
        .duration_ms = read_number(object, "duration_ms", 0, INT32_MAX),
        .curve = read_name(object, "curve", ESCAPE_NAMES_CURVE, ESCAPE_CURVE_LINEAR),
        .repeat = read_name(object, "repeat", ESCAPE_NAMES_REPEAT, ESCAPE_REPEAT_NEVER),
        .to = read_pose(json_member(object, "to")),
    };
}

/* A role or region from a later version is shown as text to read. */
static escape_node read_node(Draft *draft, const cJSON *object) {
    escape_pose pose = read_pose(object);
    char key = json_text(object, "key", "")[0];
    escape_node node = {
        .id = json_text(object, "id", ""),
        .parent = json_text(object, "parent", ""),
        .label = json_text(object, "label", ""),
        .text = json_text(object, "text", ""),
        .art = json_text(object, "art", ""),
        .glyph = json_text(object, "glyph", ""),
        .media = json_text(object, "media", ""),
        .region = read_name(object, "region", ESCAPE_NAMES_REGION, ESCAPE_REGION_DOCUMENTS),
        .role = read_name(object, "role", ESCAPE_NAMES_ROLE, ESCAPE_ROLE_TEXT),
        .tone = read_name(object, "tone", ESCAPE_NAMES_TONE, ESCAPE_TONE_PLAIN),
        .key = (char)(key >= ' ' && key <= '~' ? key : '\0'),
        .verbs = json_named_bits(json_member(object, "verbs"), ESCAPE_NAMES_VERB),
        .states = json_named_bits(json_member(object, "states"), ESCAPE_NAMES_STATE),
        .value = pose.value,
        .minimum = read_number(object, "minimum", -MIRROR_VALUE, MIRROR_VALUE),
        .x = pose.x,
        .y = pose.y,
        .width = read_number(object, "width", 0, MIRROR_DISTANCE),
        .height = read_number(object, "height", 0, MIRROR_DISTANCE),
        .rotation = pose.rotation,
        .motion = read_motion(json_member(object, "motion")),
    };
    node.maximum = read_number(object, "maximum", node.minimum, MIRROR_VALUE);
    keep_texts(draft, &node);
    read_points(draft, json_member(object, "points"), &node);
    return node;
}

static Nodes allocate_nodes(Draft *draft, uint32_t count) {
    if (count > MIRROR_NODES) {
        draft->failed = true;
        return (Nodes){0};
    }
    escape_node *items = allocate(draft, count * sizeof *items);
    return (Nodes){items, items != NULL ? count : 0};
}

static Nodes read_nodes(Draft *draft, const cJSON *array) {
    if (!cJSON_IsArray(array)) {
        draft->failed = true;
        return (Nodes){0};
    }
    Nodes nodes = allocate_nodes(draft, cJSON_GetArraySize(array));
    const cJSON *item = array->child;
    for (uint32_t index = 0; index < nodes.count; index++, item = item->next) {
        nodes.items[index] = read_node(draft, item);
    }
    return nodes;
}

static const escape_node *find(const escape_node *nodes, uint32_t count, const char *id) {
    for (uint32_t index = 0; id != NULL && index < count; index++) {
        if (strcmp(nodes[index].id, id) == 0) {
            return &nodes[index];
        }
    }
    return NULL;
}

/* Lays out the changed nodes and the unchanged ones, in the new order or else in the old. */
static Nodes merge(Draft *draft, const escape_view *old, Nodes changed, const cJSON *order) {
    uint32_t count = order != NULL ? (uint32_t)cJSON_GetArraySize(order) : old->node_count;
    Nodes nodes = allocate_nodes(draft, count);
    const cJSON *item = order != NULL ? order->child : NULL;
    uint32_t changes_used = 0;
    for (uint32_t index = 0; index < nodes.count && !draft->failed; index++) {
        const char *id = order != NULL ? cJSON_GetStringValue(item) : old->nodes[index].id;
        const escape_node *fresh = find(changed.items, changed.count, id);
        const escape_node *kept = find(old->nodes, old->node_count, id);
        if (fresh != NULL) {
            nodes.items[index] = *fresh;
            changes_used++;
        } else if (kept != NULL) {
            nodes.items[index] = copy_node(draft, kept);
        } else {
            draft->failed = true;
        }
        item = item != NULL ? item->next : NULL;
    }
    draft->failed |= changes_used != changed.count;
    return nodes;
}

static bool make_tree(Nodes nodes) {
    for (uint32_t index = 0; index < nodes.count; index++) {
        escape_node *node = &nodes.items[index];
        if (node->id[0] == '\0' || find(nodes.items, index, node->id) != NULL) {
            return false;
        }
        if (node->parent[0] != '\0' && find(nodes.items, index, node->parent) == NULL) {
            node->parent = "";
        }
    }
    return true;
}

static bool adopt(Mirror *mirror, Draft *draft, const cJSON *object, Nodes nodes) {
    if (draft->failed || !make_tree(nodes)) {
        mirror_clear(&draft->mirror);
        return false;
    }
    mirror_clear(mirror);
    mirror->blocks = draft->mirror.blocks;
    mirror->view = (escape_view){
        .time_ms = json_clamped(json_member(object, "time_ms"), 0, ESCAPE_TIME_LIMIT_MS),
        .scene = (uint32_t)json_clamped(json_member(object, "scene"), 0, UINT32_MAX),
        .seat = (uint32_t)read_number(object, "seat", 0, ESCAPE_SEAT_COUNT - 1),
        .node_count = nodes.count,
        .node_size = sizeof(escape_node),
        .nodes = nodes.items,
    };
    return true;
}

const escape_view *mirror_view(const Mirror *mirror) {
    return mirror->blocks != NULL ? &mirror->view : NULL;
}

bool mirror_read_view(Mirror *mirror, const cJSON *view) {
    Draft draft = {0};
    Nodes nodes = read_nodes(&draft, json_member(view, "nodes"));
    return adopt(mirror, &draft, view, nodes);
}

bool mirror_read_delta(Mirror *mirror, const cJSON *delta) {
    const cJSON *order = json_member(delta, "order");
    if (mirror_view(mirror) == NULL || (order != NULL && !cJSON_IsArray(order))) {
        return false;
    }
    Draft draft = {0};
    Nodes changed = read_nodes(&draft, json_member(delta, "nodes"));
    Nodes nodes = merge(&draft, &mirror->view, changed, order);
    return adopt(mirror, &draft, delta, nodes);
}

void mirror_clear(Mirror *mirror) {
    while (mirror->blocks != NULL) {
        MirrorBlock *next = mirror->blocks->next;
        free(mirror->blocks);
        mirror->blocks = next;
    }
    *mirror = (Mirror){0};
}
