/* Playing with one switch, which is Space or Enter.
 *
 * The focus steps by itself through the things, and then stops at the way to the tools. A press
 * stands for Enter on a thing, or for the key that is lit in the strip.
 */
#include "terminal/terminal.h"

#include "core/basics.h"

#include <ctype.h>
#include <curses.h>
#include <stdio.h>

enum {
    STEP_MS = 1200,
    SWEEP_MS = 150,
    /* A slider with more notches than this is not pressed along, but started and stopped. */
    MOST_NOTCHES_TO_PRESS = 30,
    BEAT_STEPS = 2, /* how long it waits for the next tap of a rhythm */
    ROUNDS = 2,     /* of a strip with no press, after which it is left */
    REST_MS = 5000  /* after any other key, so that somebody can help */
};

static void begin(Terminal *terminal, Scan scan) {
    terminal->scanner.scan = scan;
    terminal->scanner.steps = 0;
    terminal->scanner.stepped_ms = uv_now(terminal->loop);
}

/* Nook's table scans by itself, and where the moment matters there is only one thing to press. */
bool scanner_is_running(Terminal *terminal) {
    const escape_node *node = focused_node(terminal);
    return has_comfort(terminal, COMFORT_SINGLE_SWITCH) &&
           uv_now(terminal->loop) >= terminal->scanner.rests_until_ms &&
           !table_is_played(terminal) && !terminal->shows_help && !terminal->shows_qr_code &&
           terminal->sketch.canvas[0] == '\0' && (node == NULL || !node_is_trigger(node));
}

static const Editor *open_editor(const Terminal *terminal) {
    const Editor *prompt = &terminal->photo_prompt.editor;
    return editor_is_open(prompt)              ? prompt
           : editor_is_open(&terminal->editor) ? &terminal->editor
                                               : NULL;
}

/* Whether typing has been asked for. A page's field is open merely for having the focus. */
static bool is_prompting(Terminal *terminal) {
    const escape_node *field = escape_view_find(view_of(terminal), terminal->editor.node);
    return editor_is_open(&terminal->photo_prompt.editor) ||
           (field != NULL && !field_is_typed_in_place(field));
}

/* Empty while it is not at one. */
static Strip strip_of(Terminal *terminal) {
    switch (terminal->scanner.scan) {
    case SCAN_TOOLS:
        return strip_of_tools(view_of(terminal), terminal->focus.layer < LAYER_MENU);
    case SCAN_LETTERS:
        return strip_of_letters(chat_has_replies(terminal));
    case SCAN_RUN:
        return strip_of_run(terminal->scanner.run);
    default:
        return (Strip){.count = 0};
    }
}

/* A new page starts the scanning afresh, and typing brings the letters. */
static void follow_view(Terminal *terminal) {
    Scanner *scanner = &terminal->scanner;
    const Focus *focus = &terminal->focus;
    keys_follow_view(terminal);
    uint32_t page = (focus->scene ^ focus->title_hash) * LAYER_COUNT + focus->layer;
    bool is_spelling = scanner->scan == SCAN_LETTERS || scanner->scan == SCAN_RUN;
    if (is_prompting(terminal)) {
        if (!is_spelling) {
            begin(terminal, SCAN_LETTERS);
        }
    } else if (terminal->shows_log) {
        if (scanner->scan != SCAN_TOOLS) {
            begin(terminal, SCAN_TOOLS);
        }
    } else if (page != scanner->page || (is_spelling && open_editor(terminal) == NULL)) {
        scanner->aimed_key = 0;
        begin(terminal, SCAN_THINGS);
    }
    scanner->page = page;
}

/* ---- Pressing --------------------------------------------------------------------------- */

static int64_t notches_of(const escape_node *node) {
    return (int64_t)node->maximum - node->minimum;
}

