/* Dealing a host's state, and holding it to its fields. */
#include "own/own.h"

enum {
    /* A text is saved with two bytes of length, in place of its terminator. */
    SAVED_BYTES = 2 * PUZZLE_STATE_BYTES
};

_Static_assert((int)ESCAPE_OWN_STATE_BYTES <= (int)PUZZLE_STATE_BYTES, "a board must hold it");

static bool are_texts_terminated(const Field *fields, const char *state) {
    for (const Field *field = fields; field->kind != FIELD_KIND_END; field++) {
        for (size_t index = 0; field->kind == FIELD_KIND_TEXT && index < field->count; index++) {
            if (memchr(state + field->offset + index * field->size, '\0', field->size) == NULL) {
                return false;
            }
        }
    }
    return true;
}

/* Saves the state's fields, and loads them into the zeros of `copy`. */
static bool copy_fields(const void *state, Board *copy) {
    const OwnPuzzle *puzzle = own_puzzle_of(state);
    if (!are_texts_terminated(puzzle->fields, state)) {
        return false;
    }
    uint8_t saved[SAVED_BYTES];
    ByteWriter writer = bytes_writer(saved, sizeof saved);
    fields_write(&writer, puzzle->fields, state);
    ByteReader reader = {.bytes = saved, .length = writer.length};
    fields_read(&reader, puzzle->fields, copy->state, board_of(state)->elapsed_ms);
    const escape_rules *rules = &puzzle->rules;
    return !reader.failed &&
           (rules->is_sound == NULL || rules->is_sound(rules->context, copy->state) != 0);
}

bool own_is_sound(const void *state) {
    Board copy = {.puzzle = NULL};
    return copy_fields(state, &copy);
}

bool own_tidy(void *state) {
    Board copy = {.puzzle = NULL};
    if (!copy_fields(state, &copy)) {
        return false;
    }
    memcpy(state, copy.state, sizeof copy.state);
    return true;
}

/* A deal that cannot be tidied is left for board_deal to find unsound. */
void own_deal(void *state, Dealer *dealer) {
    const escape_rules *rules = &own_puzzle_of(state)->rules;
    rules->deal(&(escape_dealer){dealer, rules->context, state, board_of(state)->tier});
    own_tidy(state);
}

static Dice *dice_of(const escape_dealer *dealer, uint32_t dice) {
    if (dealer == NULL || dealer->library == NULL || dice > ESCAPE_SHARED_DICE) {
        return NULL;
    }
    Dealer *all = dealer->library;
    if (dice == ESCAPE_SHARED_DICE) {
        return &all->shared;
    }
    return dice == ESCAPE_EXPLORER ? &all->explorer : &all->analyst;
}

uint32_t escape_dealer_roll(escape_dealer *dealer, uint32_t dice, uint32_t count) {
    Dice *chosen = dice_of(dealer, dice);
    return chosen != NULL ? (uint32_t)((dice_next(chosen) >> 32) * count >> 32) : 0;
}

escape_result escape_dealer_draw(escape_dealer *dealer, uint32_t dice, uint8_t *drawn,
                                 uint32_t count, uint32_t pool) {
    Dice *chosen = dice_of(dealer, dice);
    if (chosen == NULL || drawn == NULL || count > pool || pool > UINT8_MAX + 1) {
        return ESCAPE_BAD_ARGUMENT;
    }
    dice_draw(chosen, drawn, (int)count, (int)pool);
    return ESCAPE_OK;
}
