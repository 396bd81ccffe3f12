/* Values in PostgreSQL's binary form, in which a number's high byte comes first. */
#include "store/postgres/postgres.h"

void parameters_add(Parameters *parameters, const Field *field) {
    int place = parameters->count++;
    parameters->formats[place] = 1;
    parameters->values[place] = field->bytes;
    parameters->lengths[place] = (int)field->length;
    if (field->kind == FIELD_NUMBER) {
        uint8_t *bytes = parameters->numbers[place];
        for (size_t index = 0; index < sizeof(int64_t); index++) {
            bytes[index] = (uint8_t)((uint64_t)field->number >> (56 - 8 * index));
        }
        parameters->values[place] = (const char *)bytes;
        parameters->lengths[place] = sizeof(int64_t);
    }
}

int64_t postgres_read_number(const PGresult *rows, int column) {
    const uint8_t *bytes = (const uint8_t *)PQgetvalue(rows, 0, column);
    uint64_t number = 0;
    for (int index = 0; index < PQgetlength(rows, 0, column); index++) {
        number = number << 8 | bytes[index];
    }
    return (int64_t)number;
}
