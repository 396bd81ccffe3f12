/* A very small puzzle, which can be built with one flaw or another, and a bot for it. */
#ifndef TESTS_LIBRARY_SAFE_H
#define TESTS_LIBRARY_SAFE_H

#include "bots/skill.h"

typedef enum Flaw {
    FLAW_NONE,
    FLAW_WRONG_CLUE,
    FLAW_WRONG_STORY_CLUE,
    FLAW_EXPLORER_HAS_HANDLE,
    FLAW_ANALYST_HAS_DIAL,
    FLAW_TELLING_ART,
    FLAW_TELLING_SOUND,
    FLAW_TELLING_REFUSAL,
    FLAW_SHARP_PHOTO,
    FLAW_NOTHING_PRIVATE,
    FLAW_FEW_NUMBERS,
    FLAW_FREE_FEEDBACK,
    FLAW_CONSTANT_ANSWER,
    FLAW_WRONG_ADVICE,
    FLAW_ADVICE_FROM_NOUGHT_ONLY,
    FLAW_TELLING_SECOND_DOOR
} Flaw;

/* There is one safe, so this changes those that were given out before. */
const escape_puzzle *safe_with(Flaw wanted);

extern const Skill SAFE_SKILL;

#endif
