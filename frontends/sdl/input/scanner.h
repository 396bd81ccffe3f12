/* Playing with one switch. A frame steps through the parts of the screen, then through the rows of
 * the part that is chosen, then through the things in the row. */
#ifndef SDL_INPUT_SCANNER_H
#define SDL_INPUT_SCANNER_H

#include "sdl/input/targets.h"
#include "sdl/paint/canvas.h"

typedef enum Depth {
    DEPTH_PARTS,
    DEPTH_ROWS,
    DEPTH_THINGS
} Depth;

typedef struct Scanner {
    Depth depth;
    int part; /* what has been gone into, as far as the depth says */
    int row;
    int steps;
    uint64_t stepped_ms;
    Key choices; /* when they change, it starts again */
    bool is_held;
    uint64_t held_ms;
    int sweep_left;            /* how many more notches the slider in `used` will move by itself */
    char used[ESCAPE_ID_SIZE]; /* the node that was chosen, until the frame leaves it */
} Scanner;

/* False if scanning is off. Holding the switch for long enough then turns it on. */
bool scanner_take_press(Desk *desk);
/* For a press that something else has taken, and that may yet be held. */
void scanner_notice_press(Desk *desk);
void scanner_take_release(Desk *desk);

void scanner_keep_time(Desk *desk);

/* What the frame is around, among the targets as they now are. False if there is no frame. */
bool scanner_frame(Desk *desk, Area *area);

#endif
