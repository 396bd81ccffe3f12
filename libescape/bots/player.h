/* The bots, as a player that can be seated at a table and given to the checks. */
#ifndef BOTS_PLAYER_H
#define BOTS_PLAYER_H

#include "bots/skill.h"
#include "proof/table.h"

/* Its memory is a Bot. If it is given a Skill as its context, it uses that at any puzzle. */
extern const escape_player BOT_PLAYER;

#endif
