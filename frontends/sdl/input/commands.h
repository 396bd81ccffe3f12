/* Doing what a target stands for. Each of these may change the view, and so end its nodes. */
#ifndef SDL_INPUT_COMMANDS_H
#define SDL_INPUT_COMMANDS_H

#include "sdl/desk.h"

/* The letter board's keys that are no letter. */
typedef enum Spelling {
    SPELLING_RUB_OUT = -1,
    SPELLING_DONE = -2,
    SPELLING_CLOSE = -3
} Spelling;

void command_perform(Desk *desk, Target target);

void command_send_number(Desk *desk, const char *id, uint32_t verb, int32_t number);
void command_place(Desk *desk, const char *tool, escape_point place);
void command_take_tool(Desk *desk, const char *id);

/* Opens it, and takes the focus there. */
void command_visit_drawer(Desk *desk, Drawer drawer);

/* Closes the topmost thing that is open. */
void command_go_back(Desk *desk);

/* Scales the stage by `factor`, and carries what was under `from` to `to`. */
void command_zoom(Desk *desk, Spot from, Spot to, float factor);

void command_show_keys(Desk *desk, bool is_shown);

#endif
