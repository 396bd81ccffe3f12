/* The parts of the screen that scroll. */
#ifndef SDL_SCREEN_SCROLLER_H
#define SDL_SCREEN_SCROLLER_H

#include "sdl/input/targets.h"
#include "sdl/paint/canvas.h"

enum {
    NO_SCROLLER = -1,
    SCROLLER_CARD,
    SCROLLER_DIALOG,
    SCROLLER_READING,
    SCROLLER_DRAWER,
    SCROLLER_REPLIES,
    SCROLLER_COUNT
};

typedef struct Scroller {
    Key contents; /* with others, it starts again from the top */
    bool is_fresh;
    Area area;
    float reach;  /* the furthest that it can be scrolled */
    float offset; /* as it was last drawn */
    float goal;
    Area clip_before;
} Scroller;

/* Clips to the area, and gives the place of the whole contents, which are `height` tall. */
Area scroller_begin(Desk *desk, int which, Key contents, Area area, float height);
void scroller_end(Desk *desk, int which);

/* Call this first for contents that are read from their end, as the chat is. */
void scroller_start_at_end(Desk *desk, int which, Key contents, float height);

/* These take NO_SCROLLER too. Those that return anything are false if nothing moved. */

/* Scrolls as little as will show all of an area, or else its top. */
void scroller_reveal(Desk *desk, int which, Area area);
bool scroller_nudge(Desk *desk, int which, float notches);
bool scroller_drag(Desk *desk, int which, float pixels);

/* On by most of its height, and from the end back to the top. */
void scroller_turn_page(Scroller *scroller);

#endif
