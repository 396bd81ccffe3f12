/* A struct's fields, described once. Saving, loading, range checks, the hash and the next
 * deadline all follow from the description, and none depends on how the compiler lays it out. */
#ifndef CORE_FIELDS_H
#define CORE_FIELDS_H

#include "core/bytes.h"

typedef enum FieldKind {
    FIELD_KIND_END,
    FIELD_KIND_NUMBER,
    FIELD_KIND_SEED,
    FIELD_KIND_TIMER,
    FIELD_KIND_TEXT,
    FIELD_KIND_LETTERS
} FieldKind;

typedef struct Field {
    FieldKind kind;
    uint16_t offset;
    uint16_t size; /* of one element */
    uint16_t count;
    int64_t minimum;
    int64_t maximum;
} Field;

#define MEMBER(Type, member) (((Type *)NULL)->member)
#define DESCRIBE_ONE(kind, Type, member, minimum, maximum)                                         \
    { kind, offsetof(Type, member), sizeof MEMBER(Type, member), 1, minimum, maximum }
#define DESCRIBE_MANY(kind, Type, member, minimum, maximum)                                        \
    {                                                                                              \
        kind, offsetof(Type, member), sizeof MEMBER(Type, member)[0],                              \
            COUNT_OF(MEMBER(Type, member)), minimum, maximum                                       \
    }

/* An integer or a bool, or an array of them. It is signed only if its minimum is negative. */
#define FIELD(Type, member, minimum, maximum)                                                      \
    DESCRIBE_ONE(FIELD_KIND_NUMBER, Type, member, minimum, maximum)
#define FIELDS(Type, member, minimum, maximum)                                                     \
    DESCRIBE_MANY(FIELD_KIND_NUMBER, Type, member, minimum, maximum)

/* An array of uint64_t, with any bits. */
#define SEED_FIELDS(Type, member) DESCRIBE_MANY(FIELD_KIND_SEED, Type, member, 0, 0)

/* An int64_t: the time when something ends, at most `longest_ms` from now, or 0 for never. */
#define TIMER_FIELD(Type, member, longest_ms)                                                      \
    DESCRIBE_ONE(FIELD_KIND_TIMER, Type, member, 0, longest_ms)
#define TIMER_FIELDS(Type, member, longest_ms)                                                     \
    DESCRIBE_MANY(FIELD_KIND_TIMER, Type, member, 0, longest_ms)

/* A char array of a player's cleaned text, or an array of those. */
#define TEXT_FIELD(Type, member) DESCRIBE_ONE(FIELD_KIND_TEXT, Type, member, 0, 0)
#define TEXT_FIELDS(Type, member) DESCRIBE_MANY(FIELD_KIND_TEXT, Type, member, 0, 0)

/* A char array of capitals, or an array of those. */
#define LETTERS_FIELD(Type, member) DESCRIBE_ONE(FIELD_KIND_LETTERS, Type, member, 0, 0)
#define LETTERS_FIELDS(Type, member) DESCRIBE_MANY(FIELD_KIND_LETTERS, Type, member, 0, 0)

#define END_OF_FIELDS                                                                              \
    { FIELD_KIND_END, 0, 0, 0, 0, 0 }

void fields_write(ByteWriter *writer, const Field *fields, const void *record);

/* Fails the reader if a field is out of range. Timers are checked against `now_ms`. */
void fields_read(ByteReader *reader, const Field *fields, void *record, int64_t now_ms);

/* When the first of the record's timers ends, or ESCAPE_NEVER. */
int64_t fields_deadline(const Field *fields, const void *record);

#endif
