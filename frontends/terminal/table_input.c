/* Keys and the mouse, as raw input for Nook's table. */
#include "terminal/terminal.h"

#include "core/basics.h"

#include <curses.h>

enum {
    NOTCH = 100
};

static const struct {
    int curses;
    int table;
} NAMED_KEYS[] = {
    {'\t', ESCAPE_KEY_TAB},
    {'\r', ESCAPE_KEY_ENTER},
    {KEY_LEFT, ESCAPE_KEY_LEFT},
    {KEY_RIGHT, ESCAPE_KEY_RIGHT},
    {KEY_UP, ESCAPE_KEY_UP},
    {KEY_DOWN, ESCAPE_KEY_DOWN},
    {KEY_BTAB, ESCAPE_KEY_SHIFT + ESCAPE_KEY_TAB},
    {KEY_SLEFT, ESCAPE_KEY_SHIFT + ESCAPE_KEY_LEFT},
    {KEY_SRIGHT, ESCAPE_KEY_SHIFT + ESCAPE_KEY_RIGHT},
    {KEY_SR, ESCAPE_KEY_SHIFT + ESCAPE_KEY_UP},
    {KEY_SF, ESCAPE_KEY_SHIFT + ESCAPE_KEY_DOWN},
};

bool table_is_played(Terminal *terminal) {
    focused_node(terminal);
    return view_played_table(view_of(terminal)) != NULL && terminal->focus.layer == LAYER_PLAY &&
           !terminal->shows_help;
}

bool table_take_key(Terminal *terminal, int key) {
    int number = key >= ' ' && key <= '~' ? key : 0;
    for (int index = 0; index < COUNT_OF(NAMED_KEYS); index++) {
        number = key == NAMED_KEYS[index].curses ? NAMED_KEYS[index].table : number;
    }
    if (number == 0 || !table_is_played(terminal) ||
        !view_table_takes_key(view_of(terminal), number)) {
        return false;
    }
    driver_give_input(terminal->driver, ESCAPE_INPUT_KEY, number, (escape_point){0, 0});
    return true;
}

void table_lose_mouse(Terminal *terminal) {
    terminal->table.is_pressed = false;
    if (table_is_played(terminal)) {
        driver_give_input(terminal->driver, ESCAPE_INPUT_CANCEL, ESCAPE_MOUSE,
                          (escape_point){0, 0});
    }
}

/* The middle of the cell, or of the nearest one on the table. */
static escape_point point_at(const Table *table, int column, int row) {
    int64_t across = clamp(column - table->rect.column, 0, table->rect.width - 1);
    int64_t down = clamp(row - table->rect.row, 0, table->rect.height - 1);
    return (escape_point){(int16_t)((2 * across + 1) * table->half_size / 2),
                          (int16_t)((2 * down + 1) * table->half_size)};
}

bool table_take_mouse(Terminal *terminal, int column, int row, unsigned long buttons) {
    Table *table = &terminal->table;
    if (table->is_pressed && (buttons & BUTTON1_PRESSED) != 0) {
        /* The release was made outside the window. */
        table_lose_mouse(terminal);
    }
    table->is_pressed = table->is_pressed && table_is_played(terminal);
    if (!table->is_pressed &&
        (!table_is_played(terminal) || !rect_holds(table->rect, column, row))) {
        return false;
    }
    int kind = ESCAPE_INPUT_MOVE;
    int number = ESCAPE_MOUSE;
    if ((buttons & (BUTTON1_PRESSED | BUTTON1_RELEASED)) != 0) {
        table->is_pressed = (buttons & BUTTON1_PRESSED) != 0;
        kind = table->is_pressed ? ESCAPE_INPUT_DOWN : ESCAPE_INPUT_UP;
    } else if ((buttons & (BUTTON4_PRESSED | BUTTON5_PRESSED)) != 0) {
        kind = ESCAPE_INPUT_WHEEL;
        number = (buttons & BUTTON4_PRESSED) != 0 ? NOTCH : -NOTCH;
    } else if ((buttons & BUTTON3_PRESSED) != 0) {
        kind = ESCAPE_INPUT_SECOND;
    }
    driver_give_input(terminal->driver, kind, number, point_at(table, column, row));
    return true;
}
