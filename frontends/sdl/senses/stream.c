/* From mpg123, through SDL's converter, at the mixer's rate. */
#include "sdl/senses/stream.h"

#include <SDL.h>
#include <stdbool.h>

/* SDL's converter ticks between blocks unless each is a whole number of frames at both rates. This
 * is, at every rate that an MP3 can have. */
enum {
    BLOCK_MS = 80,
    BLOCK_BYTES = SAMPLE_RATE * BLOCK_MS / 1000 * FRAME_BYTES /* at most */
};

/* Records are made far louder than the game's music is. */
static const double LOUDNESS = 0.55;

struct Stream {
    long rate;
    mpg123_handle *decoder;
    SDL_AudioStream *converter;
};

void stream_close(Stream *stream) {
    g_clear_pointer(&stream->decoder, mpg123_delete);
    g_clear_pointer(&stream->converter, SDL_FreeAudioStream);
    g_free(stream);
}

static size_t decode(const Stream *stream, uint8_t block[BLOCK_BYTES]) {
    size_t wanted = stream->rate * BLOCK_MS / 1000 * FRAME_BYTES;
    size_t length = 0;
    /* Files that have been joined change their format on the way. */
    while (mpg123_read(stream->decoder, block, wanted, &length) == MPG123_NEW_FORMAT &&
           length == 0) {
    }
    return length;
}

static bool rewind_decoder(const Stream *stream) {
    return mpg123_seek(stream->decoder, 0, SEEK_SET) >= 0;
}

static bool lasts_a_second(const Stream *stream) {
    uint8_t block[BLOCK_BYTES];
    for (long left = stream->rate * FRAME_BYTES; left > 0;) {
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
    if (rate <= 0 || rate > SAMPLE_RATE) {
        return NULL;
    }
    Stream *stream = g_new(Stream, 1);
    *stream =
        (Stream){rate, recording_open(path, rate),
                 SDL_NewAudioStream(AUDIO_S16SYS, 2, (int)rate, AUDIO_S16SYS, 2, SAMPLE_RATE)};
    if (stream->decoder == NULL || stream->converter == NULL ||
        mpg123_volume(stream->decoder, LOUDNESS) != MPG123_OK || !lasts_a_second(stream)) {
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