static void press_thing(Terminal *terminal, const escape_node *node) {
    int aimed_key = terminal->scanner.aimed_key;
    terminal->scanner.aimed_key = 0;
    begin(terminal, SCAN_THINGS);
    if (aimed_key != 0) {
        keys_take(terminal, aimed_key);
    } else if (field_is_typed_in_place(node)) {
        begin(terminal, SCAN_LETTERS);
    } else if (node_can(node, ESCAPE_VERB_DRAW)) {
        terminal_tell(terminal, "Drawing takes the arrow keys, or a mouse.");
    } else if (node_can(node, ESCAPE_VERB_STEP) && notches_of(node) > MOST_NOTCHES_TO_PRESS) {
        begin(terminal, SCAN_SLIDER);
    } else {
        keys_activate(terminal, node);
    }
}

static void press_letter(Terminal *terminal, int key) {
    const Editor *editor = open_editor(terminal);
    bool is_first = editor->is_untouched || editor->text[0] == '\0';
    if (key == KEY_ESCAPE && !is_prompting(terminal)) {
        /* On a page, Escape would leave the page too. */
        editor_close(&terminal->editor);
    } else {
        keys_take(terminal, is_first && key < KEY_MIN ? toupper(key) : key);
    }
    if (key == KEY_ESCAPE || key == '\r') {
        begin(terminal, SCAN_THINGS);
    }
}

static void press_offer(Terminal *terminal, const Offer *offer) {
    Scanner *scanner = &terminal->scanner;
    bool is_tool = scanner->scan == SCAN_TOOLS;
    if (offer->repeats) {
        scanner->stepped_ms = uv_now(terminal->loop);
    } else {
        begin(terminal, is_tool ? SCAN_THINGS : offer->key == 0 ? SCAN_RUN : SCAN_LETTERS);
    }
    if (offer->key == 0) {
        snprintf(scanner->run, sizeof scanner->run, "%s", offer->label);
    } else if (offer->aims) {
        scanner->aimed_key = offer->key;
        terminal_tell(terminal, "Now choose where.");
    } else if (is_tool) {
        keys_take_command(terminal, offer->key);
    } else {
        press_letter(terminal, offer->key);
    }
}

static void press(Terminal *terminal) {
    Scanner *scanner = &terminal->scanner;
    const escape_node *node = focused_node(terminal);
    Strip strip = strip_of(terminal);
    if (strip.count > 0) {
        press_offer(terminal, &strip.offers[scanner->steps % strip.count]);
    } else if (scanner->scan == SCAN_WAY_TO_TOOLS) {
        begin(terminal, SCAN_TOOLS);
    } else if (scanner->scan == SCAN_SLIDER) {
        begin(terminal, SCAN_THINGS);
    } else if (node != NULL) {
        press_thing(terminal, node);
    }
}

/* A switch that is kept down must count once, so a quick second press waits to see whether a run
 * of them follows, as in trigger.c. A telegraph key cannot wait, and has a guard of its own. */
bool scanner_take_key(Terminal *terminal, int key) {
    Scanner *scanner = &terminal->scanner;
    uv_update_time(terminal->loop);
    uint64_t now_ms = uv_now(terminal->loop);
    bool is_switch = key == ' ' || key == '\r' || key == '\n' || key == KEY_ENTER;
    if (key == REDRAW_KEY || key == KEY_RESIZE) {
        return false;
    }
    if (!is_switch || !scanner_is_running(terminal)) {
        scanner->rests_until_ms = is_switch ? scanner->rests_until_ms : now_ms + REST_MS;
        return false;
    }
    follow_view(terminal);
    const escape_node *node = lit_node(terminal);
    uint64_t since_ms = now_ms - scanner->pressed_ms;
    bool cannot_wait = scanner->scan == SCAN_THINGS && node != NULL && node_is_momentary(node);
    bool is_sure = since_ms >= LONGEST_FIRST_REPEAT_MS || cannot_wait;
    scanner->pressed_ms = now_ms;
    scanner->stepped_ms = now_ms;
    scanner->has_doubted_press = !is_sure && since_ms >= KEY_REPEAT_MS;
    if (is_sure) {
        press(terminal);
    }
    return true;
}

/* ---- Stepping --------------------------------------------------------------------------- */

