/* Decoding with mpg123. */
#include "sdl/senses/recording.h"

#include <math.h>

enum {
    LONGEST_BYTES = 60 * SAMPLE_RATE * FRAME_BYTES,
    TOP_VOLUME = 10,
    USUAL_VOLUME = 8 /* the recordings are mixed for this */
};

float recording_gain(int volume) {
    return (float)(volume * volume) / (TOP_VOLUME * TOP_VOLUME);
}

mpg123_handle *recording_open(const char *path, long rate) {
    mpg123_handle *decoder = mpg123_new(NULL, NULL);
    if (decoder == NULL) {
        return NULL;
    }
    mpg123_param(decoder, MPG123_ADD_FLAGS, MPG123_QUIET, 0);
    mpg123_format_none(decoder);
    mpg123_format2(decoder, rate, MPG123_STEREO, MPG123_ENC_SIGNED_16);
    /* The mixer can only make a sound quieter, so each is decoded at its loudest. */
    mpg123_volume(decoder, 1 / recording_gain(USUAL_VOLUME));
    if (mpg123_open(decoder, path) != MPG123_OK ||
        mpg123_getformat(decoder, NULL, NULL, NULL) != MPG123_OK) {
        g_clear_pointer(&decoder, mpg123_delete);
    }
    return decoder;
}

GByteArray *recording_decode(const char *path) {
    mpg123_handle *decoder = recording_open(path, SAMPLE_RATE);
    if (decoder == NULL) {
        return NULL;
    }
    int64_t bytes = mpg123_scan(decoder) == MPG123_OK ? mpg123_length(decoder) * FRAME_BYTES : 0;
    GByteArray *samples = NULL;
    if (bytes > 0 && bytes <= LONGEST_BYTES) {
        uint8_t *memory = g_malloc(bytes);
        size_t length = 0;
        mpg123_read(decoder, memory, bytes, &length);
        samples = g_byte_array_new_take(memory, length);
    }
    mpg123_delete(decoder);
    return samples;
}

float recording_sample(const GByteArray *samples, double place, int side) {
    const int16_t *before = (const int16_t *)(const void *)samples->data + 2 * (size_t)place + side;
    return (float)(before[0] + (before[2] - before[0]) * (place - floor(place)));
}

GByteArray *recording_shift(const GByteArray *samples, int semitones) {
    double speed = exp2(semitones / 12.0);
    unsigned last_frame = MAX(samples->len / FRAME_BYTES, 1) - 1;
    size_t frame_count = (size_t)(last_frame / speed);
    GByteArray *copy = g_byte_array_set_size(g_byte_array_new(), frame_count * FRAME_BYTES);
    int16_t *shifted = (void *)copy->data;
    for (size_t frame = 0; frame < frame_count; frame++) {
        for (int side = 0; side < 2; side++) {
            shifted[2 * frame + side] =
                recording_clip(recording_sample(samples, (double)frame * speed, side));
        }
    }
    return copy;
}
