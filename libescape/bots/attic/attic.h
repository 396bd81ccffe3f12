/* The bots for the first room. */
#ifndef BOTS_ATTIC_ATTIC_H
#define BOTS_ATTIC_ATTIC_H

#include "bots/skill.h"

extern const Skill TORN_PHOTOS_SKILL;
extern const Skill MUSIC_BOX_SKILL;
extern const Skill LOVE_LETTER_CIPHER_SKILL;
extern const Skill TRUNK_LOCK_SKILL;
extern const Skill SECRET_MESSAGE_SKILL;

#endif
