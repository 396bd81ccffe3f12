/* The bots for the third room. */
#ifndef BOTS_GARDEN_GARDEN_H
#define BOTS_GARDEN_GARDEN_H

#include "bots/skill.h"

extern const Skill SEED_PACKETS_SKILL;
extern const Skill WATER_FLOW_SKILL;
extern const Skill LIGHT_SPECTRUM_SKILL;
extern const Skill HYBRIDIZATION_SKILL;
extern const Skill TRELLIS_SKILL;
extern const Skill BLOOM_TIMING_SKILL;
extern const Skill FINAL_BLOOM_SKILL;

#endif
