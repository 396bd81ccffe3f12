/* From mpg123, through SDL's converter, at the mixer's rate. */
#include "sdl/senses/stream.h"

#include <SDL.h>
#include <stdbool.h>

enum {
    BLOCK_BYTES = 2048 * FRAME_BYTES
};

/* Records are made far louder than the game's music is. */
static const double LOUDNESS = 0.55;

struct Stream {
    mpg123_handle *decoder;
    SDL_AudioStream *converter;
};

void stream_close(Stream *stream) {
    g_clear_pointer(&stream->decoder, mpg123_delete);
    g_clear_pointer(&stream->converter, SDL_FreeAudioStream);
    g_free(stream);
}

static size_t decode(const Stream *stream, uint8_t block[BLOCK_BYTES]) {
    size_t length = 0;
    /* Files that have been joined change their format on the way. */
    while (mpg123_read(stream->decoder, block, BLOCK_BYTES, &length) == MPG123_NEW_FORMAT &&
           length == 0) {
    }
    return length;
}

static bool rewind_decoder(const Stream *stream) {
    return mpg123_seek(stream->decoder, 0, SEEK_SET) >= 0;
}

static bool lasts_a_second(const Stream *stream, long rate) {
    uint8_t block[BLOCK_BYTES];
    for (long left = rate * FRAME_BYTES; left > 0;) {
        size_t length = decode(stream, block);
        if (length == 0) {
            return false;
        }
        left -= (long)length;
    }
    return rewind_decoder(stream);
}

static long rate_of(const char *path) {
    mpg123_handle *decoder = recording_open(path, ANY_RATE);
    long rate = 0;
    if (decoder != NULL) {
        mpg123_getformat(decoder, &rate, NULL, NULL);
        mpg123_delete(decoder);
    }
    return rate;
}

Stream *stream_open(const char *path) {
    long rate = rate_of(path);
    if (rate == 0) {
        return NULL;
    }
    Stream *stream = g_new(Stream, 1);
    *stream =
        (Stream){recording_open(path, rate),
                 SDL_NewAudioStream(AUDIO_S16SYS, 2, (int)rate, AUDIO_S16SYS, 2, SAMPLE_RATE)};
    if (stream->decoder == NULL || stream->converter == NULL ||
        mpg123_volume(stream->decoder, LOUDNESS) != MPG123_OK || !lasts_a_second(stream, rate)) {
        g_clear_pointer(&stream, stream_close);
    }
    return stream;
}

static bool feed_converter(const Stream *stream) {
    uint8_t block[BLOCK_BYTES];
    size_t length = decode(stream, block);
    if (length == 0 && rewind_decoder(stream)) {
        length = decode(stream, block);
    }
    return length > 0 && SDL_AudioStreamPut(stream->converter, block, (int)length) == 0;
}

int stream_read(Stream *stream, int16_t *samples, int frame_count) {
    while (SDL_AudioStreamAvailable(stream->converter) == 0) {
        if (!feed_converter(stream)) {
            return 0;
        }
    }
    int length = SDL_AudioStreamGet(stream->converter, samples, frame_count * FRAME_BYTES);
    return MAX(length, 0) / FRAME_BYTES;
}
