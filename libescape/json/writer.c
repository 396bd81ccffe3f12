/* JSON's punctuation, strings and integers. */
#include "json/writer.h"

#include <string.h>

JsonWriter json_writer(char *buffer, size_t capacity) {
    return (JsonWriter){.buffer = buffer, .capacity = buffer ? capacity : 0};
}

static void put_bytes(JsonWriter *writer, const char *bytes, size_t count) {
    if (writer->length < writer->capacity) {
        size_t space = writer->capacity - writer->length;
        memcpy(writer->buffer + writer->length, bytes, count < space ? count : space);
    }
    writer->length += count;
}

static void put(JsonWriter *writer, char character) {
    if (writer->length < writer->capacity) {
        writer->buffer[writer->length] = character;
    }
    writer->length++;
}

size_t json_finish(JsonWriter *writer) {
    if (writer->capacity > 0) {
        bool fits = writer->length < writer->capacity;
        writer->buffer[fits ? writer->length : writer->capacity - 1] = '\0';
    }
    return writer->length;
}

static void begin_value(JsonWriter *writer) {
    if (writer->after_value) {
        put(writer, ',');
    }
    writer->after_value = true;
}

static void open_bracket(JsonWriter *writer, char bracket) {
    begin_value(writer);
    put(writer, bracket);
    writer->after_value = false;
}

static void close_bracket(JsonWriter *writer, char bracket) {
    put(writer, bracket);
    writer->after_value = true;
}

void json_begin_object(JsonWriter *writer) {
    open_bracket(writer, '{');
}

void json_end_object(JsonWriter *writer) {
    close_bracket(writer, '}');
}

void json_begin_array(JsonWriter *writer) {
    open_bracket(writer, '[');
}

void json_end_array(JsonWriter *writer) {
    close_bracket(writer, ']');
}

void json_key(JsonWriter *writer, const char *key) {
    begin_value(writer);
    put(writer, '"');
    put_bytes(writer, key, strlen(key));
    put_bytes(writer, "\":", 2);
    writer->after_value = false;
}

static bool is_plain(char character) {
    return (unsigned char)character >= ' ' && character != '"' && character != '\\';
}

static void put_escaped(JsonWriter *writer, char character) {
    static const char HEX_DIGITS[] = "0123456789abcdef";
    put(writer, '\\');
    if (character == '"' || character == '\\') {
        put(writer, character);
    } else if (character == '\n') {
        put(writer, 'n');
    } else {
        put_bytes(writer, "u00", 3);
        put(writer, HEX_DIGITS[character / 16]);
        put(writer, HEX_DIGITS[character % 16]);
    }
}

void json_string(JsonWriter *writer, const char *text) {
    begin_value(writer);
    put(writer, '"');
    while (text && *text) {
        size_t run = 0;
        while (is_plain(text[run])) {
            run++;
        }
        put_bytes(writer, text, run);
        text += run;
        if (*text) {
            put_escaped(writer, *text++);
        }
    }
    put(writer, '"');
}

void json_integer(JsonWriter *writer, int64_t number) {
    char digits[20];
    size_t first = sizeof digits;
    uint64_t magnitude = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do {
        digits[--first] = (char)('0' + magnitude % 10);
        magnitude /= 10;
    } while (magnitude > 0);

    begin_value(writer);
    if (number < 0) {
        put(writer, '-');
    }
    put_bytes(writer, digits + first, sizeof digits - first);
}

void json_string_field(JsonWriter *writer, const char *key, const char *text) {
    json_key(writer, key);
    json_string(writer, text);
}

void json_integer_field(JsonWriter *writer, const char *key, int64_t number) {
    json_key(writer, key);
    json_integer(writer, number);
}

void json_bare(JsonWriter *writer, const char *text) {
    begin_value(writer);
    put_bytes(writer, text, strlen(text));
}

void json_boolean_field(JsonWriter *writer, const char *key, bool value) {
    json_key(writer, key);
    json_bare(writer, value ? "true" : "false");
}

void json_optional_string(JsonWriter *writer, const char *key, const char *text) {
    if (text && *text) {
        json_string_field(writer, key, text);
    }
}

void json_optional_integer(JsonWriter *writer, const char *key, int64_t number) {
    if (number != 0) {
        json_integer_field(writer, key, number);
    }
}
