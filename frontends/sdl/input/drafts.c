/* When typing starts and stops, and when what was typed is handed in. */
#include "sdl/desk.h"

bool field_adds(const escape_node *field) {
    return is_same_id(field->id, "app.talk") ||
           (!node_is_on_page(field) && field->region != ESCAPE_REGION_STAGE);
}

const escape_node *field_leads_to(const Desk *desk, const escape_node *field) {
    const escape_node *next = node_is_on_page(field) ? view_next_in(view_of(desk), field) : NULL;
    bool leads =
        next != NULL && next->role == ESCAPE_ROLE_BUTTON && node_is(next, ESCAPE_STATE_PRIMARY);
    return leads ? next : NULL;
}

bool field_is_in_form(const Desk *desk, const escape_node *field) {
    FOR_EACH_IN(node, view_of(desk), field->region) {
        if (node_is_on_page(field) && node != field && node->role == ESCAPE_ROLE_FIELD) {
            return true;
        }
    }
    return false;
}

static void start_afresh(Draft *draft, const escape_node *field) {
    *draft = (Draft){.node_text = key_of(field->text)};
    keep_id(draft->id, field->id);
    line_insert(&draft->line, field->text);
}

Draft *draft_of(Desk *desk, const escape_node *field) {
    Draft *spare = &desk->drafts.list[DRAFT_LIMIT - 1];
    for (Draft *draft = spare; draft >= desk->drafts.list; draft--) {
        if (is_same_id(draft->id, field->id)) {
            return draft;
        }
        spare = draft->id[0] == '\0' ? draft : spare;
    }
    start_afresh(spare, field);
    return spare;
}

static Draft *typed_draft(Desk *desk) {
    const escape_node *field = node_of(desk, desk->drafts.typing);
    return field != NULL && field->verbs != 0 ? draft_of(desk, field) : NULL;
}

bool drafts_are_typing(const Desk *desk) {
    return desk->drafts.typing[0] != '\0';
}

bool drafts_want_capital(Desk *desk) {
    const Draft *draft = typed_draft(desk);
    return draft != NULL && draft->line.text[0] == '\0';
}

bool drafts_hold_message(const Desk *desk) {
    for (int index = 0; index < DRAFT_LIMIT; index++) {
        const Draft *draft = &desk->drafts.list[index];
        const escape_node *field = node_of(desk, draft->id);
        if (field != NULL && field_adds(field) && draft->line.text[0] != '\0') {
            return true;
        }
    }
    return false;
}

/* What the game refuses stays in the field. What it takes comes back as the node's text. */
void drafts_follow_view(Desk *desk) {
    for (int index = 0; index < DRAFT_LIMIT; index++) {
        Draft *draft = &desk->drafts.list[index];
        const escape_node *field = node_of(desk, draft->id);
        if (field == NULL) {
            draft->id[0] = '\0';
        } else if (!draft->is_changed && draft->node_text != key_of(field->text)) {
            start_afresh(draft, field);
        }
    }
    if (node_of(desk, desk->drafts.typing) == NULL) {
        drafts_stop_typing(desk);
    }
}

void drafts_begin_scene(Desk *desk) {
    for (int index = 0; index < DRAFT_LIMIT; index++) {
        const escape_node *field = node_of(desk, desk->drafts.list[index].id);
        if (field != NULL && field->region == ESCAPE_REGION_STAGE) {
            start_afresh(&desk->drafts.list[index], field);
        }
    }
}

/* False if it is too long. Then it stays where it is, to be shortened. */
static bool hand_in(Desk *desk, const escape_node *field) {
    Draft *draft = draft_of(desk, field);
    char text[LINE_SIZE];
    char id[ESCAPE_ID_SIZE];
    keep_id(id, field->id);
    g_strlcpy(text, draft->line.text, sizeof text);
    g_strstrip(text);
    if (field->maximum >= 0 && strlen(text) > (size_t)field->maximum) {
        char news[ESCAPE_CAPTION_SIZE];
        const char *first_over = g_utf8_find_prev_char(text, text + field->maximum + 1);
        long over = g_utf8_strlen(first_over, -1);
        g_snprintf(news, sizeof news, "That is too long, by about %ld letter%s.", over,
                   over == 1 ? "" : "s");
        toasts_tell(desk, ESCAPE_TONE_AMBER, news);
        return false;
    }
    draft->is_changed = false;
    if (field_adds(field)) {
        start_afresh(draft, field);
    }
    if (text[0] != '\0' || !field_adds(field)) {
        escape_value value = {.kind = ESCAPE_VALUE_TEXT, .text = text};
        driver_apply(desk->driver,
                     (escape_action){.node = id, .verb = ESCAPE_VERB_SET, .value = value});
    }
    return true;
}

bool drafts_send_page(Desk *desk) {
    for (int index = 0; index < DRAFT_LIMIT; index++) {
        const escape_node *field = node_of(desk, desk->drafts.list[index].id);
        if (field != NULL && node_is_on_page(field) && !field_adds(field) &&
            desk->drafts.list[index].is_changed && !hand_in(desk, field)) {
            return false;
        }
    }
    return true;
}

