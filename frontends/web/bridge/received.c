/* A view that the page has parsed, put back together for the app. */
#include "web/bridge/bridge.h"

#include <string.h>

enum {
    NODE_LIMIT = 960,
    TEXT_BYTES = 128 * 1024,
    POINT_LIMIT = 8192
};

static escape_view view;
/* The one past the limit takes whatever does not fit, and is never shown. */
static escape_node nodes[NODE_LIMIT + 1];
static escape_node *last = nodes;
static char text_kept[TEXT_BYTES];
static size_t text_length;
static escape_point points_kept[POINT_LIMIT];
static uint32_t point_count;

static const char *keep(const char *text) {
    size_t size = strlen(text) + 1;
    if (size > TEXT_BYTES - text_length) {
        return "";
    }
    text_length += size;
    return memcpy(text_kept + text_length - size, text, size);
}

void bridge_receive(double time_ms, uint32_t scene, uint32_t seat) {
    view = (escape_view){.time_ms = (int64_t)time_ms,
                         .scene = scene,
                         .seat = seat,
                         .node_size = sizeof(escape_node),
                         .nodes = nodes};
    text_length = 0;
    point_count = 0;
}

void bridge_add_node(const char *id, const char *parent, const char *label, const char *text,
                     const char *art, const char *glyph, const char *media) {
    last = &nodes[view.node_count];
    view.node_count += view.node_count < NODE_LIMIT;
    *last = (escape_node){.id = keep(id),
                          .parent = keep(parent),
                          .label = keep(label),
                          .text = keep(text),
                          .art = keep(art),
                          .glyph = keep(glyph),
                          .media = keep(media)};
}

void bridge_set_kind(uint8_t region, uint8_t role, uint8_t tone, char key, uint32_t verbs,
                     uint32_t states) {
    last->region = region;
    last->role = role;
    last->tone = tone;
    last->key = key;
    last->verbs = verbs;
    last->states = states;
}

void bridge_set_range(int32_t value, int32_t minimum, int32_t maximum) {
    last->value = value;
    last->minimum = minimum;
    last->maximum = maximum;
}

void bridge_set_box(int32_t x, int32_t y, int32_t width, int32_t height, int32_t rotation) {
    last->x = x;
    last->y = y;
    last->width = width;
    last->height = height;
    last->rotation = rotation;
}

void bridge_set_pace(double start_ms, int32_t duration_ms, uint16_t curve, uint16_t repeat) {
    last->motion.start_ms = (int64_t)start_ms;
    last->motion.duration_ms = duration_ms;
    last->motion.curve = curve;
    last->motion.repeat = repeat;
}

void bridge_set_goal(int32_t x, int32_t y, int32_t rotation, int32_t value) {
    last->motion.to = (escape_pose){x, y, rotation, value};
}

void bridge_set_points(const escape_point *points, uint32_t count) {
    if (count <= POINT_LIMIT - point_count) {
        last->points = memcpy(points_kept + point_count, points, count * sizeof *points);
        last->point_count = count;
        point_count += count;
    }
}

const escape_view *received_view(void) {
    return view.nodes != NULL ? &view : NULL;
}
