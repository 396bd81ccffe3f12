/* Pressing a momentary button once for each time that a key goes down.
 *
 * A terminal tells of no release. A key that is kept down comes again after a pause, which looks
 * like a second press, and then in a quick run. So a second press waits to see whether a run
 * follows. If none does, it is sent with its true age, and is judged as if it had not waited.
 */
#include "terminal/terminal.h"

#include <stdio.h>

static void press(Terminal *terminal, const escape_node *node) {
    if (node != NULL && node->verbs != 0) {
        driver_activate(terminal->driver, node->id);
    }
}

bool trigger_take_key(Terminal *terminal, const escape_node *node) {
    Trigger *trigger = &terminal->trigger;
    uv_update_time(terminal->loop);
    uint64_t since_ms = uv_now(terminal->loop) - trigger->last_key_ms;
    bool is_trigger = node != NULL && node_is_trigger(node);
    if (since_ms >= KEY_REPEAT_MS && trigger->doubted[0] != '\0') {
        /* The frame that would have sent the last press is late. One press does for both. */
        trigger_follow_clock(terminal);
        return true;
    }
    trigger->last_key_ms = uv_now(terminal->loop);
    trigger->was_for_trigger = is_trigger || (trigger->was_for_trigger && since_ms < KEY_REPEAT_MS);
    trigger->doubted[0] = '\0';
    if (is_trigger && since_ms >= LONGEST_FIRST_REPEAT_MS) {
        press(terminal, node);
    } else if (is_trigger && since_ms >= KEY_REPEAT_MS && node->verbs != 0) {
        snprintf(trigger->doubted, sizeof trigger->doubted, "%s", node->id);
    }
    /* A run that began on the button must not go on to press whatever comes after it. */
    return trigger->was_for_trigger;
}

void trigger_follow_clock(Terminal *terminal) {
    Trigger *trigger = &terminal->trigger;
    uint64_t since_ms = uv_now(terminal->loop) - trigger->last_key_ms;
    if (trigger->doubted[0] == '\0') {
        return;
    }
    if (since_ms < KEY_REPEAT_MS) {
        terminal_want_frame(terminal, KEY_REPEAT_MS - (int)since_ms);
        return;
    }
    const escape_node *node = escape_view_find(view_of(terminal), trigger->doubted);
    trigger->doubted[0] = '\0';
    driver_set_input_age(terminal->driver, input_lag_ms(&terminal->input) + (uint32_t)since_ms);
    press(terminal, node);
    driver_set_input_age(terminal->driver, 0);
}
