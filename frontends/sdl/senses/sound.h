/* Music, ambience and effects, each at its own volume. With no audio device, all is silent. */
#ifndef SDL_SENSES_SOUND_H
#define SDL_SENSES_SOUND_H

#include "sdl/paint/art.h"

#include <uv.h>

typedef enum Channel {
    CHANNEL_MUSIC,
    CHANNEL_AMBIENCE,
    CHANNEL_EFFECTS,
    CHANNEL_COUNT
} Channel;

/* How an effect differs from its recording, as in escape_event. */
typedef struct Accent {
    int semitones;
    int pan;
    int extra_volume;
} Accent;

/* The two sounds that go on at a table, as in escape_frame. */
typedef struct Drones {
    int hum_volume;
    int hum_cents;
    int hum_pan;
    int slide_volume;
} Drones;

typedef struct Sound Sound;

/* What is missing is noted as the art's problem. */
Sound *sound_create(uv_loop_t *loop, Art *art, const char *assets);

/* This can be slow, so it is left until the window has been drawn. False if there is no device. */
bool sound_open_device(Sound *sound);

/* Call this once the loop has finished, so that nothing is still being decoded. */
void sound_destroy(Sound *sound);

/* From 0 to 10. */
void sound_set_volume(Sound *sound, Channel channel, int volume);

/* Fades from what the channel is playing to this loop, or with "" to silence. */
void sound_loop(Sound *sound, Channel channel, const char *name);

/* The same on the music's channel, for the file of the pair's song. It plays until the next
 * sound_loop there. False if it is not heard, so that the music is wanted after all. */
bool sound_loop_song(Sound *sound, const char *path);

/* False if it has only just been played, for this player or the other. */
bool sound_play(Sound *sound, const char *name, Accent accent);

void sound_drone(Sound *sound, Drones drones);

/* While hushed, the loops wait where they are. */
void sound_hush(Sound *sound, bool is_hushed);

/* Of a loop or an effect; "" if it has none. */
const char *sound_caption(const Sound *sound, const char *name);

#endif
