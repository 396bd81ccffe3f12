/* The terminal as a grid of cells, in the game's palette. */
#ifndef TERMINAL_SCREEN_H
#define TERMINAL_SCREEN_H

#include "common/bitmap.h"
#include "terminal/text.h"

#include <escape/view.h>

typedef struct Rect {
    int column;
    int row;
    int width;
    int height;
} Rect;

typedef enum Ground {
    GROUND_ROOM,
    GROUND_PANEL,
    GROUND_FOCUS,
    GROUND_COUNT
} Ground;

typedef struct Style {
    uint8_t tone;
    uint8_t ground;
    bool is_bold;
    bool is_inverse;
} Style;

/* False, with nothing changed, if curses does not know this terminal. */
bool screen_open(bool wants_colour, bool wants_mouse);
void screen_close(void);

/* To a shell and back, while the job is stopped. */
void screen_leave(void);
void screen_enter(void);

/* Whether it speaks ANSI, and so would not print a mode or a question that it does not know. */
bool screen_takes_modes(void);

/* Whether the mouse is to be reported even with no button down. */
void screen_follow_mouse(bool follows);

/* A terminal may not allow it, and does not say. False if it cannot even be asked. */
bool screen_copy(const char *text);

/* Takes on the window's new size. */
void screen_resize(void);

/* Whether the grounds differ, so that a panel needs no line round it. */
bool screen_has_grounds(void);

/* Bright tones on black, and the focus in reverse. */
void screen_set_contrast(bool has_contrast);

void screen_ring(void);

Rect screen_rect(void);
void screen_begin_frame(void);

/* May also ask where the cursor is, which a terminal answers once it has had the whole frame. */
void screen_end_frame(bool asks_position);

/* Shows the text cursor there, for this frame. */
void screen_place_cursor(int column, int row);

/* These draw no further than `width` or the screen's edge, and return the cells that they took. */
int screen_put(int column, int row, Run run, int width, Style style);
int screen_print(int column, int row, const char *text, int width, Style style);

void screen_put_character(int column, int row, wchar_t character, Style style);
void screen_put_centred(Rect line, Run run, Style style);

/* What this frame has been given there so far. */
Ground screen_ground_at(int column, int row);

/* Whether this frame has nothing but the room's ground along that line. */
bool screen_is_blank(Rect line);

/* Colours the ground behind what has been drawn there. */
void screen_tint(Rect rect, uint8_t tone);

/* Whether screen_put_halves can be sure of its shades. If not, it takes the ground to be dark. */
bool screen_has_black_and_white(void);

/* A cell in pure black and white, whatever the palette. Halves that differ need UTF-8. */
void screen_put_halves(int column, int row, bool is_top_dark, bool is_bottom_dark);

/* How many colours a picture can have, or 0. */
int screen_picture_colours(void);

/* Two pixels to a cell, each the mean of its part of the bitmap, whose sides are multiples of
 * theirs. With no UTF-8 it is one, and with no colour it is shaded in characters. */
void screen_put_picture(Rect rect, const Bitmap *bitmap);

/* Text that keeps the picture's colour behind it. Its own is 0xRRGGBBAA. */
void screen_print_on_picture(int column, int row, const char *text, int width, uint32_t colour);

/* Fills with the first character of `pattern`. */
void screen_fill(Rect rect, const char *pattern, Style style);
void screen_box(Rect rect, Style style);

/* Wraps text into a rectangle, and returns the rows that it took. */
int screen_paragraph(Rect rect, const char *text, Style style);

static inline bool rect_holds(Rect rect, int column, int row) {
    return column >= rect.column && column < rect.column + rect.width && row >= rect.row &&
           row < rect.row + rect.height;
}

static inline Rect rect_row(Rect rect, int row) {
    return (Rect){rect.column, rect.row + row, rect.width, 1};
}

static inline Rect rect_inside(Rect rect, int columns, int rows) {
    return (Rect){rect.column + columns, rect.row + rows, rect.width - 2 * columns,
                  rect.height - 2 * rows};
}

static inline int smaller(int first, int second) {
    return first < second ? first : second;
}

static inline int larger(int first, int second) {
    return first > second ? first : second;
}

#endif
