/* The pendulum's maze: arcs that the ball swings along, crossed by spokes where it can rest. */
#ifndef STORY_TOWER_MAZE_H
#define STORY_TOWER_MAZE_H

#include "story/puzzle.h"

enum {
    ARC_COUNT = 4,
    SPOKE_COUNT = 7,
    GAP_COUNT = SPOKE_COUNT - 1, /* gap N is to the right of spoke N */
    FIRST_SPOKE = 0,             /* where the ball begins */
    LEFT = -1,
    RIGHT = 1
};

/* The way through comes from the shared dice. Each role's own add decoys beside it. */
typedef struct Maze {
    uint8_t catches[ARC_COUNT]; /* a bit for each spoke, the cradle's among them */
    uint8_t cogs[ARC_COUNT];    /* a bit for each gap */
    uint8_t cradle_arc;
    uint8_t cradle_spoke;
} Maze;

typedef struct Swing {
    int arc;
    int heading; /* LEFT or RIGHT; 0 for no swing at all */
} Swing;

typedef enum Ending {
    CAUGHT,
    CRADLED,
    JAMMED,
    ASTRAY
} Ending;

typedef struct Outcome {
    Ending ending;
    int place;      /* the spoke where it is caught, or the gap where it jams */
    int half_steps; /* from a spoke to a gap is one */
} Outcome;

extern const Maze STORY_MAZE;

void maze_deal(Maze *maze, Dealer *dealer);

Outcome maze_swing(const Maze *maze, int spoke, Swing swing);

/* The first swing of a shortest way to the cradle, with no heading if there is none. */
Swing maze_best_swing(const Maze *maze, int spoke);

#endif
