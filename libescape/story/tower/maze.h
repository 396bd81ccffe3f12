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
    /* Those of the catches and cogs that are decoys. */
    uint8_t false_catches[ARC_COUNT];
    uint8_t idle_cogs[ARC_COUNT];
} Maze;

typedef struct Spot {
    uint8_t arc;
    uint8_t spoke;
} Spot;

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

/* The same maze with its goal at another spot, which catches the ball. */
Maze maze_aimed_at(const Maze *maze, Spot goal);

/* Where the ball rests part of the way through. It owes nothing to either role's dice. */
Spot maze_head_start(const Maze *maze);

/* A spot that makes the longest detour. It owes nothing to the Explorer's dice. */
Spot maze_detour(const Maze *maze);

#endif
