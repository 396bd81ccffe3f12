/* Decoding with mpg123. */
#include "sdl/senses/recording.h"

#include <mpg123.h>
#include <stdint.h>

enum {
    LONGEST_BYTES = 5 * 60 * SAMPLE_RATE * FRAME_BYTES
};

static GByteArray *read_all(mpg123_handle *decoder) {
    int64_t bytes = mpg123_scan(decoder) == MPG123_OK ? mpg123_length(decoder) * FRAME_BYTES : 0;
    if (bytes <= 0 || bytes > LONGEST_BYTES) {
        return NULL;
    }
    uint8_t *samples = g_malloc(bytes);
    size_t length = 0;
    mpg123_read(decoder, samples, bytes, &length);
    return g_byte_array_new_take(samples, length);
}

GByteArray *recording_decode(const char *path, double gain) {
    mpg123_handle *decoder = mpg123_new(NULL, NULL);
    if (decoder == NULL) {
        return NULL;
    }
    mpg123_param(decoder, MPG123_ADD_FLAGS, MPG123_QUIET, 0);
    mpg123_format_none(decoder);
    mpg123_format(decoder, SAMPLE_RATE, MPG123_STEREO, MPG123_ENC_SIGNED_16);
    mpg123_volume(decoder, gain);
    long rate = 0;
    int channels = 0;
    int encoding = 0;
    GByteArray *samples = NULL;
    if (mpg123_open(decoder, path) == MPG123_OK &&
        mpg123_getformat(decoder, &rate, &channels, &encoding) == MPG123_OK) {
        samples = read_all(decoder);
    }
    mpg123_delete(decoder);
    return samples;
}
