/* Spells the host's actions as escape/game.h gives them. */
#include "core/host_actions.h"

static escape_action host_sets(const char *node, escape_value value) {
    return (escape_action){.size = sizeof(escape_action),
                           .seat = ESCAPE_HOST,
                           .verb = ESCAPE_VERB_SET,
                           .node = node,
                           .value = value};
}

escape_action host_sets_name(uint32_t seat, const char *name) {
    return host_sets(seat == 0 ? "name.0" : "name.1",
                     (escape_value){.kind = ESCAPE_VALUE_TEXT, .text = name});
}

escape_action host_sets_presence(uint32_t seat, bool is_present) {
    return host_sets(seat == 0 ? "presence.0" : "presence.1",
                     (escape_value){.kind = ESCAPE_VALUE_INTEGER, .integer = is_present});
}

escape_action host_sets_extended_timing(bool is_extended) {
    return host_sets("extended_timing",
                     (escape_value){.kind = ESCAPE_VALUE_INTEGER, .integer = is_extended});
}

escape_action host_sets_visitor(const char *name) {
    return host_sets("visitor", (escape_value){.kind = ESCAPE_VALUE_TEXT, .text = name});
}
