/* Making changes to a seat's notes, and accounting for those that its views show. */
#include "cluster/notebook.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Notes notes_in(const escape_view *view) {
    Notes notes = {0};
    for (uint32_t index = 0; index < view->node_count && notes.count < NOTES_READ; index++) {
        if (strncmp(view->nodes[index].id, "note.", strlen("note.")) == 0) {
            notes.numbers[notes.count++] = (int)strtol(view->nodes[index].label, NULL, 10);
        }
    }
    return notes;
}

static bool are_same(const Notes *one, const Notes *other) {
    return memcmp(one, other, sizeof *one) == 0;
}

bool notebook_change(Notebook *notebook, const escape_view *view, int64_t seq,
                     escape_action *action) {
    const escape_node *field = escape_view_find(view, "tools.note");
    if (field == NULL || field->verbs == 0) {
        return false;
    }
    Notes *changed = &notebook->changed;
    *changed = notebook->stored;
    *action = (escape_action){.size = sizeof *action, .seat = view->seat, .scene = view->scene};
    if (changed->count < NOTES_KEPT) {
        changed->numbers[changed->count++] = ++notebook->last_number;
        snprintf(notebook->text, sizeof notebook->text, "%d", notebook->last_number);
        action->node = "tools.note";
        action->verb = ESCAPE_VERB_SET;
        action->value = (escape_value){.kind = ESCAPE_VALUE_TEXT, .text = notebook->text};
    } else {
        memmove(changed->numbers, changed->numbers + 1, changed->count-- * sizeof(int));
        action->node = "note.1";
        action->verb = ESCAPE_VERB_PRESS;
    }
    notebook->change_seq = seq;
    notebook_note_sending(notebook);
    return true;
}

void notebook_note_sending(Notebook *notebook) {
    notebook->is_excused = false;
    notebook->was_seen = false;
}

/* One was written twice; or two were thrown away, where it asked for one to be. */
static bool shows_a_repeat(const Notebook *notebook, const Notes *shown) {
    for (int index = 1; index < shown->count; index++) {
        if (shown->numbers[index] == shown->numbers[index - 1]) {
            return true;
        }
    }
    return shown->count > 0 && shown->numbers[0] > notebook->changed.numbers[0];
}

const char *notebook_check(Notebook *notebook, const escape_view *view, int64_t acknowledged_seq) {
    if (escape_view_find(view, "tools.note") == NULL) {
        return NULL;
    }
    Notes shown = notes_in(view);
    bool is_made = notebook->change_seq != 0 && are_same(&shown, &notebook->changed);
    notebook->was_seen |= is_made;
    if (notebook->change_seq != 0 && notebook->change_seq <= acknowledged_seq) {
        if (!notebook->was_seen && !notebook->is_excused && are_same(&shown, &notebook->stored)) {
            return "lost";
        }
        notebook->change_seq = 0;
        notebook->stored = notebook->was_seen ? notebook->changed : notebook->stored;
    }
    if (is_made || are_same(&shown, &notebook->stored)) {
        return NULL;
    }
    return shows_a_repeat(notebook, &shown) ? "twice" : "lost";
}
