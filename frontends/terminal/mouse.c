/* Clicking, dragging and the wheel, against what the last frame drew. */
#include "terminal/terminal.h"

#include <curses.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum {
    WHEEL_ROWS = 2,
    /* Keys of our own, past those of curses, for the start of a report in each of xterm's forms. */
    BYTES_REPORT_KEY = KEY_MAX + 1000,
    DIGITS_REPORT_KEY,
    REPORT_WITHIN_MS = 1000,
    BYTE_OFFSET = 32,
    LARGEST_NUMBER = 9999,
    /* A report's first number. */
    CODE_LEFT = 0,
    CODE_RIGHT = 2,
    CODE_RELEASE = 3,
    CODE_MODIFIERS = 4 | 8 | 16,
    CODE_WHEEL_UP = 64,
    CODE_WHEEL_DOWN = 65
};

/* ---- Reports ---------------------------------------------------------------------------- */

typedef struct Report {
    int numbers[3]; /* the code, and the column and row counting from 1 */
    bool is_release;
} Report;

/* Curses gathers the reports that arrive together into one key, whatever mouseinterval says, and
 * keeps only the last few. That loses clicks and strokes, so they are read here, one at a time. */
void mouse_claim_reports(void) {
    if (has_mouse()) {
        define_key("\033[M", BYTES_REPORT_KEY);
        define_key("\033[<", DIGITS_REPORT_KEY);
    }
}

/* Not through getch, which would take column 95 for Backspace. -1 if none comes. */
static int next_byte(void) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    unsigned char byte = 0;
    return poll(&input, 1, REPORT_WITHIN_MS) == 1 && read(STDIN_FILENO, &byte, 1) == 1 ? byte : -1;
}

static bool read_bytes(Report *report) {
    for (int index = 0; index < 3; index++) {
        int byte = next_byte();
        if (byte < 0) {
            return false;
        }
        report->numbers[index] = byte - BYTE_OFFSET;
    }
    return true;
}

/* Such as "0;12;5M". A malformed one is read to its end too, so that no part acts as a key. */
static bool read_digits(Report *report) {
    bool is_sound = true;
    int index = 0;
    int byte = next_byte();
    for (; byte >= ' ' && byte < '@'; byte = next_byte()) {
        if (byte == ';' && index < 2) {
            index++;
        } else if (byte >= '0' && byte <= '9') {
            report->numbers[index] =
                smaller(report->numbers[index] * 10 + byte - '0', LARGEST_NUMBER);
        } else {
            is_sound = false;
        }
    }
    report->is_release = byte == 'm';
    return is_sound && index == 2 && (byte == 'M' || byte == 'm');
}

static mmask_t state_of(const Report *report) {
    switch (report->numbers[0] & ~CODE_MODIFIERS) {
    case CODE_LEFT:
        return report->is_release ? BUTTON1_RELEASED : BUTTON1_PRESSED;
    case CODE_RIGHT:
        return report->is_release ? BUTTON3_RELEASED : BUTTON3_PRESSED;
    case CODE_RELEASE: /* the older form does not say of which button */
        return BUTTON1_RELEASED;
    case CODE_WHEEL_UP:
        return BUTTON4_PRESSED;
    case CODE_WHEEL_DOWN:
        return BUTTON5_PRESSED;
    default:
        return REPORT_MOUSE_POSITION;
    }
}

bool mouse_read_report(int key) {
    if (key != BYTES_REPORT_KEY && key != DIGITS_REPORT_KEY) {
        return false;
    }
    Report report = {.is_release = false};
    if (key == BYTES_REPORT_KEY ? read_bytes(&report) : read_digits(&report)) {
        ungetmouse(&(MEVENT){
            .x = report.numbers[1] - 1, .y = report.numbers[2] - 1, .bstate = state_of(&report)});
    }
    return true;
}

/* ---- What they do ----------------------------------------------------------------------- */

void mouse_expect(Terminal *terminal, Rect rect, const char *id, int key) {
    if (terminal->hit_count < HIT_LIMIT) {
        Hit *hit = &terminal->hits[terminal->hit_count++];
        *hit = (Hit){.rect = rect, .key = key};
        snprintf(hit->id, sizeof hit->id, "%s", id);
    }
}

void mouse_expect_back_arrow(Terminal *terminal, int column, int row, const char *id) {
    if (terminal->hit_count < HIT_LIMIT) {
        mouse_expect(terminal, (Rect){column - 1, row, 3, 1}, id, 0);
        terminal->hits[terminal->hit_count - 1].is_back_arrow = true;
    }
}

/* What is only there to be seen, and lies in no place, lets a click through to what can be used. */
static bool lets_through(const escape_node *node) {
    return node != NULL && node->role == ESCAPE_ROLE_IMAGE && node->verbs == 0 &&
           node->parent[0] == '\0';
}

/* The frontmost thing there; an empty one if there is none. */
static Hit hit_at(const Terminal *terminal, int column, int row) {
    Hit seen = {.key = 0};
    for (int index = terminal->hit_count - 1; index >= 0; index--) {
        const Hit *hit = &terminal->hits[index];
        if (!rect_holds(hit->rect, column, row)) {
            continue;
        }
        if (!lets_through(escape_view_find(view_of(terminal), hit->id))) {
            return *hit;
        }
        seen = seen.id[0] != '\0' ? seen : *hit;
    }
    return seen;
}

