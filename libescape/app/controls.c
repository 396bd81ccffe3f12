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

void add_field(ViewBuilder *view, const char *kind, const char *label, const char *entry,
               int32_t maximum, bool is_primary) {
    view_add(view, &(Part){.kind = kind,
                           .role = ESCAPE_ROLE_FIELD,
                           .label = label,
                           .text = words_copy(&view->words, entry),
                           .maximum = maximum,
                           .states = is_primary ? ESCAPE_STATE_PRIMARY : 0,
                           .verbs = CAN(SET)});
}

void add_prose(ViewBuilder *view, const char *text) {
    view_add_text(view, "app.about", ESCAPE_TONE_PAPER, text);
}
