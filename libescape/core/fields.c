/* Walking a struct by its description. */
#include "core/fields.h"

#include "core/typed_text.h"

#include <string.h>

/* An integer of any width. All members start at the same byte, whatever the byte order. */
typedef union Integer {
    uint8_t one;
    uint16_t two;
    uint32_t four;
    uint64_t eight;
} Integer;

static uint64_t fetch(const char *element, size_t size) {
    Integer integer = {.eight = 0};
    memcpy(&integer, element, size);
    switch (size) {
    case sizeof integer.one:
        return integer.one;
    case sizeof integer.two:
        return integer.two;
    case sizeof integer.four:
        return integer.four;
    default:
        return integer.eight;
    }
}

static void store(char *element, size_t size, uint64_t number) {
    Integer integer = {.eight = number};
    switch (size) {
    case sizeof integer.one:
        integer.one = (uint8_t)number;
        break;
    case sizeof integer.two:
        integer.two = (uint16_t)number;
        break;
    case sizeof integer.four:
        integer.four = (uint32_t)number;
        break;
    default:
        break;
    }
    memcpy(element, &integer, size);
}

static bool is_text(const Field *field) {
    return field->kind == FIELD_KIND_TEXT || field->kind == FIELD_KIND_LETTERS;
}

void fields_write(ByteWriter *writer, const Field *fields, const void *record) {
    for (const Field *field = fields; field->kind != FIELD_KIND_END; field++) {
        for (size_t index = 0; index < field->count; index++) {
            const char *element = (const char *)record + field->offset + index * field->size;
            if (is_text(field)) {
                bytes_write_text(writer, element);
            } else {
                bytes_write(writer, fetch(element, field->size), field->size);
            }
        }
    }
}

static bool is_in_range(const Field *field, uint64_t number, int64_t now_ms) {
    switch (field->kind) {
    case FIELD_KIND_SEED:
        return true;
    case FIELD_KIND_TIMER:
        return number == 0 ||
               (number > (uint64_t)now_ms && number <= (uint64_t)(now_ms + field->maximum));
    default:
        return (int64_t)number >= field->minimum && (int64_t)number <= field->maximum;
    }
}

static void read_element(ByteReader *reader, const Field *field, char *element, int64_t now_ms) {
    if (is_text(field)) {
        bytes_read_text(reader, element, field->size);
        bytes_require(reader, field->kind == FIELD_KIND_TEXT ? text_is_clean(element)
                                                             : text_is_letters(element));
        return;
    }
    uint64_t number = field->minimum < 0 ? (uint64_t)bytes_read_signed(reader, field->size)
                                         : bytes_read(reader, field->size);
    if (bytes_require(reader, is_in_range(field, number, now_ms))) {
        store(element, field->size, number);
    }
}

void fields_read(ByteReader *reader, const Field *fields, void *record, int64_t now_ms) {
    for (const Field *field = fields; field->kind != FIELD_KIND_END; field++) {
        for (size_t index = 0; index < field->count; index++) {
            char *element = (char *)record + field->offset + index * field->size;
            read_element(reader, field, element, now_ms);
        }
    }
}

int64_t fields_deadline(const Field *fields, const void *record) {
    int64_t deadline_ms = ESCAPE_NEVER;
    for (const Field *field = fields; field->kind != FIELD_KIND_END; field++) {
        if (field->kind != FIELD_KIND_TIMER) {
            continue;
        }
        const int64_t *timers = (const int64_t *)((const char *)record + field->offset);
        for (size_t index = 0; index < field->count; index++) {
            if (timers[index] != 0) {
                deadline_ms = least(deadline_ms, timers[index]);
            }
        }
    }
    return deadline_ms;
}
