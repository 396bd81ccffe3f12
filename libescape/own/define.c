/* Making a puzzle of a host's rules. */
#include "core/typed_text.h"
#include "own/own.h"

static const Assist NO_ASSISTS[] = {{.notice = NULL}};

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

static void copy_lists(OwnPuzzle *own, const escape_rules *rules) {
    for (uint32_t index = 0; index < rules->field_count; index++) {
        const escape_field *field = &rules->fields[index];
        own->fields[index] = field_from(field);
        memcpy(own->field_names[index], field->name, own_prose_length(field->name, ESCAPE_ID_SIZE));
    }
    for (uint32_t index = 0; index < rules->cue_count; index++) {
        const escape_cue *cue = &rules->cues[index];
        text_store(own->cue_names[index], sizeof own->cue_names[index], cue->name);
        text_store(own->captions[index], sizeof own->captions[index], cue->caption);
        own->cues[index] =
            (Cue){own->cue_names[index], cue->effects, cue->tone, own->captions[index]};
    }
}

static OwnPuzzle *build(void *memory, const escape_rules *rules, uint8_t private_roles) {
    OwnPuzzle *own = memset(memory, 0, sizeof *own);
    own->rules = *rules;
    copy_lists(own, rules);
    text_store(own->id, sizeof own->id, id_of_part(ESCAPE_OWN, rules->id, 0).text);
    text_store(own->title, sizeof own->title, rules->title);
    text_store(own->backdrop, sizeof own->backdrop, rules->backdrop != NULL ? rules->backdrop : "");
    for (int role = ESCAPE_EXPLORER; role <= ESCAPE_ANALYST; role++) {
        text_store(own->briefs[role], sizeof own->briefs[role], rules->briefs[role]);
    }
    own->head = (escape_puzzle){.id = own->id,
                                .title = own->title,
                                .backdrop = own->backdrop,
                                .baseline_ms = rules->baseline_ms,
                                .private_roles = private_roles,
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
    return own;
}

size_t escape_puzzle_size(void) {
    return sizeof(OwnPuzzle);
}

escape_result escape_puzzle_define(const escape_rules *rules, void *memory, size_t size,
                                   const escape_puzzle **puzzle, const char **problem) {
    if (rules == NULL || rules->size != sizeof *rules || !is_aligned(memory) || puzzle == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    uint8_t private_roles = 0;
    const char *found = own_problem_with(rules);
    if (found == NULL) {
        OwnPuzzle scratch;
        found = own_try_dealing(build(&scratch, rules, 0), &private_roles);
    }
    if (found != NULL) {
        if (problem != NULL) {
            *problem = found;
        }
        return ESCAPE_BAD_RULES;
    }
    if (size < sizeof(OwnPuzzle)) {
        return ESCAPE_NEEDS_MEMORY;
    }
    *puzzle = &build(memory, rules, private_roles)->head;
    return ESCAPE_OK;
}
