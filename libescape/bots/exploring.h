/* Playing any room between its puzzles. */
#ifndef BOTS_EXPLORING_H
#define BOTS_EXPLORING_H

#include "bots/skill.h"

extern const Script EXPLORING_SCRIPT;

#endif
