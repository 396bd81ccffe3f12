/* Editing by what a reader takes for one character, or one word, in any script. */
#include "sdl/input/line.h"

#include <pango/pango.h>

static size_t start_of(const Line *line) {
    return MIN(line->caret, line->anchor);
}

static size_t end_of(const Line *line) {
    return MAX(line->caret, line->anchor);
}

bool line_insert(Line *line, const char *text) {
    size_t length = strlen(text);
    size_t start = start_of(line);
    size_t rest = strlen(line->text + end_of(line)) + 1;
    if (start + length + rest > sizeof line->text || !g_utf8_validate(text, -1, NULL)) {
        return false;
    }
    memmove(line->text + start + length, line->text + end_of(line), rest);
    memmove(line->text + start, text, length);
    line->caret = line->anchor = start + length;
    return true;
}

/* The next place for the caret, one way or the other. */
static size_t boundary(const Line *line, int step, bool is_by_word) {
    long count = g_utf8_strlen(line->text, -1);
    PangoLogAttr *breaks = g_new(PangoLogAttr, count + 1);
    pango_get_log_attrs(line->text, (int)strlen(line->text), -1, NULL, breaks, (int)count + 1);
    long place = g_utf8_pointer_to_offset(line->text, line->text + line->caret) + step;
    for (; place > 0 && place < count; place += step) {
        bool is_word_edge = step > 0 ? breaks[place].is_word_end : breaks[place].is_word_start;
        if (is_by_word ? is_word_edge : breaks[place].is_cursor_position) {
            break;
        }
    }
    g_free(breaks);
    return (size_t)(g_utf8_offset_to_pointer(line->text, CLAMP(place, 0, count)) - line->text);
}

/* A line runs the way of its first letter. */
static bool runs_leftward(const Line *line) {
    const char *rest = line->text;
    while (*rest != '\0' && !g_unichar_isalpha(g_utf8_get_char(rest))) {
        rest = g_utf8_next_char(rest);
    }
    hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), g_utf8_get_char(rest));
    return hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL;
}

static void move_to(Line *line, size_t place, bool is_selecting) {
    line->caret = place;
    line->anchor = is_selecting ? line->anchor : place;
}

static void step_aside(Line *line, int step, bool is_by_word, bool is_selecting) {
    if (line->caret != line->anchor && !is_selecting) {
        move_to(line, step > 0 ? end_of(line) : start_of(line), false);
    } else {
        move_to(line, boundary(line, step, is_by_word), is_selecting);
    }
}

static void rub_out(Line *line, int step, bool is_by_word) {
    if (line->caret == line->anchor) {
        move_to(line, boundary(line, step, is_by_word), true);
    }
    line_insert(line, "");
}

static bool take_shortcut(Line *line, SDL_Keycode key) {
    if (key == SDLK_a) {
        line->anchor = 0;
        line->caret = strlen(line->text);
    } else if ((key == SDLK_c || key == SDLK_x) && line->caret != line->anchor) {
        char *selected = g_strndup(line->text + start_of(line), end_of(line) - start_of(line));
        if (SDL_SetClipboardText(selected) == 0 && key == SDLK_x) {
            line_insert(line, "");
        }
        g_free(selected);
    }
    return key == SDLK_a || key == SDLK_c || key == SDLK_x;
}

bool line_take_key(Line *line, SDL_Keycode key, bool is_shortcut, bool is_shifted) {
    switch (key) {
    case SDLK_LEFT:
    case SDLK_RIGHT:
        step_aside(line, (key == SDLK_RIGHT) != runs_leftward(line) ? 1 : -1, is_shortcut,
                   is_shifted);
        return true;
    case SDLK_HOME:
    case SDLK_END:
        move_to(line, key == SDLK_END ? strlen(line->text) : 0, is_shifted);
        return true;
    case SDLK_BACKSPACE:
    case SDLK_DELETE:
        rub_out(line, key == SDLK_DELETE ? 1 : -1, is_shortcut);
        return true;
    default:
        return is_shortcut && take_shortcut(line, key);
    }
}
