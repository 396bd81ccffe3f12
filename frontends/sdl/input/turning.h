/* Pulling at a dial, a slider or a choice: along its track, round its hub, or up and down. */
#ifndef SDL_INPUT_TURNING_H
#define SDL_INPUT_TURNING_H

#include "sdl/input/targets.h"

/* What one pull has sent so far, as the view may not have caught up. All zero is a new one. */
typedef struct Turning {
    int steps;
    float degrees;
    bool has_slid;
    int32_t slid_to;
} Turning;

/* Sets the slider that is being pressed to where the hand is. */
void turning_slide(Desk *desk);

/* Steps what is being pressed, now that the hand has come from `from`. True if that changed it. */
bool turning_pull(Desk *desk, Spot from);

#endif
