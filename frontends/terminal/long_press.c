/* Keeping Space down, which turns one switch on.
 *
 * A terminal shows a key that is down only by repeating it. The repeats must neither fill a field
 * nor press button after button. The first looks like a second press, and waits as in trigger.c.
 */
#include "terminal/terminal.h"

enum {
    HOLD_TO_START_MS = 3000,
    FEWEST_REPEATS = 12,
    LONGEST_STALL_MS = 300 /* that a network may put between two repeats */
};

static void count_space(Terminal *terminal, uint64_t now_ms) {
    LongPress *press = &terminal->long_press;
    uint64_t patience_ms = press->count == 1 ? LONGEST_FIRST_REPEAT_MS : LONGEST_STALL_MS;
    if (press->count == 0 || now_ms - press->last_ms >= patience_ms) {
        *press = (LongPress){.began_ms = now_ms,
                             .editor = terminal->editor,
                             .path_editor = terminal->photo_prompt.editor};
    }
    press->count++;
    press->last_ms = now_ms;
}

/* It has lasted longer than any paste, and come faster than any finger. */
static bool is_kept_down(const LongPress *press) {
    uint64_t held_ms = press->last_ms - press->began_ms;
    return held_ms > LONGEST_FIRST_REPEAT_MS && press->count >= FEWEST_REPEATS &&
           press->count * KEY_REPEAT_MS >= held_ms - LONGEST_FIRST_REPEAT_MS;
}

static void keep_down(Terminal *terminal) {
    LongPress *press = &terminal->long_press;
    terminal->editor = press->editor;
    terminal->photo_prompt.editor = press->path_editor;
    if (press->last_ms - press->began_ms >= HOLD_TO_START_MS &&
        !has_comfort(terminal, COMFORT_SINGLE_SWITCH)) {
        driver_set_comfort(terminal->driver, COMFORT_SINGLE_SWITCH, 1);
        terminal_tell(terminal, "One switch is on. Press when the mark is on what you want.");
        press->has_turned_on = true;
    }
    terminal->scanner = (Scanner){.stepped_ms = press->last_ms};
    keys_follow_view(terminal);
}

static void send_doubted(Terminal *terminal) {
    LongPress *press = &terminal->long_press;
    if (press->is_doubted) {
        uint32_t waited_ms = (uint32_t)(uv_now(terminal->loop) - press->last_ms);
        press->is_doubted = false;
        driver_set_input_age(terminal->driver, input_lag_ms(&terminal->input) + waited_ms);
        keys_take(terminal, ' ');
        driver_set_input_age(terminal->driver, 0);
    }
}

bool long_press_take_key(Terminal *terminal, int key) {
    LongPress *press = &terminal->long_press;
    uv_update_time(terminal->loop);
    uint64_t since_ms = uv_now(terminal->loop) - press->last_ms;
    if (key != ' ' || since_ms >= KEY_REPEAT_MS) {
        send_doubted(terminal);
    }
    /* One who holds down a lamp or a telegraph key is not asking for this. */
    const escape_node *node = focused_node(terminal);
    if (key != ' ' || (node != NULL && node_is(node, ESCAPE_STATE_MOMENTARY))) {
        press->count = 0;
        return false;
    }
    count_space(terminal, uv_now(terminal->loop));
    press->is_doubted = false;
    if (has_comfort(terminal, COMFORT_SINGLE_SWITCH) && !press->has_turned_on) {
        return false;
    }
    if (press->has_turned_on || is_kept_down(press)) {
        keep_down(terminal);
        return true;
    }
    if (press->count == 1 || editor_is_open(&terminal->editor) ||
        editor_is_open(&terminal->photo_prompt.editor)) {
        return false;
    }
    press->is_doubted = since_ms >= KEY_REPEAT_MS;
    return true;
}

void long_press_follow_clock(Terminal *terminal) {
    uint64_t since_ms = uv_now(terminal->loop) - terminal->long_press.last_ms;
    if (since_ms >= KEY_REPEAT_MS) {
        send_doubted(terminal);
    } else if (terminal->long_press.is_doubted) {
        terminal_want_frame(terminal, KEY_REPEAT_MS - (int)since_ms);
    }
}
