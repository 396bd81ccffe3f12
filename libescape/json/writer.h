/* Writes JSON straight into a caller's buffer, placing the commas itself.
 *
 * As with snprintf, what does not fit is counted but not written, so no call can fail: compare
 * json_finish with the capacity, and write again into a larger buffer if need be.
 */
#ifndef JSON_WRITER_H
#define JSON_WRITER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct JsonWriter {
    char *buffer;
    size_t capacity;
    size_t length; /* of all the text so far, whether or not it fitted */
    bool after_value;
} JsonWriter;

/* With no buffer and no capacity, the writer only measures. */
JsonWriter json_writer(char *buffer, size_t capacity);

/* Terminates the text, and returns its full length. It is whole if that is below the capacity. */
size_t json_finish(JsonWriter *writer);

void json_begin_object(JsonWriter *writer);
void json_end_object(JsonWriter *writer);
void json_begin_array(JsonWriter *writer);
void json_end_array(JsonWriter *writer);

/* A key is one of the program's own words, and is not escaped. */
void json_key(JsonWriter *writer, const char *key);

/* The text must be UTF-8. Null is written as "". */
void json_string(JsonWriter *writer, const char *text);
void json_integer(JsonWriter *writer, int64_t number);
/* A number, true or false, that is spelt already. */
void json_bare(JsonWriter *writer, const char *text);

/* A key and its value together. */
void json_string_field(JsonWriter *writer, const char *key, const char *text);
void json_integer_field(JsonWriter *writer, const char *key, int64_t number);
void json_boolean_field(JsonWriter *writer, const char *key, bool value);

/* The same, left out when the value is empty or zero. */
void json_optional_string(JsonWriter *writer, const char *key, const char *text);
void json_optional_integer(JsonWriter *writer, const char *key, int64_t number);

#endif
