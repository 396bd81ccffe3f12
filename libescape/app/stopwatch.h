/* Timing one player's actions where they are made, so that a slow network cannot change a rhythm.
 */
#ifndef APP_STOPWATCH_H
#define APP_STOPWATCH_H

#include <escape/game.h>

#include <stdbool.h>

enum {
    STOPWATCH_LAPS = 16 /* the nodes that were used most lately */
};

/* The last action on one node. */
typedef struct Lap {
    char node[ESCAPE_ID_SIZE];
    uint32_t scene;
    int64_t input_ms;
    bool is_hold;
} Lap;

/* All zero is one that has timed nothing. */
typedef struct Stopwatch {
    Lap laps[STOPWATCH_LAPS];
} Stopwatch;

/* Fills in the action's `gap_ms`, and a release's `held_ms`. `input_ms` is when the key, button or
 * finger moved, on any clock that the caller keeps to. A scene's first action on a node has a gap
 * of 0, and no other has. */
void stopwatch_time(Stopwatch *stopwatch, escape_action *action, int64_t input_ms);

#endif
