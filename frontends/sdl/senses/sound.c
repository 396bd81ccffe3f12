/* Loading recordings as they are needed, and mixing them. */
#include "sdl/senses/sound.h"

#include "sdl/senses/recording.h"

#include <SDL.h>
#include <SDL_mixer.h>

enum {
    LOOP_CHANNELS = CHANNEL_EFFECTS,
    VOICE_COUNT = 2 * LOOP_CHANNELS, /* one fades out as the other fades in */
    MIXER_CHANNELS = VOICE_COUNT + 12,
    BUFFER_FRAMES = 1024,
    FADE_MS = 2000,
    REPEAT_MS = 80,
    LATE_MS = 600, /* a sound that comes later would no longer belong to its cause */
    TOP_VOLUME = 10
};

/* The recordings are mixed for a volume of 8, and the mixer can only make them quieter. */
static const double HEADROOM = 10.0 * 10 / (8 * 8);

typedef struct Track {
    Sound *sound;
    const cJSON *entry;
    uv_work_t work;
    char *path;
    bool is_loading;
    bool has_failed;
    GByteArray *samples;
    Mix_Chunk *chunk;
    uint64_t asked_ms; /* when it was last played, or would have been */
} Track;

typedef struct Voice {
    Track *track;
    bool is_playing;
    float level;
} Voice;

struct Sound {
    uv_loop_t *loop;
    Art *art;
    char *folder;
    cJSON *manifest;
    GHashTable *tracks;
    bool has_device;
    bool is_hushed;
    int volumes[CHANNEL_COUNT];
    Track *wanted[LOOP_CHANNELS];
    Voice voices[VOICE_COUNT];
    uint64_t faded_ms;
};

static void unload(Track *track) {
    g_clear_pointer(&track->chunk, Mix_FreeChunk);
    g_clear_pointer(&track->samples, g_byte_array_unref);
}

static void free_track(void *track) {
    unload(track);
    g_free(((Track *)track)->path);
    g_free(track);
}

Sound *sound_create(uv_loop_t *loop, Art *art, const char *assets) {
    Sound *sound = g_new(Sound, 1);
    *sound = (Sound){.loop = loop,
                     .art = art,
                     .folder = g_build_filename(assets, "sound", NULL),
                     .manifest = art_read_json(art, assets, "sound/sounds.json"),
                     .tracks = g_hash_table_new_full(NULL, NULL, NULL, free_track)};
    return sound;
}

bool sound_open_device(Sound *sound) {
    sound->has_device =
        SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
        Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) == 0;
    if (sound->has_device) {
        Mix_AllocateChannels(MIXER_CHANNELS);
        Mix_ReserveChannels(VOICE_COUNT);
    }
    return sound->has_device;
}

void sound_destroy(Sound *sound) {
    g_hash_table_destroy(sound->tracks);
    if (sound->has_device) {
        Mix_CloseAudio();
    }
    cJSON_Delete(sound->manifest);
    g_free(sound->folder);
    g_free(sound);
}

static const cJSON *entry_of(const Sound *sound, const char *list, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(cJSON_GetObjectItem(sound->manifest, list), name);
}

static Track *track_of(Sound *sound, const char *list, const char *name) {
    const cJSON *entry = entry_of(sound, list, name);
    const char *file = cJSON_GetStringValue(cJSON_GetObjectItem(entry, "file"));
    Track *track = g_hash_table_lookup(sound->tracks, entry);
    if (track == NULL && file != NULL) {
        track = g_new(Track, 1);
        *track = (Track){sound, entry, .work.data = track,
                         .path = g_build_filename(sound->folder, file, NULL)};
        g_hash_table_insert(sound->tracks, (void *)entry, track);
    }
    return track;
}

const char *sound_caption(const Sound *sound, const char *name) {
    const cJSON *loop = entry_of(sound, "loops", name);
    const cJSON *entry = loop != NULL ? loop : entry_of(sound, "effects", name);
    const char *caption = cJSON_GetStringValue(cJSON_GetObjectItem(entry, "caption"));
    return caption != NULL ? caption : "";
}

static int mixer_volume(const Sound *sound, Channel channel, float level) {
    float part = (float)sound->volumes[channel] / TOP_VOLUME * level;
    return (int)lroundf(MIX_MAX_VOLUME * part * part);
}

static void start_effect(Track *track) {
    Mix_VolumeChunk(track->chunk, mixer_volume(track->sound, CHANNEL_EFFECTS, 1));
    Mix_PlayChannel(-1, track->chunk, 0);
}

