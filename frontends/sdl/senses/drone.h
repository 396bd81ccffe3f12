/* A short recording that goes round and round, at a volume, pitch and side that are always
 * changing.
 */
#ifndef SDL_SENSES_DRONE_H
#define SDL_SENSES_DRONE_H

#include "sdl/senses/recording.h"

#include <stdbool.h>

typedef struct Tuning {
    float gains[2]; /* left and right */
    float speed;
} Tuning;

/* All zero, but for its lock, is silent. */
typedef struct Drone {
    GMutex lock;
    GByteArray *samples;
    double start; /* in frames, like the two that follow */
    double end;
    double place;
    Tuning now;
    Tuning goal;
} Drone;

/* False if the file cannot be read, or is too short. */
bool drone_load(Drone *drone, const char *path, double start_seconds, double end_seconds);

/* It glides there, so that it never clicks. */
void drone_tune(Drone *drone, Tuning goal);

/* Adds its next frames to these. */
void drone_mix(Drone *drone, int16_t *samples, int frame_count);

void drone_close(Drone *drone);

#endif
