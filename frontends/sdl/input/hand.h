/* A press, from going down to letting go: by a mouse or a finger, or by a key on the focus. */
#ifndef SDL_INPUT_HAND_H
#define SDL_INPUT_HAND_H

#include "sdl/input/turning.h"

typedef struct Hand {
    Spot at; /* where the player last pointed, or moved the focus */
    bool is_inside;
    uint64_t cursor_sent_ms;
    float wheeled; /* what is left over of a notch */

    bool is_down;
    bool is_on_focus; /* the press is a key's or a button's, and no pointer can move or end it */
    Target pressed;
    Spot start;
    uint64_t start_ms;
    bool may_be_long; /* it has not moved, and a long press here would mean something */
    bool is_spent;    /* it has been used, so letting go is no click */
    bool is_dragging;
    bool is_holding;
    Target destination; /* where the piece that is dragged would go */
    bool has_destination;
    Turning turning;

    bool is_pinching;
    Spot other_finger;
} Hand;

enum {
    FINGER_LIMIT = 5
};

/* Those that are on a table, where there is no hand. See play.h. */
typedef struct Pointers {
    bool is_mouse_over;
    bool is_mouse_down;
    bool has_finger[FINGER_LIMIT];
    int64_t fingers[FINGER_LIMIT]; /* as SDL numbers them */
} Pointers;

void hand_press(Desk *desk, Spot spot);
void hand_move(Desk *desk, Spot spot);
void hand_release(Desk *desk);

/* Ends the press with nothing more done, as when the window loses the mouse. */
void hand_cancel(Desk *desk);

/* A key goes down on a node that can be held, and comes up. */
void hand_press_hold(Desk *desk, const Target *target);
void hand_release_hold(Desk *desk);

/* The focus has come to a target. The hand goes there too, unless a pointer is pressing with it. */
void hand_follow_focus(Desk *desk, const Target *target);

/* A second finger comes, or moves. */
void hand_pinch(Desk *desk, Spot other);

/* Upward is positive. */
void hand_turn_wheel(Desk *desk, float notches, bool zooms);

void hand_open_place_menu(Desk *desk);

/* Notices a press that has become long. */
void hand_keep_time(Desk *desk);

#endif
