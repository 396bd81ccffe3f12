/* Reads an action. The shape of its value tells the value's kind. */
#include "json/read_action.h"

static bool read_coordinates(const cJSON *x, const cJSON *y, escape_point *point) {
    int64_t across = 0;
    int64_t down = 0;
    if (!json_read_integer(x, INT16_MIN, INT16_MAX, &across) ||
        !json_read_integer(y, INT16_MIN, INT16_MAX, &down)) {
        return false;
    }
    *point = (escape_point){(int16_t)across, (int16_t)down};
    return true;
}

bool json_read_point(const cJSON *object, escape_point *point) {
    return read_coordinates(json_member(object, "x"), json_member(object, "y"), point);
}

static bool read_number(const cJSON *item, int32_t *number) {
    int64_t wide = 0;
    bool is_read = json_read_integer(item, INT32_MIN, INT32_MAX, &wide);
    *number = (int32_t)wide;
    return is_read;
}

static bool read_stroke(const cJSON *array, ReadAction *read) {
    escape_value *value = &read->action.value;
    value->points = read->points;
    if (!cJSON_IsArray(array)) {
        return false;
    }
    for (const cJSON *x = array->child; x != NULL; x = x->next->next) {
        if (x->next == NULL || value->point_count == ESCAPE_STROKE_POINTS ||
            !read_coordinates(x, x->next, &read->points[value->point_count])) {
            return false;
        }
        value->point_count++;
    }
    return true;
}

static bool read_value(const cJSON *item, ReadAction *read) {
    escape_value *value = &read->action.value;
    if (item == NULL) {
        return true;
    }
    if (cJSON_IsNumber(item)) {
        value->kind = ESCAPE_VALUE_INTEGER;
        return read_number(item, &value->integer);
    }
    if (cJSON_IsString(item)) {
        value->kind = ESCAPE_VALUE_TEXT;
        value->text = item->valuestring;
        return true;
    }
    if (json_member(item, "node") != NULL) {
        value->kind = ESCAPE_VALUE_NODE;
        value->text = json_text(item, "node", NULL);
        return value->text != NULL;
    }
    const cJSON *points = json_member(item, "points");
    if (points != NULL) {
        value->kind = ESCAPE_VALUE_STROKE;
        return read_stroke(points, read);
    }
    const cJSON *input = json_member(item, "input");
    const cJSON *number = input != NULL ? input : json_member(item, "angle");
    value->kind = input != NULL ? ESCAPE_VALUE_INPUT : ESCAPE_VALUE_POINT;
    return json_read_point(item, &value->point) &&
           (number == NULL || read_number(number, &value->integer));
}

static int32_t read_measurement(const cJSON *object, const char *key) {
    return (int32_t)json_clamped(json_member(object, key), INT32_MIN, INT32_MAX);
}

const char *json_read_action(const cJSON *object, ReadAction *read) {
    int64_t scene = 0;
    if (!json_read_integer(json_member(object, "scene"), 0, UINT32_MAX, &scene)) {
        return "An action needs the \"scene\" of the view that it was made in.";
    }
    const char *node = json_text(object, "node", NULL);
    if (node == NULL) {
        return "An action needs the id of a \"node\".";
    }
    int verb = json_named(json_member(object, "verb"), ESCAPE_NAMES_VERB);
    if (verb < 0) {
        return "An action needs a \"verb\" that its node lists.";
    }
    read->action = (escape_action){
        .size = sizeof read->action,
        .scene = (uint32_t)scene,
        .verb = (uint32_t)verb,
        .node = node,
        .held_ms = read_measurement(object, "held_ms"),
        .gap_ms = read_measurement(object, "gap_ms"),
        .lag_ms = read_measurement(object, "lag_ms"),
    };
    if (!read_value(json_member(object, "value"), read)) {
        return "A \"value\" is a whole number, a string, {x, y}, {node}, or {points} with at most "
               "256 pairs.";
    }
    return NULL;
}
