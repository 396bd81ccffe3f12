/* Swinging through the pendulum's maze, finding the way, and dealing one. */
#include "story/tower/maze.h"

enum {
    FEWEST_SWINGS = 4,
    SWINGS_AFTER_HEAD_START = 3,
    NEAREST_CRADLE = 2,
    NO_WAY = SPOKE_COUNT + 1,
    DECOY_COUNT = 2,
    DECOY_TRIES = 8,
    DEAL_TRIES = 2000 /* about one in fifty will do */
};

#define AT(place) (1U << ((place) - 'A'))

/* The way is arc 1 to B, arc 3 to D, arc 4 to F, and back along arc 2 to the cradle at E. */
const Maze STORY_MAZE = {
    .catches = {AT('B') | AT('D'), AT('C') | AT('E') | AT('G'), AT('D'), AT('B') | AT('F')},
    .cogs = {AT('B') | AT('F'), AT('B') | AT('D'), AT('A') | AT('D') | AT('F'), AT('B') | AT('F')},
    .cradle_arc = 1,
    .cradle_spoke = 4,
};

Outcome maze_swing(const Maze *maze, int spoke, Swing swing) {
    for (int half_steps = 1;; half_steps += 2) {
        int gap = swing.heading == LEFT ? spoke - 1 : spoke;
        if (gap < 0 || gap == GAP_COUNT) {
            return (Outcome){ASTRAY, 0, half_steps};
        }
        if (has_bit(maze->cogs[swing.arc], gap)) {
            return (Outcome){JAMMED, gap, half_steps};
        }
        spoke += swing.heading;
        if (has_bit(maze->catches[swing.arc], spoke)) {
            bool is_cradle = swing.arc == maze->cradle_arc && spoke == maze->cradle_spoke;
            return (Outcome){is_cradle ? CRADLED : CAUGHT, spoke, half_steps + 1};
        }
    }
}

/* For each spoke, how many swings it is from the cradle, and the first of them. */
typedef struct Ways {
    int lengths[SPOKE_COUNT];
    Swing firsts[SPOKE_COUNT];
} Ways;

static bool shorten_way(const Maze *maze, Ways *ways, int spoke, Swing swing) {
    Outcome outcome = maze_swing(maze, spoke, swing);
    int length = outcome.ending == CRADLED  ? 1
                 : outcome.ending == CAUGHT ? ways->lengths[outcome.place] + 1
                                            : NO_WAY;
    if (length >= ways->lengths[spoke]) {
        return false;
    }
    ways->lengths[spoke] = length;
    ways->firsts[spoke] = swing;
    return true;
}

static Ways find_ways(const Maze *maze) {
    Ways ways;
    for (int spoke = 0; spoke < SPOKE_COUNT; spoke++) {
        ways.lengths[spoke] = NO_WAY;
        ways.firsts[spoke] = (Swing){0, 0};
    }
    for (bool has_shortened = true; has_shortened;) {
        has_shortened = false;
        for (int spoke = 0; spoke < SPOKE_COUNT; spoke++) {
            for (int arc = 0; arc < ARC_COUNT; arc++) {
                has_shortened |= shorten_way(maze, &ways, spoke, (Swing){arc, LEFT});
                has_shortened |= shorten_way(maze, &ways, spoke, (Swing){arc, RIGHT});
            }
        }
    }
    return ways;
}

Swing maze_best_swing(const Maze *maze, int spoke) {
    return find_ways(maze).firsts[spoke];
}

/* ---- Dealing ---------------------------------------------------------------------------- */

/* The way is long enough, and doubles back at least once. */
static bool is_worth_playing(const Maze *maze) {
    Ways ways = find_ways(maze);
    int length = ways.lengths[FIRST_SPOKE];
    if (length < FEWEST_SWINGS || length == NO_WAY) {
        return false;
    }
    for (int spoke = FIRST_SPOKE; spoke != maze->cradle_spoke;
         spoke = maze_swing(maze, spoke, ways.firsts[spoke]).place) {
        if (ways.firsts[spoke].heading == LEFT) {
            return true;
        }
    }
    return false;
}

static uint8_t draw_two(Dice *dice, int count) {
    int first = dice_below(dice, count);
    int second = (first + 1 + dice_below(dice, count - 1)) % count;
    return (uint8_t)(1U << first | 1U << second);
}

/* No catch shares the cradle's spoke, where the ball could slide in without a swing. */
static uint32_t spokes_kept_clear(const Maze *maze) {
    return 1U << maze->cradle_spoke | 1U << FIRST_SPOKE;
}

static Maze draw_maze(Dice *dice) {
    Maze maze = {.cradle_arc = (uint8_t)dice_below(dice, ARC_COUNT)};
    maze.cradle_spoke =
        (uint8_t)(NEAREST_CRADLE + dice_below(dice, SPOKE_COUNT - 1 - NEAREST_CRADLE));
    for (int arc = 0; arc < ARC_COUNT; arc++) {
        maze.catches[arc] = (uint8_t)(draw_two(dice, SPOKE_COUNT) & ~spokes_kept_clear(&maze));
        maze.cogs[arc] = draw_two(dice, GAP_COUNT);
    }
    maze.catches[maze.cradle_arc] |= (uint8_t)(1U << maze.cradle_spoke);
    return maze;
}

