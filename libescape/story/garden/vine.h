/* The Trellis's state, and the geometry that its rules and its views share. */
#ifndef STORY_GARDEN_VINE_H
#define STORY_GARDEN_VINE_H

#include "story/garden/garden.h"

enum {
    LANE_COUNT = 5,
    MIDDLE_LANE = LANE_COUNT / 2,
    HOOP_COUNT = 4,
    TIE_COUNT = 3, /* from one hoop to the next */
    ROW_COUNT = HOOP_COUNT * TIE_COUNT,
    LEAN_COUNT = 3,
    ALL_LANES = (1 << LANE_COUNT) - 1,
    ROW_MS = 700
};

/* Each axis belongs to the role that sees it, and is indexed by that role. Rows count from 0, just
 * above the soil. */
typedef struct Axis {
    uint8_t gaps[ROW_COUNT]; /* a bit for each lane that is clear; a hoop's row has one */
} Axis;

typedef struct Ties {
    uint8_t first_stuffs[HOOP_COUNT]; /* shared: what the lowest tie is made of */
    uint8_t contraries[HOOP_COUNT];   /* shared: the tie that pulls the opposite way */
    uint8_t leans[ROW_COUNT];         /* 0 is straight up, 1 to the right and 2 to the left */
} Ties;

typedef struct Vine {
    Axis axes[2];
    uint8_t form;
    Ties ties[2];
    uint8_t grown_count; /* of rows */
    int64_t row_ends_ms;
} Vine;
FITS_A_BOARD(Vine);

enum {
    ASSIST_GHOST,
    ASSIST_TIES,
    ASSIST_TOLD,
    ASSIST_PRUNED
};

typedef struct Way {
    bool exists;
    int leans[TIE_COUNT];
} Way;

/* From the hoop below `start` to the next. */
Way vine_find_way(const Axis *axis, int start);

/* Writes how the first `count` ties must be set, to reach the next hoop. */
void vine_write_way(const Vine *vine, int axis, int count, Words *words);

void vine_show_stage(const Look *look);
void vine_show_documents(const Look *look);

static inline bool is_hoop_row(int row) {
    return row % TIE_COUNT == TIE_COUNT - 1;
}

/* The first row above the last hoop that was reached. */
static inline int stretch_start(const Vine *vine) {
    return (int)least(vine->grown_count / TIE_COUNT, HOOP_COUNT - 1) * TIE_COUNT;
}

/* -1, 0 or 1. */
static inline int lean_of(const Vine *vine, int axis, int row) {
    return (vine->ties[axis].leans[row] + 1) % LEAN_COUNT - 1;
}

/* Where the ties lead, which may be off the trellis. Row -1 is the soil. */
static inline int lane_at(const Vine *vine, int axis, int row) {
    int lane = MIDDLE_LANE;
    for (int below = 0; below <= row; below++) {
        lane += lean_of(vine, axis, below);
    }
    return lane;
}

static inline bool is_clear(const Axis *axis, int row, int lane) {
    return lane >= 0 && lane < LANE_COUNT && has_bit(axis->gaps[row], lane);
}

static inline int first_gap(const Axis *axis, int row) {
    int lane = 0;
    while (!is_clear(axis, row, lane)) {
        lane++;
    }
    return lane;
}

/* -1 if a tie below the next hoop pulls the opposite way to how it is set, and otherwise 1. */
static inline int pull_of(const Vine *vine, int axis, int tie) {
    int contrary = vine->ties[axis].contraries[stretch_start(vine) / TIE_COUNT];
    return vine->form == FORM_HARDER && tie == contrary ? -1 : 1;
}

/* How a tie below the next hoop is set, from 0 to 2, to give a lean of -1, 0 or 1. */
static inline int setting_for(const Vine *vine, int axis, int tie, int lean) {
    return 1 + pull_of(vine, axis, tie) * lean;
}

#endif
