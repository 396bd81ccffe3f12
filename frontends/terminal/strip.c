/* What the strip offers, and drawing it. */
#include "terminal/strip.h"

#include "terminal/terminal.h"
#include "json/reader.h"

#include <curses.h>

static void add(Strip *strip, const char *label, Offer offer) {
    if (strip->count < STRIP_LIMIT) {
        json_copy_clean(label, offer.label, sizeof offer.label);
        strip->offers[strip->count++] = offer;
    }
}

Strip strip_of_tools(const escape_view *view, bool is_playing) {
    Strip strip = {.count = 0};
    /* Under a pause, too, the way back is to the game's menu. */
    bool has_menu = is_playing || escape_view_find(view, "app.menu") != NULL;
    add(&strip, has_menu ? "Back or menu" : "Back", (Offer){.key = KEY_ESCAPE});
    add(&strip, "▼", (Offer){.key = KEY_NPAGE, .repeats = true});
    add(&strip, "▲", (Offer){.key = KEY_PPAGE, .repeats = true});
    FOR_EACH_IN(tool, view, ESCAPE_REGION_TOOLBAR) {
        if (tool->key != '\0' && tool->verbs != 0 &&
            (is_playing || tool->role == ESCAPE_ROLE_FIELD)) {
            add(&strip, tool->label,
                (Offer){.key = tool->key, .aims = node_is(tool, ESCAPE_STATE_FREE)});
        }
    }
    if (escape_view_find(view, "app.talk") != NULL) {
        add(&strip, "Chat log", (Offer){.key = LOG_KEY});
    }
    if (is_playing && escape_view_find(view, "role") != NULL) {
        add(&strip, "Notes", (Offer){.key = NOTES_KEY});
        add(&strip, "Album", (Offer){.key = ALBUM_KEY});
    }
    if (escape_view_find(view, "app.link") != NULL) {
        add(&strip, "QR code", (Offer){.key = QR_CODE_KEY});
    }
    return strip;
}

Strip strip_of_letters(bool has_replies) {
    static const char *const RUNS[] = {"abcdef", "ghijkl", "mnopqr", "stuvwx", "yz.,?'-/"};
    Strip strip = {.count = 0};
    if (has_replies) {
        add(&strip, "Next sentence", (Offer){.key = KEY_DOWN, .repeats = true});
    }
    add(&strip, "Done", (Offer){.key = '\r'});
    for (size_t index = 0; index < sizeof RUNS / sizeof RUNS[0]; index++) {
        add(&strip, RUNS[index], (Offer){.key = 0});
    }
    add(&strip, "Space", (Offer){.key = ' '});
    add(&strip, "Erase", (Offer){.key = KEY_BACKSPACE, .repeats = true});
    add(&strip, "0123456789", (Offer){.key = 0});
    add(&strip, "Cancel", (Offer){.key = KEY_ESCAPE});
    return strip;
}

Strip strip_of_run(const char *letters) {
    Strip strip = {.count = 0};
    for (; *letters != '\0'; letters++) {
        add(&strip, (char[]){' ', *letters, ' ', '\0'}, (Offer){.key = *letters});
    }
    return strip;
}

static int width_of(const Offer *offer) {
    return 1 + run_width(run_of(offer->label));
}

/* The first to be drawn, so that the lit one is in sight. */
static int first_shown(const Strip *strip, int width, int lit) {
    int first = lit;
    width -= width_of(&strip->offers[lit]) + 1;
    while (first > 0 && width_of(&strip->offers[first - 1]) <= width) {
        width -= width_of(&strip->offers[--first]);
    }
    return first;
}

void strip_draw(const Strip *strip, Rect line, int lit) {
    static const Style DARK = {.tone = ESCAPE_TONE_PAPER, .ground = GROUND_PANEL};
    static const Style LIT = {.tone = ESCAPE_TONE_GOLD, .is_bold = true, .is_inverse = true};
    int column = line.column;
    int right = line.column + line.width;
    screen_fill(line, " ", DARK);
    for (int index = first_shown(strip, line.width, lit); index < strip->count; index++) {
        const char *label = strip->offers[index].label;
        int width = width_of(&strip->offers[index]);
        if (index != lit && column + width > right) {
            break;
        }
        bool is_lit = index == lit;
        screen_print(column, line.row, is_lit ? "▸" : " ", 1, is_lit ? LIT : DARK);
        screen_print(column + 1, line.row, label, right - column - 1, is_lit ? LIT : DARK);
        column += width;
    }
}