/* The spokes and gaps that the shortest way passes, in the place of catches and cogs. */
static Maze trace_way(const Maze *maze) {
    Maze passed = {.cradle_arc = 0};
    Ways ways = find_ways(maze);
    for (int spoke = FIRST_SPOKE; spoke != maze->cradle_spoke;) {
        Swing swing = ways.firsts[spoke];
        int end = maze_swing(maze, spoke, swing).place;
        for (int gap = 0; gap < GAP_COUNT; gap++) {
            if ((gap >= spoke) != (gap >= end)) {
                passed.catches[swing.arc] |=
                    (uint8_t)(1U << (swing.heading == LEFT ? gap + 1 : gap));
                passed.cogs[swing.arc] |= (uint8_t)(1U << gap);
            }
        }
        spoke = end;
    }
    return passed;
}

static void add_false_catch(Maze *maze, const Maze *passed, Dice *dice) {
    for (int tries = 0; tries < DECOY_TRIES; tries++) {
        int arc = dice_below(dice, ARC_COUNT);
        int spoke = dice_below(dice, SPOKE_COUNT);
        Maze tried = *maze;
        tried.catches[arc] |= (uint8_t)(1U << spoke);
        if (!has_bit(maze->catches[arc] | passed->catches[arc] | spokes_kept_clear(maze), spoke) &&
            is_worth_playing(&tried)) {
            *maze = tried;
            maze->false_catches[arc] |= (uint8_t)(1U << spoke);
            return;
        }
    }
}

static void add_idle_cog(Maze *maze, const Maze *passed, Dice *dice) {
    for (int tries = 0; tries < DECOY_TRIES; tries++) {
        int arc = dice_below(dice, ARC_COUNT);
        int gap = dice_below(dice, GAP_COUNT);
        if (!has_bit(maze->cogs[arc] | passed->cogs[arc], gap)) {
            maze->cogs[arc] |= (uint8_t)(1U << gap);
            maze->idle_cogs[arc] |= (uint8_t)(1U << gap);
            return;
        }
    }
}

void maze_deal(Maze *maze, Dealer *dealer) {
    *maze = STORY_MAZE;
    for (int tries = 0; tries < DEAL_TRIES; tries++) {
        Maze drawn = draw_maze(&dealer->shared);
        if (is_worth_playing(&drawn)) {
            *maze = drawn;
            break;
        }
    }
    Maze passed = trace_way(maze);
    /* The catches come first, as where they go must owe nothing to the Analyst's dice. */
    for (int count = 0; count < DECOY_COUNT; count++) {
        add_false_catch(maze, &passed, &dealer->explorer);
    }
    add_idle_cog(maze, &passed, &dealer->analyst);
}

/* ---- Shortening and lengthening the way ------------------------------------------------- */

Maze maze_aimed_at(const Maze *maze, Spot goal) {
    Maze aimed = *maze;
    aimed.catches[goal.arc] |= (uint8_t)(1U << goal.spoke);
    aimed.cradle_arc = goal.arc;
    aimed.cradle_spoke = goal.spoke;
    return aimed;
}

static void take_away(uint8_t places[ARC_COUNT], const uint8_t decoys[ARC_COUNT]) {
    for (int arc = 0; arc < ARC_COUNT; arc++) {
        places[arc] &= (uint8_t)~decoys[arc];
    }
}

Spot maze_head_start(const Maze *maze) {
    Maze shared = *maze;
    take_away(shared.catches, maze->false_catches);
    take_away(shared.cogs, maze->idle_cogs);
    Ways ways = find_ways(&shared);
    Spot rest = {0, FIRST_SPOKE};
    while (ways.lengths[rest.spoke] > SWINGS_AFTER_HEAD_START) {
        Swing swing = ways.firsts[rest.spoke];
        rest = (Spot){(uint8_t)swing.arc, (uint8_t)maze_swing(&shared, rest.spoke, swing).place};
    }
    return rest;
}

/* A false catch only breaks a swing in two, so it closes no way that is found without it. */
Spot maze_detour(const Maze *maze) {
    Maze known = *maze;
    take_away(known.catches, maze->false_catches);
    Ways onward = find_ways(&known);
    Spot best = {0, FIRST_SPOKE};
    int best_length = 0;
    for (int index = 0; index < ARC_COUNT * SPOKE_COUNT; index++) {
        Spot spot = {(uint8_t)(index / SPOKE_COUNT), (uint8_t)(index % SPOKE_COUNT)};
        Maze aimed = maze_aimed_at(&known, spot);
        int there = find_ways(&aimed).lengths[FIRST_SPOKE];
        int back = onward.lengths[spot.spoke];
        if (!has_bit(spokes_kept_clear(maze), spot.spoke) && there != NO_WAY && back != NO_WAY &&
            there + back > best_length) {
            best = spot;
            best_length = there + back;
        }
    }
    return best;
}