/* ---- Loading ---------------------------------------------------------------------------- */

static void decode(uv_work_t *work) {
    Track *track = work->data;
    track->samples = recording_decode(track->path, HEADROOM);
}

/* The byte at which the manifest's `start` or `end` falls, or `usual` if it has none. */
static uint32_t byte_at(const Track *track, const char *key, uint32_t usual) {
    const cJSON *seconds = cJSON_GetObjectItem(track->entry, key);
    if (!cJSON_IsNumber(seconds)) {
        return usual;
    }
    uint32_t frames = track->samples->len / FRAME_BYTES;
    return FRAME_BYTES * (uint32_t)CLAMP(round(seconds->valuedouble * SAMPLE_RATE), 0, frames);
}

static void take_samples(uv_work_t *work, int status) {
    Track *track = work->data;
    (void)status;
    track->is_loading = false;
    uint32_t start = track->samples != NULL ? byte_at(track, "start", 0) : 0;
    uint32_t end = track->samples != NULL ? byte_at(track, "end", track->samples->len) : 0;
    track->chunk =
        start < end ? Mix_QuickLoad_RAW(track->samples->data + start, end - start) : NULL;
    track->has_failed = track->chunk == NULL;
    if (track->has_failed) {
        art_note_problem(track->sound->art, "The game goes on without %s. It cannot be played.",
                         track->path);
    } else if (track->asked_ms > 0 && SDL_GetTicks64() - track->asked_ms < LATE_MS) {
        start_effect(track);
    }
}

static void load(Track *track) {
    if (!track->is_loading && !track->has_failed) {
        track->is_loading = true;
        uv_queue_work(track->sound->loop, &track->work, decode, take_samples);
    }
}

/* ---- Playing ---------------------------------------------------------------------------- */

void sound_set_volume(Sound *sound, Channel channel, int volume) {
    sound->volumes[channel] = volume;
}

void sound_loop(Sound *sound, Channel channel, const char *name) {
    sound->wanted[channel] = sound->volumes[channel] > 0 ? track_of(sound, "loops", name) : NULL;
}

bool sound_play(Sound *sound, const char *name) {
    Track *track = track_of(sound, "effects", name);
    if (track == NULL || (track->asked_ms > 0 && SDL_GetTicks64() - track->asked_ms < REPEAT_MS)) {
        return false;
    }
    track->asked_ms = SDL_GetTicks64();
    if (sound->has_device && sound->volumes[CHANNEL_EFFECTS] > 0) {
        (track->chunk != NULL ? start_effect : load)(track);
    }
    return true;
}

void sound_hush(Sound *sound, bool is_hushed) {
    for (int voice = 0; sound->has_device && is_hushed != sound->is_hushed && voice < VOICE_COUNT;
         voice++) {
        (is_hushed ? Mix_Pause : Mix_Resume)(voice);
    }
    sound->is_hushed = is_hushed;
}

/* True while it has yet to reach its level. */
static bool fade(Sound *sound, int index, float step) {
    Voice *voice = &sound->voices[index];
    Channel channel = (Channel)(index / 2);
    Track *wanted = sound->wanted[channel];
    if (voice->track == NULL && sound->voices[index ^ 1].track != wanted) {
        *voice = (Voice){.track = wanted};
    }
    if (voice->track == NULL || voice->track->is_loading) {
        return voice->track != NULL;
    }
    bool is_wanted = voice->track == wanted;
    if (is_wanted && voice->track->chunk == NULL) {
        load(voice->track);
        return voice->track->is_loading;
    }
    voice->level = within(voice->level + (is_wanted ? step : -step), 0, 1);
    Mix_Volume(index, mixer_volume(sound, channel, voice->level));
    if (is_wanted && !voice->is_playing) {
        voice->is_playing = true;
        Mix_PlayChannel(index, voice->track->chunk, -1);
    } else if (!is_wanted && voice->level == 0) {
        /* A loop is some 20 MB, so it is not kept. Freeing it halts it. */
        unload(voice->track);
        voice->track = NULL;
    }
    return !is_wanted || voice->level < 1;
}

bool sound_keep_time(Sound *sound) {
    float step = (float)(SDL_GetTicks64() - sound->faded_ms) / FADE_MS;
    sound->faded_ms = SDL_GetTicks64();
    bool is_fading = false;
    for (int index = 0; sound->has_device && !sound->is_hushed && index < VOICE_COUNT; index++) {
        is_fading = fade(sound, index, step) || is_fading;
    }
    return is_fading;
}
