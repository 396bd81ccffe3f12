/* The mixer: two loops, two drones, and effects that are loaded when they are first played. */
#include "sdl/senses/sound.h"

#include "sdl/senses/drone.h"
#include "sdl/senses/loop.h"
#include "json/reader.h"

#include <SDL.h>
#include <SDL_mixer.h>

enum {
    LOOP_COUNT = CHANNEL_EFFECTS,
    EFFECTS_AT_ONCE = 12,
    BUFFER_FRAMES = 1024,
    REPEAT_MS = 80,
    WIDEST_SHIFT = 24, /* in semitones, either way */
    LATE_MS = 600      /* a sound that comes later would no longer belong to its cause */
};

enum {
    DRONE_HUM,
    DRONE_SLIDE,
    DRONE_COUNT
};

static const char *const DRONE_NAMES[DRONE_COUNT] = {"magnet_hum", "piece_slide"};

/* An effect at one pitch. */
typedef struct Clip {
    Sound *sound;
    uv_work_t work;
    char *path;
    int semitones;
    Accent accent; /* that it was last played with */
    bool is_asked_for;
    GByteArray *samples;
    Mix_Chunk *chunk;
    uint64_t played_ms; /* or would have been, with a device */
} Clip;

struct Sound {
    uv_loop_t *events;
    Art *art;
    char *folder;
    cJSON *manifest;
    GHashTable *clips; /* by their names and pitches */
    void *alsa;        /* its library, or null */
    bool has_device;
    bool is_hushed;
    int volumes[CHANNEL_COUNT];
    const cJSON *looping[LOOP_COUNT];
    char *song; /* the path of the one that plays in place of the music, or null */
    char *broken_song;
    Loop loops[LOOP_COUNT];
    Drone drones[DRONE_COUNT];
    bool has_tried_drone[DRONE_COUNT];
};

static void free_clip(void *memory) {
    Clip *clip = memory;
    g_clear_pointer(&clip->chunk, Mix_FreeChunk);
    g_clear_pointer(&clip->samples, g_byte_array_unref);
    g_free(clip->path);
    g_free(clip);
}

Sound *sound_create(uv_loop_t *loop, Art *art, const char *assets) {
    Sound *sound = g_new(Sound, 1);
    *sound = (Sound){.events = loop,
                     .art = art,
                     .folder = g_build_filename(assets, "sound", NULL),
                     .manifest = art_read_json(art, assets, "sound/sounds.json"),
                     .clips = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_clip)};
    for (int index = 0; index < LOOP_COUNT; index++) {
        g_mutex_init(&sound->loops[index].lock);
    }
    for (int index = 0; index < DRONE_COUNT; index++) {
        g_mutex_init(&sound->drones[index].lock);
    }
    return sound;
}

static void mix_loops(void *context, uint8_t *stream, int length) {
    Sound *sound = context;
    for (int index = 0; index < LOOP_COUNT; index++) {
        loop_mix(&sound->loops[index], (void *)stream, length / FRAME_BYTES);
    }
    for (int index = 0; index < DRONE_COUNT; index++) {
        drone_mix(&sound->drones[index], (void *)stream, length / FRAME_BYTES);
    }
}

typedef void AlsaReporter(const char *file, int line, const char *function, int error,
                          const char *format, ...);

static void say_nothing(const char *file, int line, const char *function, int error,
                        const char *format, ...) {
    (void)file;
    (void)line;
    (void)function;
    (void)error;
    (void)format;
}

/* With no sound card, ALSA writes out each step of its search for one, and the player is told
 * plainly anyway. SDL may load it only when it needs it, so it is not linked. */
static void quieten_alsa(Sound *sound) {
    sound->alsa = SDL_LoadObject("libasound.so.2");
    void *found =
        sound->alsa != NULL ? SDL_LoadFunction(sound->alsa, "snd_lib_error_set_handler") : NULL;
    if (found != NULL) {
        int (*set_reporter)(AlsaReporter *) = NULL;
        memcpy((void *)&set_reporter, (const void *)&found, sizeof set_reporter);
        set_reporter(say_nothing);
    }
}

bool sound_open_device(Sound *sound) {
    quieten_alsa(sound);
    sound->has_device =
        SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
        Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) == 0;
    if (sound->has_device) {
        Mix_AllocateChannels(EFFECTS_AT_ONCE);
        Mix_HookMusic(sound->is_hushed ? NULL : mix_loops, sound);
    }
    return sound->has_device;
}

