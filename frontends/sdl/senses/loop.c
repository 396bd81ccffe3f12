/* Streaming, looping and fading. */
#include "sdl/senses/loop.h"

enum {
    FADE_FRAMES = 2 * SAMPLE_RATE,
    BLOCK_FRAMES = 1024
};

static void silence(Voice *voice) {
    g_clear_pointer(&voice->decoder, mpg123_delete);
    g_clear_pointer(&voice->song, stream_close);
    voice->level = 0;
}

static int64_t frame_at(double seconds) {
    return (int64_t)(CLAMP(seconds, 0, G_MAXINT32) * SAMPLE_RATE + 0.5);
}

static void fade_to(Loop *loop, Voice next) {
    g_mutex_lock(&loop->lock);
    /* Of the two that were playing, the quieter is cut off. */
    bool is_rising_louder = loop->rising.level >= loop->falling.level;
    silence(is_rising_louder ? &loop->falling : &loop->rising);
    loop->falling = is_rising_louder ? loop->rising : loop->falling;
    loop->rising = next;
    g_mutex_unlock(&loop->lock);
}

bool loop_change(Loop *loop, const char *path, double start_seconds, double end_seconds) {
    Voice next = {.decoder = path != NULL ? recording_open(path, SAMPLE_RATE) : NULL,
                  .start = frame_at(start_seconds),
                  .end = frame_at(end_seconds)};
    if (next.decoder != NULL &&
        (next.end <= next.start || mpg123_seek(next.decoder, next.start, SEEK_SET) < 0)) {
        silence(&next);
    }
    fade_to(loop, next);
    return path == NULL || next.decoder != NULL;
}

bool loop_change_to_song(Loop *loop, const char *path) {
    Stream *song = stream_open(path);
    if (song != NULL) {
        fade_to(loop, (Voice){.song = song});
    }
    return song != NULL;
}

void loop_set_gain(Loop *loop, float gain) {
    g_mutex_lock(&loop->lock);
    loop->gain = gain;
    g_mutex_unlock(&loop->lock);
}

/* Gives how many frames it read: none only if the file has been cut short. */
static int read_block(Voice *voice, int16_t *block, int frame_count) {
    if (voice->song != NULL) {
        return stream_read(voice->song, block, MIN(frame_count, BLOCK_FRAMES));
    }
    if (mpg123_tell(voice->decoder) >= voice->end) {
        mpg123_seek(voice->decoder, voice->start, SEEK_SET);
    }
    int64_t left = voice->end - mpg123_tell(voice->decoder);
    size_t length = 0;
    mpg123_read(voice->decoder, block, CLAMP(left, 0, MIN(frame_count, BLOCK_FRAMES)) * FRAME_BYTES,
                &length);
    return (int)(length / FRAME_BYTES);
}

static void mix_voice(Voice *voice, float gain, float step, int16_t *samples, int frame_count) {
    while ((voice->decoder != NULL || voice->song != NULL) && frame_count > 0) {
        int16_t block[2 * BLOCK_FRAMES];
        int count = read_block(voice, block, frame_count);
        for (int index = 0; index < 2 * count; index++, samples++) {
            voice->level = CLAMP(voice->level + step / 2, 0, 1);
            int sum = *samples + (int)((float)block[index] * gain * voice->level * voice->level);
            *samples = (int16_t)CLAMP(sum, INT16_MIN, INT16_MAX);
        }
        frame_count -= count;
        if (count == 0 || (step < 0 && voice->level == 0)) {
            silence(voice);
        }
    }
}

void loop_mix(Loop *loop, int16_t *samples, int frame_count) {
    g_mutex_lock(&loop->lock);
    mix_voice(&loop->rising, loop->gain, 1.0F / FADE_FRAMES, samples, frame_count);
    mix_voice(&loop->falling, loop->gain, -1.0F / FADE_FRAMES, samples, frame_count);
    g_mutex_unlock(&loop->lock);
}

void loop_close(Loop *loop) {
    silence(&loop->rising);
    silence(&loop->falling);
}
