/* The buttons, choices and fields that the app's pages are made of. */
#include "app/controls.h"

Part button_part(const char *kind, const char *label, const char *text) {
    return (Part){.kind = kind,
                  .role = ESCAPE_ROLE_BUTTON,
                  .label = label,
                  .text = text,
                  .verbs = CAN(PRESS)};
}

void add_button(ViewBuilder *view, const char *kind, const char *label, const char *text) {
    Part part = button_part(kind, label, text);
    view_add(view, &part);
}

void add_main_button(ViewBuilder *view, const char *kind, const char *label, const char *text) {
    Part part = button_part(kind, label, text);
    part.states = ESCAPE_STATE_PRIMARY;
    view_add(view, &part);
}

void add_choice(ViewBuilder *view, const char *kind, const char *label, const char *chosen,
                uint32_t value, int32_t maximum) {
    view_add(view, &(Part){.kind = kind,
                           .role = ESCAPE_ROLE_CHOICE,
                           .label = label,
                           .text = chosen,
                           .value = (int32_t)value,
                           .maximum = maximum,
                           .verbs = CAN_TURN});
}

Part toggle_part(const char *kind, const char *label, const char *text, bool is_on) {
    return (Part){.kind = kind,
                  .role = ESCAPE_ROLE_TOGGLE,
                  .label = label,
                  .text = text,
                  .value = is_on,
                  .maximum = 1,
                  .verbs = CAN_TOGGLE};
}

void add_toggle(ViewBuilder *view, const char *kind, const char *label, const char *text,
                bool is_on) {
    Part part = toggle_part(kind, label, text, is_on);
    view_add(view, &part);
}

Part field_part(const char *kind, const char *label, const char *entry, int32_t maximum,
                bool is_primary) {
    return (Part){.kind = kind,
                  .role = ESCAPE_ROLE_FIELD,
                  .label = label,
                  .text = entry,
                  .maximum = maximum,
                  .states = is_primary ? ESCAPE_STATE_PRIMARY : 0,
                  .verbs = CAN(SET)};
}

void add_field(ViewBuilder *view, const char *kind, const char *label, const char *entry,
               int32_t maximum, bool is_primary) {
    Part part = field_part(kind, label, words_copy(&view->words, entry), maximum, is_primary);
    view_add(view, &part);
}

void add_prose(ViewBuilder *view, const char *text) {
    view_add_text(view, "app.about", ESCAPE_TONE_PAPER, text);
}
