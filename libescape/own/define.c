/* Checking a host's rules, and making a puzzle of them. */
#include "core/typed_text.h"
#include "own/own.h"

enum {
    DAY_MS = 24 * 60 * MINUTE_MS
};

static const Assist NO_ASSISTS[] = {{.notice = NULL}};

static bool holds_its_range(const escape_field *field) {
    if (field->element_size == sizeof(int64_t)) {
        return true;
    }
    int64_t count = (int64_t)1 << 8 * field->element_size;
    return field->minimum < 0 ? field->minimum >= -count / 2 && field->maximum < count / 2
                              : field->maximum < count;
}

static const char *problem_with_field(const escape_field *field) {
    uint32_t size = field->element_size;
    if (size == 0 || field->count == 0 ||
        field->offset + (uint64_t)size * field->count > ESCAPE_OWN_STATE_BYTES) {
        return "A field is empty, or lies past ESCAPE_OWN_STATE_BYTES.";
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
    if (rules->fields == NULL || rules->field_count < 1 || rules->field_count > ESCAPE_OWN_FIELDS) {
        return "There must be from 1 to ESCAPE_OWN_FIELDS fields.";
    }
    bool is_taken[ESCAPE_OWN_STATE_BYTES] = {false};
    for (uint32_t index = 0; index < rules->field_count; index++) {
        const escape_field *field = &rules->fields[index];
        const char *problem = problem_with_field(field);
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

static const char *problem_with(const escape_rules *rules) {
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
    if (rules->private_roles == 0 || rules->private_roles > ESCAPE_BOTH_ROLES) {
        return "private_roles must have 1 << role for the Explorer, the Analyst or both.";
    }
    if (rules->deal == NULL || rules->show == NULL || rules->act == NULL ||
        rules->explain == NULL) {
        return "deal, show, act and explain are all needed.";
    }
    return problem_with_fields(rules);
}

static Field field_from(const escape_field *field) {
    static const FieldKind KINDS[] = {[ESCAPE_FIELD_NUMBER] = FIELD_KIND_NUMBER,
                                      [ESCAPE_FIELD_TIMER] = FIELD_KIND_TIMER,
                                      [ESCAPE_FIELD_TEXT] = FIELD_KIND_TEXT};
    return (Field){.kind = KINDS[field->kind],
                   .offset = (uint16_t)field->offset,
                   .size = (uint16_t)field->element_size,
                   .count = (uint16_t)field->count,
                   .minimum = field->minimum,
                   .maximum = field->maximum};
}

static void copy_rules(OwnPuzzle *own, const escape_rules *rules) {
    own->rules = *rules;
    for (uint32_t index = 0; index < rules->field_count; index++) {
        own->fields[index] = field_from(&rules->fields[index]);
    }
    text_store(own->id, sizeof own->id, id_of_part(ESCAPE_OWN, rules->id, 0).text);
    text_store(own->title, sizeof own->title, rules->title);
    text_store(own->backdrop, sizeof own->backdrop, rules->backdrop != NULL ? rules->backdrop : "");
    for (int role = ESCAPE_EXPLORER; role <= ESCAPE_ANALYST; role++) {
        text_store(own->briefs[role], sizeof own->briefs[role], rules->briefs[role]);
    }
}

size_t escape_puzzle_size(void) {
    return sizeof(OwnPuzzle);
}

escape_result escape_puzzle_define(const escape_rules *rules, void *memory, size_t size,
                                   const escape_puzzle **puzzle, const char **problem) {
    if (rules == NULL || rules->size != sizeof *rules || !is_aligned(memory) || puzzle == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    const char *found = problem_with(rules);
    if (found != NULL) {
        if (problem != NULL) {
            *problem = found;
        }
        return ESCAPE_BAD_RULES;
    }
    if (size < sizeof(OwnPuzzle)) {
        return ESCAPE_NEEDS_MEMORY;
    }
    OwnPuzzle *own = memset(memory, 0, sizeof *own);
    copy_rules(own, rules);
    own->head = (escape_puzzle){.id = own->id,
                                .title = own->title,
                                .backdrop = own->backdrop,
                                .baseline_ms = rules->baseline_ms,
                                .private_roles = (uint8_t)rules->private_roles,
                                .briefs = {own->briefs[0], own->briefs[1]},
                                .fields = own->fields,
                                .assists = NO_ASSISTS,
                                .deal = own_deal,
                                .is_sound = own_is_sound,
                                .act = own_act,
                                .fall_due = own_fall_due,
                                .show_stage = own_show_stage,
                                .show_documents = own_show_documents,
                                .explain = own_explain,
                                .advise = rules->advise != NULL ? own_advise : NULL,
                                .is_own = true,
                                .version = rules->version};
    *puzzle = &own->head;
    return ESCAPE_OK;
}
