/* Line editing, with the usual keys. */
#include "terminal/editor.h"

#include "json/reader.h"

#include <curses.h>
#include <glib.h>
#include <string.h>

#define CONTROL(letter) ((letter)&0x1F)

enum {
    DELETE_CHARACTER = 0x7F
};

void editor_open(Editor *editor, const escape_node *field) {
    *editor = (Editor){.limit = (size_t)larger(smaller(field->maximum, ESCAPE_TEXT_BYTES), 0)};
    snprintf(editor->node, sizeof editor->node, "%s", field->id);
    editor_replace(editor, field->text);
    editor->is_changed = false;
}

void editor_replace(Editor *editor, const char *text) {
    editor->cursor = json_copy_clean(text, editor->text, sizeof editor->text);
    editor->is_untouched = true;
    editor->is_changed = true;
}

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static size_t before(const Editor *editor, size_t place) {
    while (place > 0 && is_continuation(editor->text[--place])) {
    }
    return place;
}

static size_t after(const Editor *editor, size_t place) {
    while (editor->text[place] != '\0' && is_continuation(editor->text[++place])) {
    }
    return place;
}

static size_t word_before(const Editor *editor, size_t place) {
    while (place > 0 && editor->text[place - 1] == ' ') {
        place--;
    }
    while (place > 0 && editor->text[place - 1] != ' ') {
        place--;
    }
    return place;
}

static void cut(Editor *editor, size_t start, size_t end) {
    memmove(editor->text + start, editor->text + end, strlen(editor->text + end) + 1);
    editor->cursor = start;
    editor->is_changed = true;
}

static Edit insert_byte(Editor *editor, char byte) {
    if (!is_continuation(byte)) {
        editor->pending_length = 0;
    }
    editor->pending[editor->pending_length++] = byte;
    size_t size = text_character_length(editor->pending[0]);
    if (editor->pending_length < size) {
        return EDIT_DONE;
    }
    editor->pending_length = 0;
    /* A terminal in another encoding must not spoil the rest of the line. */
    if (!g_utf8_validate(editor->pending, (gssize)size, NULL)) {
        return EDIT_DONE;
    }
    if (editor->is_untouched) {
        cut(editor, 0, strlen(editor->text));
        editor->is_untouched = false;
    }
    if (strlen(editor->text) + size > editor->limit) {
        return EDIT_FULL;
    }
    char *place = editor->text + editor->cursor;
    memmove(place + size, place, strlen(place) + 1);
    memcpy(place, editor->pending, size);
    editor->cursor += size;
    editor->is_changed = true;
    return EDIT_DONE;
}

Edit editor_take(Editor *editor, int key) {
    size_t cursor = editor->cursor;
    switch (key) {
    case KEY_LEFT:
        editor->cursor = before(editor, cursor);
        break;
    case KEY_RIGHT:
        editor->cursor = after(editor, cursor);
        break;
    case KEY_HOME:
    case CONTROL('A'):
        editor->cursor = 0;
        break;
    case KEY_END:
    case CONTROL('E'):
        editor->cursor = strlen(editor->text);
        break;
    case KEY_BACKSPACE:
    case DELETE_CHARACTER:
    case CONTROL('H'):
        cut(editor, before(editor, cursor), cursor);
        break;
    case KEY_DC:
        cut(editor, cursor, after(editor, cursor));
        break;
    case CONTROL('W'):
        cut(editor, word_before(editor, cursor), cursor);
        break;
    case CONTROL('U'):
        cut(editor, 0, cursor);
        break;
    default:
        return key >= ' ' && key <= UINT8_MAX ? insert_byte(editor, (char)key) : EDIT_NOT_MINE;
    }
    editor->is_untouched = false;
    return EDIT_DONE;
}

void editor_draw(const Editor *editor, Rect line, Style style) {
    Run ahead_of_cursor = {editor->text, editor->cursor};
    while (ahead_of_cursor.length > 0 && run_width(ahead_of_cursor) >= line.width) {
        run_take(&ahead_of_cursor);
    }
    screen_fill(line, " ", style);
    screen_print(line.column, line.row, ahead_of_cursor.start, line.width, style);
    screen_place_cursor(line.column + run_width(ahead_of_cursor), line.row);
}
