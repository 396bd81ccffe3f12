/* The pendulum's chart, as far as one player has seen it or been told. Arcs and spokes count from
 * 0, and a heading is -1 for left or 1 for right. */
#ifndef BOTS_TOWER_CHART_H
#define BOTS_TOWER_CHART_H

#include "bots/skill.h"

enum {
    CHART_ARCS = 4,
    CHART_SPOKES = 7
};

typedef struct Spot {
    int arc;
    int spoke;
} Spot;

typedef struct Chart {
    unsigned catches[CHART_ARCS]; /* a bit for each spoke */
    unsigned cogs[CHART_ARCS];    /* a bit for the spoke to the left of each */
    Spot cradle;
    Spot key; /* which must be reached before the cradle */
    bool has_cradle;
    bool has_key;
} Chart;

/* Adds what this view shows, and gives the ball's last rest. */
Spot chart_see(Chart *chart, const escape_view *view);

/* Adds the catches and cradle in "the cradle is on arc 2 at E; catches: arc 1 at B and D". Returns
 * whether there were any. */
bool chart_hear(Chart *chart, const Phrase *phrase);

/* The spoke that the word at `index` names, or NOTHING. */
int chart_spoke_at(const Phrase *phrase, int index);

Sentence chart_say_catches(const Chart *chart);
Sentence chart_say_cogs(const Chart *chart);

/* The farthest spoke that the ball could reach, were there no catches. */
int chart_clear_to(const Chart *chart, Spot from, int heading);

/* The spoke where a swing would be caught, or NOTHING. */
int chart_landing(const Chart *chart, Spot from, int heading);

/* Where the first swing of a shortest way to the key, or else the cradle, lands. False if it knows
 * of no way. */
bool chart_plan(const Chart *chart, int spoke, Spot *landing);

#endif
