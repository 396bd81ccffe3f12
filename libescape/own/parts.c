/* Holding a host's part to what views promise of their nodes. */
#include "own/parts.h"

static const uint32_t VERBS_BY_ROLE[ESCAPE_ROLE_TABLE] = {
    [ESCAPE_ROLE_DOCUMENT] = CAN(PRESS), [ESCAPE_ROLE_IMAGE] = CAN(PRESS),
    [ESCAPE_ROLE_BUTTON] = CAN(PRESS),   [ESCAPE_ROLE_TOGGLE] = CAN_TOGGLE,
    [ESCAPE_ROLE_HOLD] = CAN_HOLD,       [ESCAPE_ROLE_DIAL] = CAN_TURN,
    [ESCAPE_ROLE_SLIDER] = CAN_TURN,     [ESCAPE_ROLE_CHOICE] = CAN_TURN,
    [ESCAPE_ROLE_FIELD] = CAN(SET),      [ESCAPE_ROLE_PIECE] = CAN(PLACE) | CAN(PRESS),
    [ESCAPE_ROLE_SLOT] = CAN(PRESS),     [ESCAPE_ROLE_CANVAS] = CAN(DRAW),
};

static bool is_within(int64_t number, int64_t minimum, int64_t maximum) {
    return number >= minimum && number <= maximum;
}

static bool is_absent_or_prose(const char *text, size_t capacity) {
    return text == NULL || own_is_prose(text, capacity);
}

static const char *problem_with_words(const escape_part *part) {
    if (part->label == NULL || part->label[0] == '\0') {
        return "it has no label.";
    }
    bool are_sound = own_is_prose(part->label, ESCAPE_OWN_PART_BYTES) &&
                     is_absent_or_prose(part->text, ESCAPE_OWN_PART_BYTES) &&
                     is_absent_or_prose(part->art, ESCAPE_ID_SIZE) &&
                     is_absent_or_prose(part->glyph, ESCAPE_ID_SIZE) &&
                     is_absent_or_prose(part->parent, ESCAPE_ID_SIZE - strlen(ESCAPE_OWN));
    return are_sound ? NULL : "a string is too long, is not UTF-8, or has a control character.";
}

static const char *problem_with_numbers(const escape_part *part) {
    int32_t maximum = own_part_maximum(part);
    if (part->role >= ESCAPE_ROLE_TABLE || part->tone >= ESCAPE_TONE_COUNT ||
        part->states >> ESCAPE_STATE_BIT_COUNT != 0 || part->clue > ESCAPE_CLUE_PLACE) {
        return "its role, tone, states or clue is unknown.";
    }
    if ((part->verbs & ~VERBS_BY_ROLE[part->role]) != 0) {
        return "its role does not take those verbs. Give ESCAPE_VERB_BIT of each.";
    }
    if (!is_within(part->value, part->minimum, maximum) ||
        (int64_t)maximum - part->minimum >= INT32_MAX) {
        return "its value is outside its range, or that is too wide.";
    }
    if (part->role == ESCAPE_ROLE_FIELD && !is_within(maximum, 1, ESCAPE_TEXT_BYTES)) {
        return "a field's maximum is the most bytes that it takes, from 1 to 500.";
    }
    return NULL;
}

static bool has_sound_points(const escape_part *part) {
    if (part->point_count > ESCAPE_STROKE_POINTS ||
        (part->point_count > 0 && part->points == NULL)) {
        return false;
    }
    for (uint32_t index = 0; index < part->point_count; index++) {
        if (!is_on_stage(part->points[index])) {
            return false;
        }
    }
    return true;
}

static const char *problem_with_place(const escape_part *part) {
    if (!has_sound_points(part)) {
        return "its points are missing, too many or off the stage.";
    }
    if (!is_within(part->x, 0, ESCAPE_STAGE_SIZE) || !is_within(part->y, 0, ESCAPE_STAGE_SIZE) ||
        !is_within(part->width, 0, ESCAPE_STAGE_SIZE - part->x) ||
        !is_within(part->height, 0, ESCAPE_STAGE_SIZE - part->y) ||
        (part->width == 0) != (part->height == 0)) {
        return "its box is off the stage, or has only one of a width and a height.";
    }
    const escape_motion *motion = &part->motion;
    bool is_sound = is_within(part->rotation, INT16_MIN, INT16_MAX) && motion->duration_ms >= 0 &&
                    is_within(motion->start_ms, 0, ESCAPE_TIME_LIMIT_MS) &&
                    motion->curve < ESCAPE_CURVE_COUNT && motion->repeat < ESCAPE_REPEAT_COUNT;
    return is_sound ? NULL : "its rotation or its motion is out of range.";
}

const char *own_problem_with_part(const escape_part *part) {
    const char *problem = problem_with_words(part);
    problem = problem != NULL ? problem : problem_with_numbers(part);
    return problem != NULL ? problem : problem_with_place(part);
}

size_t own_part_bytes(const escape_part *part) {
    size_t count = part->point_count * sizeof(escape_point);
    const char *const texts[] = {part->parent, part->art, part->label, part->text, part->glyph};
    for (int index = 0; index < COUNT_OF(texts); index++) {
        count += texts[index] != NULL ? strlen(texts[index]) : 0;
    }
    return count;
}