void drafts_submit(Desk *desk, const char *id) {
    const escape_node *field = node_of(desk, id);
    if (field == NULL) {
        return;
    }
    char button[ESCAPE_ID_SIZE] = "";
    bool is_in_form = field_is_in_form(desk, field);
    const escape_node *next = field_leads_to(desk, field);
    if (next != NULL) {
        keep_id(button, next->id);
    }
    if (!(next != NULL ? drafts_send_page(desk) : hand_in(desk, field))) {
        return;
    }
    if (!drafts_follow_focus(desk)) {
        drafts_stop_typing(desk);
    }
    if (button[0] != '\0') {
        driver_activate(desk->driver, button);
    } else if (is_in_form && drafts_follow_focus(desk)) {
        attention_move(desk, DIRECTION_NEXT);
    }
}

static bool has_no_letters(const Desk *desk) {
    return desk->means == MEANS_PAD || comfort_of(desk, COMFORT_SINGLE_SWITCH) != 0;
}

bool drafts_follow_focus(const Desk *desk) {
    return desk->keys == KEYS_ALL && !has_no_letters(desk) && !desk->drafts.is_spelling;
}

void drafts_start_typing(Desk *desk, const escape_node *field) {
    if (field->verbs != 0) {
        keep_id(desk->drafts.typing, field->id);
        desk->drafts.is_spelling = has_no_letters(desk);
    }
}

void drafts_stop_typing(Desk *desk) {
    /* The focus has been among the letters, and goes back to the field's part of the screen. */
    if (desk->drafts.is_spelling) {
        const escape_node *field = node_of(desk, desk->drafts.typing);
        desk->attention.has_focused = field != NULL;
        desk->attention.focused = (Target){.command = COMMAND_TYPE};
        keep_id(desk->attention.focused.id, desk->drafts.typing);
    }
    desk->drafts.typing[0] = '\0';
    desk->drafts.composition[0] = '\0';
    desk->drafts.is_spelling = false;
}

/* An answer is handed in as the player turns to something else. An empty one clears a field on a
 * page, but on the stage it is no answer. A page may shift as it takes one, so a control that is
 * being pressed is left to send the page when it acts. */
static void hand_in_answer(Desk *desk, const char *id) {
    const escape_node *field = node_of(desk, id);
    if (field == NULL || field_adds(field) || !draft_of(desk, field)->is_changed) {
        return;
    }
    bool is_pressing = desk->hand.is_down && desk->hand.pressed.command != COMMAND_TYPE;
    if (node_is_on_page(field) ? !is_pressing : draft_of(desk, field)->line.text[0] != '\0') {
        hand_in(desk, field);
    }
}

void drafts_notice_press(Desk *desk, const Target *target) {
    if (!desk->drafts.is_spelling && !is_same_id(target->id, desk->drafts.typing)) {
        hand_in_answer(desk, desk->drafts.typing);
    }
}

void drafts_notice_focus(Desk *desk, const Target *target) {
    if (desk->drafts.is_spelling || is_same_id(target->id, desk->drafts.typing)) {
        return;
    }
    char left[ESCAPE_ID_SIZE];
    keep_id(left, desk->drafts.typing);
    drafts_stop_typing(desk);
    /* A finger has not asked for a keyboard to slide over the page. */
    if (target->command == COMMAND_TYPE && drafts_follow_focus(desk) &&
        desk->means != MEANS_TOUCH) {
        keep_id(desk->drafts.typing, target->id);
    }
    hand_in_answer(desk, left);
}

void drafts_accept_invitation(Desk *desk) {
    const escape_node *field = node_of(desk, desk->attention.focused.id);
    if (field != NULL && field->role == ESCAPE_ROLE_FIELD) {
        drafts_start_typing(desk, field);
    }
}

void drafts_insert(Desk *desk, const char *text) {
    Draft *draft = typed_draft(desk);
    desk->drafts.composition[0] = '\0';
    if (draft == NULL) {
        return;
    }
    if (line_insert(&draft->line, text)) {
        draft->is_changed = true;
    } else {
        toasts_tell(desk, ESCAPE_TONE_AMBER, "There is no room for that much.");
    }
}

static void paste(Desk *desk) {
    char *pasted = SDL_GetClipboardText();
    char clean[LINE_SIZE];
    escape_result result = escape_clean_text(pasted, clean, sizeof clean);
    if (result == ESCAPE_OK) {
        drafts_insert(desk, clean);
    } else if (result != ESCAPE_TEXT_EMPTY) {
        toasts_tell(desk, ESCAPE_TONE_AMBER, escape_result_message(result));
    }
    SDL_free(pasted);
}

bool drafts_take_key(Desk *desk, SDL_Keycode key, uint16_t modifiers) {
    Draft *draft = typed_draft(desk);
    if (draft == NULL) {
        return false;
    }
    /* AltGr is reported as Ctrl and Alt on some systems, and makes letters. */
    bool is_shortcut = (modifiers & (KMOD_CTRL | KMOD_GUI)) != 0 && (modifiers & KMOD_ALT) == 0;
    bool is_shifted = (modifiers & KMOD_SHIFT) != 0;
    if ((is_shortcut && key == SDLK_v) || (is_shifted && key == SDLK_INSERT)) {
        paste(desk);
        return true;
    }
    Key before = key_of(draft->line.text);
    bool is_taken = line_take_key(&draft->line, key, is_shortcut, is_shifted);
    draft->is_changed = draft->is_changed || key_of(draft->line.text) != before;
    return is_taken;
}
