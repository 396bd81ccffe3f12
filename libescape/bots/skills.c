/* The puzzles that bots can play. */
#include "bots/attic/attic.h"
#include "bots/garden/garden.h"
#include "bots/tower/tower.h"

static const Skill *const SKILLS[] = {
    &TORN_PHOTOS_SKILL,
    &MUSIC_BOX_SKILL,
    &LOVE_LETTER_CIPHER_SKILL,
    &TRUNK_LOCK_SKILL,
    &SECRET_MESSAGE_SKILL,
    &PENDULUM_SKILL,
    &GEAR_ALIGNMENT_SKILL,
    &BELL_CODES_SKILL,
    &CLOCK_FACE_SKILL,
    &WINDUP_KEY_SKILL,
    &MIDNIGHT_CHIME_SKILL,
    &SEED_PACKETS_SKILL,
    &WATER_FLOW_SKILL,
    &LIGHT_SPECTRUM_SKILL,
    &HYBRIDIZATION_SKILL,
    &TRELLIS_SKILL,
    &BLOOM_TIMING_SKILL,
    &FINAL_BLOOM_SKILL,
    NULL,
};

const Skill *skill_find(const char *puzzle_id) {
    for (int index = 0; puzzle_id != NULL && SKILLS[index] != NULL; index++) {
        if (strcmp(SKILLS[index]->puzzle_id, puzzle_id) == 0) {
            return SKILLS[index];
        }
    }
    return NULL;
}
