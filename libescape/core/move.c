/* Checking an action against the part that it names. */
#include "core/move.h"

#include "core/dice.h"

#include <escape/table.h>
#include <escape/talk.h>

bool is_on_stage(escape_point point) {
    return point.x >= 0 && point.x <= ESCAPE_STAGE_SIZE && point.y >= 0 &&
           point.y <= ESCAPE_STAGE_SIZE;
}

static bool is_shorter_than(const char *text, size_t limit) {
    size_t length = 0;
    while (length < limit && text[length] != '\0') {
        length++;
    }
    return length < limit;
}

static escape_result check_stroke(const escape_value *value) {
    if (value->point_count == 0 || value->point_count > ESCAPE_STROKE_POINTS) {
        return ESCAPE_BAD_VALUE;
    }
    if (value->points == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    for (uint32_t index = 0; index < value->point_count; index++) {
        if (!is_on_stage(value->points[index])) {
            return ESCAPE_BAD_VALUE;
        }
    }
    return ESCAPE_OK;
}

static escape_result check_value(const escape_value *value) {
    bool has_text = value->kind == ESCAPE_VALUE_NODE || value->kind == ESCAPE_VALUE_TEXT;
    if (has_text && value->text == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    switch (value->kind) {
    case ESCAPE_VALUE_NONE:
    case ESCAPE_VALUE_INTEGER:
        return ESCAPE_OK;
    case ESCAPE_VALUE_INPUT:
        return wrapped(value->integer, ESCAPE_INPUT(0, 1)) < ESCAPE_INPUT_KIND_COUNT
                   ? ESCAPE_OK
                   : ESCAPE_BAD_VALUE;
    case ESCAPE_VALUE_POINT:
        return is_on_stage(value->point) ? ESCAPE_OK : ESCAPE_BAD_VALUE;
    case ESCAPE_VALUE_NODE:
        return is_shorter_than(value->text, ESCAPE_ID_SIZE) ? ESCAPE_OK : ESCAPE_BAD_VALUE;
    case ESCAPE_VALUE_TEXT:
        return is_shorter_than(value->text, ESCAPE_TEXT_BYTES + 1) ? ESCAPE_OK
                                                                   : ESCAPE_TEXT_TOO_LONG;
    case ESCAPE_VALUE_STROKE:
        return check_stroke(value);
    default:
        return ESCAPE_BAD_ARGUMENT;
    }
}

escape_result action_check(const escape_action *action) {
    if (action == NULL || action->size != sizeof *action || action->node == NULL ||
        action->seat > ESCAPE_HOST || action->verb >= ESCAPE_VERB_COUNT) {
        return ESCAPE_BAD_ARGUMENT;
    }
    if (!is_shorter_than(action->node, ESCAPE_ID_SIZE)) {
        return ESCAPE_NO_SUCH_NODE;
    }
    return check_value(&action->value);
}

bool action_sets_flag(const escape_action *action) {
    const escape_value *value = &action->value;
    return action->verb == ESCAPE_VERB_SET && value->kind == ESCAPE_VALUE_INTEGER &&
           (value->integer == 0 || value->integer == 1);
}

void move_begin_search(ViewBuilder *search, const escape_action *action) {
    bool has_target = action->value.kind == ESCAPE_VALUE_NODE;
    view_begin_search(search, action->node, has_target ? action->value.text : NULL);
}

static uint32_t kind_of_value_for(const Part *part, uint32_t verb) {
    switch (verb) {
    case ESCAPE_VERB_SET:
        return part->role == ESCAPE_ROLE_FIELD ? ESCAPE_VALUE_TEXT : ESCAPE_VALUE_INTEGER;
    case ESCAPE_VERB_STEP:
        return ESCAPE_VALUE_INTEGER;
    case ESCAPE_VERB_PLACE:
        return (part->states & ESCAPE_STATE_FREE) != 0 ? ESCAPE_VALUE_POINT : ESCAPE_VALUE_NODE;
    case ESCAPE_VERB_DRAW:
        return ESCAPE_VALUE_STROKE;
    case ESCAPE_VERB_INPUT:
        return ESCAPE_VALUE_INPUT;
    default:
        return ESCAPE_VALUE_NONE;
    }
}

static escape_result set_to(Move *move, const Part *part, int64_t value) {
    if (value < part->minimum || value > part->maximum) {
        return ESCAPE_BAD_VALUE;
    }
    move->verb = ESCAPE_VERB_SET;
    move->value = (int32_t)value;
    return ESCAPE_OK;
}

static int64_t stepped(const Part *part, int32_t steps) {
    int64_t value = (int64_t)part->value + steps;
    if (part->role == ESCAPE_ROLE_SLIDER) {
        return clamp(value, part->minimum, part->maximum);
    }
    return part->minimum + wrapped(value - part->minimum, part->maximum - part->minimum + 1);
}

static escape_result read_place(const ViewBuilder *search, const escape_value *value, Move *move) {
    if (value->kind == ESCAPE_VALUE_POINT) {
        move->point = value->point;
        return ESCAPE_OK;
    }
    const Sought *target = &search->target;
    if (!target->found || (target->part.states & ESCAPE_STATE_TARGET) == 0 ||
        target->owner != search->node.owner) {
        return ESCAPE_BAD_VALUE;
    }
    move->target_kind = target->part.kind;
    move->target_index = target->part.number - 1;
    return ESCAPE_OK;
}

static escape_result read_value(const ViewBuilder *search, const escape_action *action,
                                Move *move) {
    const Part *part = &search->node.part;
    const escape_value *value = &action->value;
    switch (action->verb) {
    case ESCAPE_VERB_PRESS:
        if (part->role == ESCAPE_ROLE_TOGGLE || part->role == ESCAPE_ROLE_HOLD) {
            return set_to(move, part, part->value == 0);
        }
        return ESCAPE_OK;
    case ESCAPE_VERB_SET:
        if (part->role == ESCAPE_ROLE_FIELD) {
            return escape_clean_text(value->text, move->text, (size_t)part->maximum + 1);
        }
        return set_to(move, part, value->integer);
    case ESCAPE_VERB_STEP:
        return set_to(move, part, stepped(part, value->integer));
    case ESCAPE_VERB_PLACE:
        return read_place(search, value, move);
    case ESCAPE_VERB_DRAW:
        move->points = value->points;
        move->point_count = value->point_count;
        return ESCAPE_OK;
    case ESCAPE_VERB_INPUT:
        move->value = value->integer;
        move->point = value->point;
        return ESCAPE_OK;
    default:
        return set_to(move, part, action->verb == ESCAPE_VERB_HOLD);
    }
}

escape_result move_read(const ViewBuilder *search, const escape_action *action, Move *move) {
    const Part *part = &search->node.part;
    if (!search->node.found) {
        return ESCAPE_NO_SUCH_NODE;
    }
    if (!has_bit(part->verbs, (int)action->verb)) {
        return search->node.refusal != ESCAPE_OK ? search->node.refusal : ESCAPE_NOT_NOW;
    }
    if (action->value.kind != kind_of_value_for(part, action->verb)) {
        return ESCAPE_BAD_VALUE;
    }
    /* The text is most of a move, and is not worth clearing. */
    memset(move, 0, offsetof(Move, text) + 1);
    move->kind = part->kind;
    move->index = part->number - 1;
    move->seat = (int)action->seat;
    move->owner = search->node.owner;
    move->verb = action->verb;
    move->held_ms = (int32_t)clamp(action->held_ms, 0, MEASURED_LIMIT_MS);
    move->gap_ms = (int32_t)clamp(action->gap_ms, 0, MEASURED_LIMIT_MS);
    move->lag_ms = (int32_t)clamp(action->lag_ms, 0, GRACE_MS);
    move->target_kind = "";
    return read_value(search, action, move);
}

void move_swap_into_slot(const Move *move, uint8_t *slots, int piece_count) {
    int slot = move->target_index + 1;
    int displaced = slot != 0 ? position_of(slot, slots, piece_count) : -1;
    if (displaced >= 0) {
        slots[displaced] = slots[move->index];
    }
    slots[move->index] = (uint8_t)slot;
}
