/* What may be wrong with the rules that a host gives. */
#include "own/own.h"

enum {
    DAY_MS = 24 * 60 * MINUTE_MS
};

static bool holds_its_range(const escape_field *field) {
    if (field->element_size == sizeof(int64_t)) {
        return true;
    }
    int64_t count = (int64_t)1 << 8 * field->element_size;
    return field->minimum < 0 ? field->minimum >= -count / 2 && field->maximum < count / 2
                              : field->maximum < count;
}

static const char *problem_with_field(const escape_field *field, uint32_t state_size) {
    if (field->name == NULL) {
        return "A field has no name.";
    }
    uint32_t size = field->element_size;
    if (size == 0 || field->count == 0 ||
        field->offset + (uint64_t)size * field->count > state_size) {
        return "A field is empty, or lies past state_size.";
    }
    switch (field->kind) {
    case ESCAPE_FIELD_NUMBER:
        if (size != 1 && size != 2 && size != 4 && size != 8) {
            return "A number must be of 1, 2, 4 or 8 bytes. For an array, use ESCAPE_NUMBERS.";
        }
        return field->minimum <= field->maximum && holds_its_range(field)
                   ? NULL
                   : "A number's range is backwards, or is more than its type can hold.";
    case ESCAPE_FIELD_TIMER:
        if (size != sizeof(int64_t) || field->offset % _Alignof(int64_t) != 0) {
            return "A timer must be an int64_t.";
        }
        return field->minimum == 0 && field->maximum >= 1 && field->maximum <= DAY_MS
                   ? NULL
                   : "A timer's longest wait must be from 1 ms to a day.";
    case ESCAPE_FIELD_TEXT:
        return NULL;
    default:
        return "A field is of no known kind.";
    }
}

static const char *problem_with_fields(const escape_rules *rules) {
    if (rules->state_size == 0 || rules->state_size > ESCAPE_OWN_STATE_BYTES) {
        return "state_size must be the sizeof the state, which is at most 192 bytes.";
    }
    if (rules->fields == NULL || rules->field_count < 1 || rules->field_count > ESCAPE_OWN_FIELDS) {
        return "There must be from 1 to ESCAPE_OWN_FIELDS fields.";
    }
    bool is_taken[ESCAPE_OWN_STATE_BYTES] = {false};
    for (uint32_t index = 0; index < rules->field_count; index++) {
        const escape_field *field = &rules->fields[index];
        const char *problem = problem_with_field(field, rules->state_size);
        if (problem != NULL) {
            return problem;
        }
        for (uint32_t byte = 0; byte < field->element_size * field->count; byte++) {
            if (is_taken[field->offset + byte]) {
                return "Two fields overlap. Is a member listed twice?";
            }
            is_taken[field->offset + byte] = true;
        }
    }
    return NULL;
}

static bool is_said(const char *text, size_t capacity) {
    return own_is_prose(text, capacity) && text[0] != '\0';
}

static bool has_sound_cues(const escape_rules *rules) {
    if (rules->cue_count > ESCAPE_OWN_CUES || (rules->cue_count > 0 && rules->cues == NULL)) {
        return false;
    }
    for (uint32_t index = 0; index < rules->cue_count; index++) {
        const escape_cue *cue = &rules->cues[index];
        if (!own_is_name(cue->name) || cue->tone >= ESCAPE_TONE_COUNT ||
            cue->effects >> ESCAPE_EFFECT_BIT_COUNT != 0 ||
            !is_said(cue->caption, OWN_CAPTION_SIZE)) {
            return false;
        }
    }
    return true;
}

const char *own_problem_with(const escape_rules *rules) {
    if (!own_is_name(rules->id)) {
        return "The id must be a small letter, and then up to 22 more, digits or '_'.";
    }
    if (!is_said(rules->title, ESCAPE_NAME_BYTES + 1)) {
        return "The title must be from 1 to 64 bytes of UTF-8.";
    }
    if (rules->backdrop != NULL && !own_is_prose(rules->backdrop, ESCAPE_ID_SIZE)) {
        return "The backdrop's name must be at most 31 bytes of UTF-8.";
    }
    if (!is_said(rules->briefs[0], ESCAPE_CAPTION_SIZE) ||
        !is_said(rules->briefs[1], ESCAPE_CAPTION_SIZE)) {
        return "Each role needs a brief, of 1 to 319 bytes of UTF-8.";
    }
    if (rules->baseline_ms < SECOND_MS || rules->baseline_ms > DAY_MS) {
        return "The baseline must be from a second to a day, in milliseconds.";
    }
    if (!has_sound_cues(rules)) {
        return "There may be up to 16 cues, each with a name like an id, a known tone and effects, "
               "and a caption of 1 to 255 bytes of UTF-8.";
    }
    if (rules->deal == NULL || rules->show == NULL || rules->act == NULL ||
        rules->explain == NULL) {
        return "deal, show, act and explain are all needed.";
    }
    return problem_with_fields(rules);
}
