/* Holding a host's state to its fields. */
#include "own/own.h"

enum {
    /* A text is saved with two bytes of length, in place of its terminator. */
    SAVED_BYTES = 2 * PUZZLE_STATE_BYTES
};

_Static_assert((int)ESCAPE_OWN_STATE_BYTES <= (int)PUZZLE_STATE_BYTES, "a board must hold it");

static bool is_terminated(const Field *field, const char *state) {
    for (size_t index = 0; field->kind == FIELD_KIND_TEXT && index < field->count; index++) {
        if (memchr(state + field->offset + index * field->size, '\0', field->size) == NULL) {
            return false;
        }
    }
    return true;
}

/* Saves one field of the state, and loads it into the copy. */
static bool copy_field(const Field *field, const void *state, Board *copy) {
    if (!is_terminated(field, state)) {
        return false;
    }
    const Field alone[] = {*field, END_OF_FIELDS};
    uint8_t saved[SAVED_BYTES];
    ByteWriter writer = bytes_writer(saved, sizeof saved);
    fields_write(&writer, alone, state);
    ByteReader reader = {.bytes = saved, .length = writer.length};
    fields_read(&reader, alone, copy->state, board_of(state)->elapsed_ms);
    return !reader.failed;
}

/* Gives the name of what does not hold, or null. `copy` starts as zeros. */
static const char *copy_fields(const void *state, Board *copy) {
    const OwnPuzzle *puzzle = own_puzzle_of(state);
    const escape_rules *rules = &puzzle->rules;
    for (uint32_t index = 0; index < rules->field_count; index++) {
        if (!copy_field(&puzzle->fields[index], state, copy)) {
            return puzzle->field_names[index];
        }
    }
    return rules->is_sound == NULL || rules->is_sound(rules->context, copy->state) ? NULL
                                                                                   : "is_sound";
}

bool own_is_sound(const void *state) {
    Board copy = {.puzzle = NULL};
    return copy_fields(state, &copy) == NULL;
}

bool own_tidy(void *state) {
    Board copy = {.puzzle = NULL};
    const char *broken = copy_fields(state, &copy);
    if (broken != NULL) {
        own_complain(own_puzzle_of(state), ESCAPE_BAD_STATE, broken,
                     "the state was left as this does not allow.");
        return false;
    }
    memcpy(state, copy.state, sizeof copy.state);
    return true;
}
