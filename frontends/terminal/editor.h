/* One line of text being typed for a field. */
#ifndef TERMINAL_EDITOR_H
#define TERMINAL_EDITOR_H

#include "terminal/screen.h"

#include <escape/game.h>

typedef struct Editor {
    char node[ESCAPE_ID_SIZE]; /* "" while closed */
    char text[ESCAPE_TEXT_BYTES + 1];
    size_t limit;
    size_t cursor;
    char pending[4]; /* the first bytes of a character */
    size_t pending_length;
    bool is_untouched; /* so typing replaces what is there */
    bool is_changed;
} Editor;

void editor_open(Editor *editor, const escape_node *field);
void editor_replace(Editor *editor, const char *text);

static inline bool editor_is_open(const Editor *editor) {
    return editor->node[0] != '\0';
}

static inline void editor_close(Editor *editor) {
    editor->node[0] = '\0';
}

typedef enum Edit {
    EDIT_DONE,
    EDIT_FULL,
    EDIT_NOT_MINE
} Edit;

/* Takes a curses key code, or one byte of UTF-8. */
Edit editor_take(Editor *editor, int key);

/* Scrolls sideways to keep the cursor in sight. */
void editor_draw(const Editor *editor, Rect line, Style style);

#endif
