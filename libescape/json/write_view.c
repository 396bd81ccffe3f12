/* Writes every field of a view, a node and an event. */
#include "json/write_view.h"

static void optional_name(JsonWriter *writer, const char *key, uint32_t vocabulary,
                          uint32_t number) {
    if (number != 0) {
        json_string_field(writer, key, escape_name(vocabulary, number));
    }
}

static void optional_bits(JsonWriter *writer, const char *key, uint32_t vocabulary, uint32_t bits) {
    if (bits == 0) {
        return;
    }
    json_key(writer, key);
    json_begin_array(writer);
    for (uint32_t bit = 0; bits != 0; bit++, bits >>= 1) {
        if (bits & 1) {
            json_string(writer, escape_name(vocabulary, bit));
        }
    }
    json_end_array(writer);
}

void json_write_points(JsonWriter *writer, const escape_point *points, uint32_t count) {
    json_begin_array(writer);
    for (uint32_t index = 0; index < count; index++) {
        json_integer(writer, points[index].x);
        json_integer(writer, points[index].y);
    }
    json_end_array(writer);
}

static void write_motion(JsonWriter *writer, const escape_motion *motion) {
    json_begin_object(writer);
    json_optional_integer(writer, "start_ms", motion->start_ms);
    json_integer_field(writer, "duration_ms", motion->duration_ms);
    optional_name(writer, "curve", ESCAPE_NAMES_CURVE, motion->curve);
    optional_name(writer, "repeat", ESCAPE_NAMES_REPEAT, motion->repeat);
    json_key(writer, "to");
    json_begin_object(writer);
    json_optional_integer(writer, "x", motion->to.x);
    json_optional_integer(writer, "y", motion->to.y);
    json_optional_integer(writer, "rotation", motion->to.rotation);
    json_optional_integer(writer, "value", motion->to.value);
    json_end_object(writer);
    json_end_object(writer);
}

void json_write_node(JsonWriter *writer, const escape_node *node) {
    const char key[] = {node->key, '\0'};
    json_begin_object(writer);
    json_string_field(writer, "id", node->id);
    json_string_field(writer, "role", escape_name(ESCAPE_NAMES_ROLE, node->role));
    json_string_field(writer, "label", node->label);
    json_string_field(writer, "region", escape_name(ESCAPE_NAMES_REGION, node->region));
    json_optional_string(writer, "parent", node->parent);
    json_optional_string(writer, "text", node->text);
    json_optional_string(writer, "art", node->art);
    json_optional_string(writer, "glyph", node->glyph);
    json_optional_string(writer, "media", node->media);
    json_optional_string(writer, "key", key);
    optional_name(writer, "tone", ESCAPE_NAMES_TONE, node->tone);
    optional_bits(writer, "verbs", ESCAPE_NAMES_VERB, node->verbs);
    optional_bits(writer, "states", ESCAPE_NAMES_STATE, node->states);
    json_optional_integer(writer, "value", node->value);
    json_optional_integer(writer, "minimum", node->minimum);
    json_optional_integer(writer, "maximum", node->maximum);
    json_optional_integer(writer, "x", node->x);
    json_optional_integer(writer, "y", node->y);
    json_optional_integer(writer, "width", node->width);
    json_optional_integer(writer, "height", node->height);
    json_optional_integer(writer, "rotation", node->rotation);
    if (node->point_count > 0) {
        json_key(writer, "points");
        json_write_points(writer, node->points, node->point_count);
    }
    if (node->motion.duration_ms != 0) {
        json_key(writer, "motion");
        write_motion(writer, &node->motion);
    }
    json_end_object(writer);
}

void json_write_view_fields(JsonWriter *writer, const escape_view *view) {
    json_integer_field(writer, "time_ms", view->time_ms);
    json_integer_field(writer, "scene", view->scene);
    json_integer_field(writer, "seat", view->seat);
}

void json_write_view(JsonWriter *writer, const escape_view *view) {
    json_begin_object(writer);
    json_write_view_fields(writer, view);
    json_key(writer, "nodes");
    json_begin_array(writer);
    for (uint32_t index = 0; index < view->node_count; index++) {
        json_write_node(writer, escape_view_node(view, index));
    }
    json_end_array(writer);
    json_end_object(writer);
}

void json_write_event(JsonWriter *writer, const escape_event *event) {
    json_begin_object(writer);
    json_string_field(writer, "name", event->name);
    json_optional_string(writer, "caption", event->caption);
    optional_bits(writer, "effects", ESCAPE_NAMES_EFFECT, event->effects);
    optional_name(writer, "tone", ESCAPE_NAMES_TONE, event->tone);
    json_optional_integer(writer, "semitones", event->semitones);
    json_optional_integer(writer, "pan", event->pan);
    json_optional_integer(writer, "extra_volume", event->extra_volume);
    json_optional_integer(writer, "extra_force", event->extra_force);
    json_end_object(writer);
}

size_t json_print_view(const escape_view *view, char *buffer, size_t capacity) {
    JsonWriter writer = json_writer(buffer, capacity);
    json_write_view(&writer, view);
    return json_finish(&writer);
}
