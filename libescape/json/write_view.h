/* Views and events as JSON. docs/protocol.md lists the fields.
 *
 * Enumerations are written by name. A field that is empty or zero is left out, but a node always
 * has its id, role, label and region.
 */
#ifndef JSON_WRITE_VIEW_H
#define JSON_WRITE_VIEW_H

#include "json/writer.h"

#include <escape/view.h>

/* Like snprintf, this returns the length needed, not counting the terminator. */
size_t json_print_view(const escape_view *view, char *buffer, size_t capacity);

/* The same, as one value inside a larger text. */
void json_write_view(JsonWriter *writer, const escape_view *view);
void json_write_event(JsonWriter *writer, const escape_event *event);

/* The parts that deltas and actions share with views. */
void json_write_view_fields(JsonWriter *writer, const escape_view *view);
void json_write_node(JsonWriter *writer, const escape_node *node);
void json_write_points(JsonWriter *writer, const escape_point *points, uint32_t count);

#endif