static uint64_t step_ms(const Terminal *terminal) {
    uint64_t usual_ms = terminal->scanner.scan == SCAN_SLIDER ? SWEEP_MS : STEP_MS;
    return has_comfort(terminal, COMFORT_EXTENDED_TIMING) ? 2 * usual_ms : usual_ms;
}

/* It waits on a key that it has put down or is tapping, and on a trial that is being shown or has
 * just ended. */
static bool is_held_on(const Terminal *terminal, const escape_node *node) {
    if (node != NULL && node_is_tapped(node)) {
        uint64_t since_ms = uv_now(terminal->loop) - terminal->scanner.pressed_ms;
        return since_ms < BEAT_STEPS * step_ms(terminal);
    }
    bool is_watched = node != NULL && view_is_resting(view_of(terminal), node) &&
                      !driver_is_in_nook(terminal->driver) &&
                      escape_view_find(view_of(terminal), "tools.pause") != NULL;
    return is_watched || (node != NULL && node_is_momentary(node) && node->value != 0);
}

static void step_through_things(Terminal *terminal) {
    const escape_node *from = focused_node(terminal);
    if (is_held_on(terminal, from)) {
        return;
    }
    Focus ahead = terminal->focus;
    focus_move(&ahead, view_of(terminal), DIRECTION_NEXT);
    bool is_last = from == NULL || focus_follow(&ahead, view_of(terminal)) <= from;
    if (is_last && terminal->scanner.scan == SCAN_THINGS) {
        begin(terminal, SCAN_WAY_TO_TOOLS);
    } else {
        begin(terminal, SCAN_THINGS);
        keys_move_focus(terminal, DIRECTION_NEXT);
    }
}

/* After one whole round it is back where it began. */
static void sweep_slider(Terminal *terminal) {
    const escape_node *node = focused_node(terminal);
    if (node != NULL && node_can(node, ESCAPE_VERB_STEP) &&
        terminal->scanner.steps++ <= notches_of(node)) {
        keys_activate(terminal, node);
    } else {
        begin(terminal, SCAN_THINGS);
    }
}

static void step(Terminal *terminal) {
    Scanner *scanner = &terminal->scanner;
    int count = strip_of(terminal).count;
    scanner->stepped_ms = uv_now(terminal->loop);
    if (scanner->scan == SCAN_SLIDER) {
        sweep_slider(terminal);
    } else if (count == 0) {
        step_through_things(terminal);
    } else if (++scanner->steps >= ROUNDS * count) {
        begin(terminal, scanner->scan == SCAN_TOOLS ? SCAN_THINGS : SCAN_LETTERS);
    }
}

void scanner_follow_clock(Terminal *terminal) {
    Scanner *scanner = &terminal->scanner;
    if (!scanner_is_running(terminal)) {
        scanner->has_doubted_press = false;
        begin(terminal, SCAN_THINGS);
        return;
    }
    follow_view(terminal);
    uint64_t now_ms = uv_now(terminal->loop);
    if (scanner->has_doubted_press && now_ms - scanner->pressed_ms < KEY_REPEAT_MS) {
        terminal_want_frame(terminal, (int)(scanner->pressed_ms + KEY_REPEAT_MS - now_ms));
        return;
    }
    if (scanner->has_doubted_press) {
        uint32_t waited_ms = (uint32_t)(now_ms - scanner->pressed_ms);
        scanner->has_doubted_press = false;
        driver_set_input_age(terminal->driver, input_lag_ms(&terminal->input) + waited_ms);
        press(terminal);
        driver_set_input_age(terminal->driver, 0);
    } else if (now_ms - scanner->stepped_ms >= step_ms(terminal)) {
        step(terminal);
    }
    follow_view(terminal);
    terminal_want_frame(terminal, (int)(scanner->stepped_ms + step_ms(terminal) - now_ms));
}

void scanner_draw(Terminal *terminal, Rect line) {
    static const Strip WAY = {{{.label = " Back, scroll, or a tool "}}, 1};
    Strip strip = terminal->scanner.scan == SCAN_WAY_TO_TOOLS ? WAY : strip_of(terminal);
    if (strip.count > 0) {
        strip_draw(&strip, line, terminal->scanner.steps % strip.count);
    }
}