static bool slide(Terminal *terminal, const Hit *hit, int column) {
    const escape_node *node = escape_view_find(view_of(terminal), hit->id);
    bool is_dragged = hit == &terminal->slid;
    int32_t value = 0;
    if (node == NULL || !stage_value_at(node, hit->rect, column, is_dragged, &value)) {
        return false;
    }
    /* The view may not have caught up with what was last sent. */
    bool is_new = value != (is_dragged ? terminal->slid_to : node->value);
    terminal->slid = *hit;
    terminal->slid_to = value;
    if (is_new) {
        keys_set(terminal, node, value);
    }
    return true;
}

/* A dial that is drawn by its role has its arrows above and below. All else has them at its sides.
 */
static void step(Terminal *terminal, const escape_node *node, const Hit *hit, const MEVENT *event) {
    Sprite sprite;
    if (node->role == ESCAPE_ROLE_DIAL && !sprite_find_for(node, &sprite)) {
        keys_step(terminal, node, 2 * (event->y - hit->rect.row) < hit->rect.height ? 1 : -1);
    } else if (!slide(terminal, hit, event->x)) {
        keys_step(terminal, node, 2 * (event->x - hit->rect.column) < hit->rect.width ? -1 : 1);
    }
}

static void let_go(Terminal *terminal) {
    const escape_node *node = escape_view_find(view_of(terminal), terminal->held);
    if (node != NULL && node_can(node, ESCAPE_VERB_RELEASE)) {
        driver_apply(terminal->driver,
                     (escape_action){.node = terminal->held, .verb = ESCAPE_VERB_RELEASE});
    }
    terminal->held[0] = '\0';
    terminal->slid.id[0] = '\0';
}

static void press(Terminal *terminal, const Hit *hit, const MEVENT *event) {
    if (hit->key != 0 || terminal->shows_help || terminal->shows_log || terminal->shows_qr_code) {
        keys_take(terminal, hit->key);
        return;
    }
    keys_leave_field(terminal);
    const escape_node *node = escape_view_find(view_of(terminal), hit->id);
    if (node == NULL) {
        return;
    }
    if (node->region == ESCAPE_REGION_STAGE) {
        terminal->focus.panel = NO_PANEL;
        focused_node(terminal);
    }
    focus_put(&terminal->focus, view_of(terminal), node);
    if (node_can(node, ESCAPE_VERB_DRAW)) {
        sketch_begin(terminal, node);
        sketch_move(terminal, event->x - terminal->stage.column, event->y - terminal->stage.row);
        sketch_set_pen(terminal, true);
    } else if (hit->is_back_arrow) {
        keys_step(terminal, node, -1);
    } else if (node_can(node, ESCAPE_VERB_STEP) && node->region == ESCAPE_REGION_STAGE) {
        step(terminal, node, hit, event);
    } else if (node_is_momentary(node)) {
        snprintf(terminal->held, sizeof terminal->held, "%s", node->id);
        driver_apply(terminal->driver,
                     (escape_action){.node = terminal->held, .verb = ESCAPE_VERB_HOLD});
    } else {
        keys_activate(terminal, node);
        const escape_node *carried = view_carried(view_of(terminal));
        snprintf(terminal->dragged, sizeof terminal->dragged, "%s",
                 carried != NULL ? carried->id : "");
    }
}

/* Letting go over another node ends a drag. Letting go where it began leaves the piece in hand. */
static void release(Terminal *terminal, const Hit *hit) {
    if (terminal->sketch.canvas[0] != '\0') {
        sketch_take_key(terminal, KEY_ESCAPE);
    } else if (terminal->dragged[0] != '\0' && strcmp(hit->id, terminal->dragged) != 0) {
        keys_activate(terminal, escape_view_find(view_of(terminal), hit->id));
    }
    terminal->dragged[0] = '\0';
}

static void turn_wheel(Terminal *terminal, const Hit *hit, int steps) {
    const escape_node *node = escape_view_find(view_of(terminal), hit->id);
    if (node != NULL && node_can(node, ESCAPE_VERB_STEP)) {
        keys_step(terminal, node, steps);
    } else {
        terminal->scroll -= steps * WHEEL_ROWS;
        terminal->scroll_follows_focus = false;
    }
}

void mouse_take(Terminal *terminal) {
    MEVENT event;
    if (getmouse(&event) != OK || table_take_mouse(terminal, event.x, event.y, event.bstate)) {
        return;
    }
    /* A press may come with no release before it, if that was made outside the window. */
    if ((event.bstate & (BUTTON1_PRESSED | BUTTON1_RELEASED)) != 0) {
        let_go(terminal);
    }
    Hit hit = hit_at(terminal, event.x, event.y);
    int column = event.x - terminal->stage.column;
    int row = event.y - terminal->stage.row;
    const escape_node *ping = escape_view_find(view_of(terminal), "app.ping");
    if ((event.bstate & BUTTON1_PRESSED) != 0) {
        press(terminal, &hit, &event);
    } else if ((event.bstate & BUTTON1_RELEASED) != 0) {
        release(terminal, &hit);
    } else if ((event.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED)) != 0) {
        turn_wheel(terminal, &hit, (event.bstate & BUTTON4_PRESSED) != 0 ? 1 : -1);
    } else if ((event.bstate & BUTTON3_PRESSED) != 0 && ping != NULL &&
               rect_holds(terminal->stage, event.x, event.y)) {
        keys_use_tool(terminal, ping, stage_point_at(column, row));
    } else if (terminal->sketch.canvas[0] != '\0' && terminal->sketch.point_count > 0) {
        sketch_move(terminal, column, row);
    } else {
        slide(terminal, &terminal->slid, event.x);
    }
}
