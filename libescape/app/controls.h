/* The buttons, choices and fields that the app's pages are made of. */
#ifndef APP_CONTROLS_H
#define APP_CONTROLS_H

#include "core/view_builder.h"

Part button_part(const char *kind, const char *label, const char *text);
void add_button(ViewBuilder *view, const char *kind, const char *label, const char *text);

/* The one on which the focus starts. */
void add_main_button(ViewBuilder *view, const char *kind, const char *label, const char *text);

void add_choice(ViewBuilder *view, const char *kind, const char *label, const char *chosen,
                uint32_t value, int32_t maximum);
Part toggle_part(const char *kind, const char *label, const char *text, bool is_on);
void add_toggle(ViewBuilder *view, const char *kind, const char *label, const char *text,
                bool is_on);

/* Its `entry` must last as long as the view does. */
Part field_part(const char *kind, const char *label, const char *entry, int32_t maximum,
                bool is_primary);
void add_field(ViewBuilder *view, const char *kind, const char *label, const char *entry,
               int32_t maximum, bool is_primary);

/* A page has at most one of these. */
void add_prose(ViewBuilder *view, const char *text);

#endif
