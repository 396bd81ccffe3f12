/* Gliding and mixing, on the mixer's thread. */
#include "sdl/senses/drone.h"

static const float GLIDE = 1 / (0.03F * SAMPLE_RATE);
static const float INAUDIBLE = 1e-4F;

bool drone_load(Drone *drone, const char *path, double start_seconds, double end_seconds) {
    GByteArray *samples = recording_decode(path);
    double start = start_seconds * SAMPLE_RATE;
    double end = end_seconds * SAMPLE_RATE;
    if (samples == NULL || start < 0 || end <= start || (end + 1) * FRAME_BYTES > samples->len) {
        g_clear_pointer(&samples, g_byte_array_unref);
        return false;
    }
    g_mutex_lock(&drone->lock);
    drone->samples = samples;
    drone->start = drone->place = start;
    drone->end = end;
    drone->now.speed = 1;
    g_mutex_unlock(&drone->lock);
    return true;
}

void drone_tune(Drone *drone, Tuning goal) {
    g_mutex_lock(&drone->lock);
    drone->goal = goal;
    g_mutex_unlock(&drone->lock);
}

static bool is_heard(const Tuning *tuning) {
    return tuning->gains[0] + tuning->gains[1] > INAUDIBLE;
}

static void mix_frame(Drone *drone, int16_t *frame) {
    Tuning *now = &drone->now;
    for (int side = 0; side < 2; side++) {
        now->gains[side] += (drone->goal.gains[side] - now->gains[side]) * GLIDE;
        float sample = recording_sample(drone->samples, drone->place, side) * now->gains[side];
        frame[side] = recording_clip((float)frame[side] + sample);
    }
    now->speed += (drone->goal.speed - now->speed) * GLIDE;
    drone->place += now->speed;
    if (drone->place >= drone->end) {
        drone->place -= drone->end - drone->start;
    }
}

void drone_mix(Drone *drone, int16_t *samples, int frame_count) {
    g_mutex_lock(&drone->lock);
    if (drone->samples != NULL && (is_heard(&drone->now) || is_heard(&drone->goal))) {
        for (int index = 0; index < frame_count; index++, samples += 2) {
            mix_frame(drone, samples);
        }
    }
    g_mutex_unlock(&drone->lock);
}

void drone_close(Drone *drone) {
    g_clear_pointer(&drone->samples, g_byte_array_unref);
}
