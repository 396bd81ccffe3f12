/* An action that owns its strings, so that it can be kept and made again; and random ones. */
#ifndef PROOF_STEP_H
#define PROOF_STEP_H

#include <escape/escape.h>

#include <stdbool.h>

enum {
    RANDOM_STROKE_POINTS = 4,

    /* The regions of a puzzle itself, which leave out hints and the pointing tools. */
    PUZZLE_REGIONS = 1 << ESCAPE_REGION_STAGE | 1 << ESCAPE_REGION_DOCUMENTS,
    ALL_REGIONS = (1 << ESCAPE_REGION_COUNT) - 1
};

typedef struct Step {
    int64_t time_ms;
    escape_action action; /* its pointers are set by step_action */
    char node[ESCAPE_ID_SIZE];
    char text[ESCAPE_PLAYER_TEXT_BYTES + 1];
    escape_point points[ESCAPE_PLAYER_POINTS];
} Step;

/* Keeps an action whose text and stroke are no longer than a step holds. */
Step step_of(const escape_action *action, int64_t time_ms);

/* The action, which lasts as long as the step does. */
escape_action step_action(const Step *step);

/* Moves the clock on to the step's time, if that is later, and applies it. */
escape_result step_apply(const Step *step, escape_game *game);

/* Something that the view offers in one of the regions, or false if there is nothing. */
bool step_at_random(uint64_t *dice, const escape_view *view, uint32_t regions, Step *step);

/* A number from 0 to `count` - 1. Any value will do as a seed for the dice. */
uint32_t roll_below(uint64_t *dice, uint32_t count);

#endif
