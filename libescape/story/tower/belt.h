/* The belt between a winding key and its spring. */
#ifndef STORY_TOWER_BELT_H
#define STORY_TOWER_BELT_H

#include "story/puzzle.h"

typedef enum Belt {
    STRAIGHT,
    CROSSED,
    DOUBLING,
    BELT_COUNT
} Belt;

/* A way of turning, and a speed. */
typedef struct Setting {
    bool is_anticlockwise;
    int speed;
} Setting;

/* What the spring gets from a key, and what the key must do for the spring. */
Setting belt_gives(Belt belt, Setting key);
Setting belt_needs(Belt belt, Setting spring);

/* These are of the partner's belt. */
const char *belt_describe(const Look *look, Belt belt);
void belt_show(const Look *look, Belt belt);

#endif