void sound_destroy(Sound *sound) {
    g_hash_table_destroy(sound->clips);
    if (sound->has_device) {
        Mix_CloseAudio();
    }
    for (int index = 0; index < LOOP_COUNT; index++) {
        loop_close(&sound->loops[index]);
        g_mutex_clear(&sound->loops[index].lock);
    }
    for (int index = 0; index < DRONE_COUNT; index++) {
        drone_close(&sound->drones[index]);
        g_mutex_clear(&sound->drones[index].lock);
    }
    g_clear_pointer(&sound->alsa, SDL_UnloadObject);
    cJSON_Delete(sound->manifest);
    g_free(sound->folder);
    g_free(sound->song);
    g_free(sound->broken_song);
    g_free(sound);
}

static const cJSON *entry_of(const Sound *sound, const char *list, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(cJSON_GetObjectItem(sound->manifest, list), name);
}

static char *path_of(const Sound *sound, const cJSON *entry) {
    return g_build_filename(sound->folder, json_text(entry, "file", ""), NULL);
}

static void note_failure(const Sound *sound, const char *path) {
    art_note_problem(sound->art, "The game goes on without %s. It cannot be played.", path);
}

const char *sound_caption(const Sound *sound, const char *name) {
    const cJSON *loop = entry_of(sound, "loops", name);
    return json_text(loop != NULL ? loop : entry_of(sound, "effects", name), "caption", "");
}

/* ---- Loops ------------------------------------------------------------------------------ */

void sound_set_volume(Sound *sound, Channel channel, int volume) {
    if (channel != CHANNEL_EFFECTS && volume != sound->volumes[channel]) {
        loop_set_gain(&sound->loops[channel], recording_gain(volume));
    }
    /* An effect can ring on for seconds. */
    if (channel == CHANNEL_EFFECTS && volume == 0 && sound->volumes[channel] > 0 &&
        sound->has_device) {
        Mix_HaltChannel(-1);
    }
    sound->volumes[channel] = volume;
}

static double seconds_at(const cJSON *entry, const char *key) {
    const cJSON *seconds = cJSON_GetObjectItem(entry, key);
    return cJSON_IsNumber(seconds) ? seconds->valuedouble : 0;
}

void sound_loop(Sound *sound, Channel channel, const char *name) {
    const cJSON *entry = sound->volumes[channel] > 0 ? entry_of(sound, "loops", name) : NULL;
    bool ends_song = channel == CHANNEL_MUSIC && sound->song != NULL;
    if (ends_song) {
        g_clear_pointer(&sound->song, g_free);
    } else if (!sound->has_device || entry == sound->looping[channel]) {
        return;
    }
    sound->looping[channel] = entry;
    char *path = entry != NULL ? path_of(sound, entry) : NULL;
    if (!loop_change(&sound->loops[channel], path, seconds_at(entry, "start"),
                     seconds_at(entry, "end"))) {
        note_failure(sound, path);
    }
    g_free(path);
}

bool sound_loop_song(Sound *sound, const char *path) {
    if (!sound->has_device || sound->volumes[CHANNEL_MUSIC] == 0 ||
        g_strcmp0(path, sound->broken_song) == 0) {
        return false;
    }
    if (g_strcmp0(path, sound->song) == 0) {
        return true;
    }
    bool is_heard = loop_change_to_song(&sound->loops[CHANNEL_MUSIC], path);
    char **kept = is_heard ? &sound->song : &sound->broken_song;
    g_free(*kept);
    *kept = g_strdup(path);
    if (!is_heard) {
        art_note_problem(sound->art, "The game goes on without your song. It cannot be played.");
    }
    return is_heard;
}

void sound_hush(Sound *sound, bool is_hushed) {
    if (sound->has_device && is_hushed != sound->is_hushed) {
        Mix_HookMusic(is_hushed ? NULL : mix_loops, sound);
    }
    sound->is_hushed = is_hushed;
}

/* ---- Drones ----------------------------------------------------------------------------- */

/* The far side is turned down, and the near one is left as it is. `side` is -1 or 1. */
static float gain_of_side(int pan, int side) {
    return within(1 + (float)(pan * side) / 100, 0, 1);
}

