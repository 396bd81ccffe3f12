/* Writes an action. The shape of its value tells the value's kind. */
#include "json/write_action.h"

#include "json/write_view.h"

static void write_compound_value(JsonWriter *writer, const escape_value *value) {
    json_begin_object(writer);
    if (value->kind == ESCAPE_VALUE_POINT || value->kind == ESCAPE_VALUE_INPUT) {
        json_integer_field(writer, "x", value->point.x);
        json_integer_field(writer, "y", value->point.y);
        if (value->kind == ESCAPE_VALUE_INPUT) {
            json_integer_field(writer, "input", value->integer);
        } else {
            json_optional_integer(writer, "angle", value->integer);
        }
    } else if (value->kind == ESCAPE_VALUE_NODE) {
        json_string_field(writer, "node", value->text);
    } else {
        json_key(writer, "points");
        json_write_points(writer, value->points, value->point_count);
    }
    json_end_object(writer);
}

void json_write_action_fields(JsonWriter *writer, const escape_action *action) {
    json_integer_field(writer, "scene", action->scene);
    json_string_field(writer, "node", action->node);
    json_string_field(writer, "verb", escape_name(ESCAPE_NAMES_VERB, action->verb));
    if (action->value.kind == ESCAPE_VALUE_INTEGER) {
        json_integer_field(writer, "value", action->value.integer);
    } else if (action->value.kind == ESCAPE_VALUE_TEXT) {
        json_string_field(writer, "value", action->value.text);
    } else if (action->value.kind != ESCAPE_VALUE_NONE) {
        json_key(writer, "value");
        write_compound_value(writer, &action->value);
    }
    json_optional_integer(writer, "held_ms", action->held_ms);
    json_optional_integer(writer, "gap_ms", action->gap_ms);
    json_optional_integer(writer, "lag_ms", action->lag_ms);
}
