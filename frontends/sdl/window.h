/* A window, and the desk that it shows. */
#ifndef SDL_WINDOW_H
#define SDL_WINDOW_H

#include "sdl/desk.h"

typedef struct Window {
    SDL_Window *handle; /* null while it is closed */
    Canvas canvas;
    Desk *desk;
    bool is_hidden; /* minimised */
    bool is_full_screen;
    SDL_SystemCursor cursor_shape;
    SDL_Cursor *cursor;   /* null until it is first changed */
    bool is_stale;        /* its targets are from before the last press */
    SDL_Rect usual_place; /* from before it shared a screen; empty if it does not */
    uint64_t frame_count;
    float frame_ms; /* how long the last took, to draw and to show */
} Window;

/* Null, or a sentence that says why there can be no window. */
const char *window_find_display(void);

/* A size of 0 is the usual one. False, with SDL's error set, if it fails. */
bool window_open(Window *window, Studio *studio, Size size, bool is_second);
void window_close(Window *window);

/* Gives each of two a screen, or else half of the one; and puts the first back afterwards. */
void window_share_screens(Window *first, Window *second);
void window_stop_sharing(Window *window);

void window_set_title(Window *window, const char *title);
void window_set_full_screen(Window *window, bool is_full_screen);

/* From a mouse event's coordinates to the canvas's. */
Spot window_spot(const Window *window, int x, int y);

void window_draw(Window *window, uint64_t now_ms);

#endif
