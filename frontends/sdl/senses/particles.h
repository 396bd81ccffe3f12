/* Dust in the light, and what rises and falls when things go well. */
#ifndef SDL_SENSES_PARTICLES_H
#define SDL_SENSES_PARTICLES_H

#include "sdl/input/targets.h"
#include "sdl/paint/palette.h"

enum {
    PARTICLE_LIMIT = 400
};

typedef struct Particle {
    const struct ParticleKind *kind;
    Colour colour;
    Spot place;
    Spot velocity;
    float size;
    float age;
    float life;
    float phase;
    char perch[ESCAPE_ID_SIZE]; /* the id of the thing that it lands on, or "" */
} Particle;

typedef struct Particles {
    Particle list[PARTICLE_LIMIT];
    int count;
    uint64_t moved_ms;
    float density; /* the share of each kind's count that is made */
    int judged_frames;
    int slow_frames;
    int good_spells;
} Particles;

void particles_release(Desk *desk, const char *name);

/* Moves them on, and tops up what hangs in the backdrop's air. */
void particles_move(Desk *desk);

/* What hangs in the air is part of the scene, and the rest goes over the panels too. */
void particles_draw(Desk *desk, bool is_air);

/* There are fewer of them when frames are slow. */
void particles_judge_frame(Particles *particles, float took_ms);

#endif
