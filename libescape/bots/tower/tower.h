/* The bots for the second room. */
#ifndef BOTS_TOWER_TOWER_H
#define BOTS_TOWER_TOWER_H

#include "bots/skill.h"

extern const Skill PENDULUM_SKILL;
extern const Skill GEAR_ALIGNMENT_SKILL;
extern const Skill BELL_CODES_SKILL;
extern const Skill CLOCK_FACE_SKILL;
extern const Skill WINDUP_KEY_SKILL;
extern const Skill MIDNIGHT_CHIME_SKILL;

#endif
