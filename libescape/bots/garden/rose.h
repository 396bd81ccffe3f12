/* A script for each stage of the Final Bloom that takes two. Each serves both roles. */
#ifndef BOTS_GARDEN_ROSE_H
#define BOTS_GARDEN_ROSE_H

#include "bots/garden/kinds.h"

/* The rounds of a mind's memory. Each of the bee's visits is one, from the last of these. */
enum {
    ROUND_WATER,
    ROUND_LIGHT,
    ROUND_POLLEN
};

extern const Script ROSE_WATER_SCRIPT;
extern const Script ROSE_LIGHT_SCRIPT;
extern const Script ROSE_POLLEN_SCRIPT;

#endif
