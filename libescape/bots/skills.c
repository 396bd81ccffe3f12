/* The puzzles that bots can play. */
#include "bots/attic/attic.h"

static const Skill *const SKILLS[] = {
    &TORN_PHOTOS_SKILL, &MUSIC_BOX_SKILL,      &LOVE_LETTER_CIPHER_SKILL,
    &TRUNK_LOCK_SKILL,  &SECRET_MESSAGE_SKILL, NULL,
};

const Skill *skill_find(const char *puzzle_id) {
    for (int index = 0; puzzle_id != NULL && SKILLS[index] != NULL; index++) {
        if (strcmp(SKILLS[index]->puzzle_id, puzzle_id) == 0) {
            return SKILLS[index];
        }
    }
    return NULL;
}