static void load_drone(Sound *sound, int which) {
    const cJSON *entry = entry_of(sound, "loops", DRONE_NAMES[which]);
    char *path = path_of(sound, entry);
    sound->has_tried_drone[which] = true;
    if (entry != NULL && !drone_load(&sound->drones[which], path, seconds_at(entry, "start"),
                                     seconds_at(entry, "end"))) {
        note_failure(sound, path);
    }
    g_free(path);
}

static void tune(Sound *sound, int which, int volume, int cents, int pan) {
    float gain = recording_gain(sound->volumes[CHANNEL_EFFECTS]) * (float)volume / 100;
    if (gain > 0 && sound->has_device && !sound->has_tried_drone[which]) {
        load_drone(sound, which);
    }
    drone_tune(&sound->drones[which],
               (Tuning){{gain * gain_of_side(pan, -1), gain * gain_of_side(pan, 1)},
                        exp2f((float)cents / 1200)});
}

void sound_drone(Sound *sound, Drones drones) {
    tune(sound, DRONE_HUM, drones.hum_volume, drones.hum_cents, drones.hum_pan);
    tune(sound, DRONE_SLIDE, drones.slide_volume, 0, 0);
}

/* ---- Effects ---------------------------------------------------------------------------- */

static void start(const Clip *clip) {
    float gain = recording_gain(clip->sound->volumes[CHANNEL_EFFECTS]);
    gain = within(gain * (float)(100 + clip->accent.extra_volume) / 100, 0, 1);
    int channel = Mix_GroupAvailable(-1);
    channel = channel >= 0 ? channel : Mix_GroupOldest(-1);
    /* A channel forgets its panning as it stops. */
    Mix_HaltChannel(channel);
    Mix_Volume(channel, (int)lroundf(MIX_MAX_VOLUME * gain));
    Mix_SetPanning(channel, (uint8_t)(UINT8_MAX * gain_of_side(clip->accent.pan, -1)),
                   (uint8_t)(UINT8_MAX * gain_of_side(clip->accent.pan, 1)));
    Mix_PlayChannel(channel, clip->chunk, 0);
}

static void decode(uv_work_t *work) {
    Clip *clip = work->data;
    clip->samples = recording_decode(clip->path);
    if (clip->samples != NULL && clip->semitones != 0) {
        GByteArray *plain = clip->samples;
        clip->samples = recording_shift(plain, clip->semitones);
        g_byte_array_unref(plain);
    }
}

static void take_samples(uv_work_t *work, int status) {
    Clip *clip = work->data;
    (void)status;
    if (clip->samples == NULL || clip->samples->len == 0) {
        note_failure(clip->sound, clip->path);
        return;
    }
    clip->chunk = Mix_QuickLoad_RAW(clip->samples->data, clip->samples->len);
    if (clip->chunk != NULL && SDL_GetTicks64() - clip->played_ms < LATE_MS) {
        start(clip);
    }
}

static Clip *clip_for(Sound *sound, const cJSON *entry, int semitones) {
    char *key = g_strdup_printf("%s %d", entry->string, semitones);
    Clip *clip = g_hash_table_lookup(sound->clips, key);
    if (clip == NULL) {
        clip = g_new(Clip, 1);
        *clip = (Clip){sound, .work.data = clip, .path = path_of(sound, entry), semitones};
        g_hash_table_insert(sound->clips, g_strdup(key), clip);
    }
    g_free(key);
    return clip;
}

bool sound_play(Sound *sound, const char *name, Accent accent) {
    const cJSON *entry = entry_of(sound, "effects", name);
    if (entry == NULL) {
        return false;
    }
    Clip *clip = clip_for(sound, entry, CLAMP(accent.semitones, -WIDEST_SHIFT, WIDEST_SHIFT));
    if (clip->played_ms != 0 && SDL_GetTicks64() - clip->played_ms < REPEAT_MS) {
        return false;
    }
    clip->played_ms = SDL_GetTicks64();
    clip->accent = accent;
    bool is_heard = sound->has_device && sound->volumes[CHANNEL_EFFECTS] > 0;
    if (is_heard && clip->chunk != NULL) {
        start(clip);
    } else if (is_heard && !clip->is_asked_for) {
        clip->is_asked_for = true;
        uv_queue_work(sound->events, &clip->work, decode, take_samples);
    }
    return true;
}
