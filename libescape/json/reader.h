/* Reading JSON that cannot be trusted, on cJSON. Every call takes a null or mistyped item. */
#ifndef JSON_READER_H
#define JSON_READER_H

#include <escape/view.h>

#include <cJSON.h>
#include <stdbool.h>
#include <stddef.h>

/* Parses one object, for cJSON_Delete. Null for anything else, for more than 16 levels of nesting,
 * and for a zero character, at which cJSON would silently cut a string. */
cJSON *json_parse_object(const char *text, size_t length);
cJSON *json_parse_array(const char *text, size_t length);

/* The member with this key. Null if there is none, or if it is JSON's null. */
const cJSON *json_member(const cJSON *object, const char *key);

/* The member's text, or `otherwise` if it is not a string. */
const char *json_text(const cJSON *object, const char *key, const char *otherwise);

/* Whether the item is a whole number within the bounds, which must be exact as doubles. */
bool json_read_integer(const cJSON *item, int64_t minimum, int64_t maximum, int64_t *number);

/* The nearest whole number within the bounds. What is not a number counts as 0. */
int64_t json_clamped(const cJSON *item, int64_t minimum, int64_t maximum);

/* The number that has the item's name in one of escape_name's vocabularies, or -1. */
int json_named(const cJSON *item, uint32_t vocabulary);

/* The bits that an array names. Names from a later version are passed over. */
uint32_t json_named_bits(const cJSON *array, uint32_t vocabulary);

/* Copies as many whole characters as fit, and returns their length. Control characters other
 * than the newline become spaces, and bytes that are not UTF-8 become question marks. */
size_t json_copy_clean(const char *text, char *clean, size_t capacity);

/* False if it has no name. */
bool json_read_event(const cJSON *object, escape_event *event);

#endif
