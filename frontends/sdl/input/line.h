/* One line of UTF-8 being edited, with a caret and a selection. */
#ifndef SDL_INPUT_LINE_H
#define SDL_INPUT_LINE_H

#include <SDL.h>
#include <stdbool.h>

enum {
    LINE_SIZE = 1024
};

typedef struct Line {
    char text[LINE_SIZE];
    size_t caret;
    size_t anchor; /* the selection's other end */
} Line;

/* In place of the selection. False, with nothing changed, if it does not fit or is not UTF-8. */
bool line_insert(Line *line, const char *text);

/* Moves, selects, rubs out, copies or cuts. False for any other key. */
bool line_take_key(Line *line, SDL_Keycode key, bool is_shortcut, bool is_shifted);

#endif
