/* The pair's photos and songs, as a client reads them and as the server strips them. */
#include "media/readers.h"
#include "scratch.h"

#include "common/photo_formats.h"
#include "common/song.h"
#include "media/media.h"

enum {
    SMALL_SIDE = 12,
    QUALITY = 50
};

typedef MediaFault Stripper(const uint8_t *bytes, size_t length, Buffer *clean);

/* Empty if it is refused. What is kept must have nothing more to lose. */
static Buffer strip(Stripper *stripper, const uint8_t *bytes, size_t length) {
    Buffer clean = {0};
    if (stripper(bytes, length, &clean) != MEDIA_FAULTLESS) {
        buffer_clear(&clean);
        return clean;
    }
    Buffer again = {0};
    REQUIRE(clean.length > 0 && clean.length <= length);
    REQUIRE(stripper(clean.bytes, clean.length, &again) == MEDIA_FAULTLESS);
    REQUIRE(again.length == clean.length && memcmp(again.bytes, clean.bytes, clean.length) == 0);
    buffer_clear(&again);
    return clean;
}

/* A partner's decoder must find no EXIF in what the server kept, and no more than its limit. */
static void upload(const uint8_t *bytes, size_t length) {
    Buffer clean = strip(jpeg_strip, bytes, length);
    char problem[PHOTO_PROBLEM_SIZE] = "";
    Decoding decoding = {.bytes = clean.bytes, .length = clean.length, .problem = problem};
    if (clean.length > 0 && photo_decode_jpeg(&decoding)) {
        REQUIRE(MAX(decoding.bitmap.width, decoding.bitmap.height) <= JPEG_MOST_PIXELS);
        REQUIRE(decoding.orientation == 0);
    }
    free(decoding.bitmap.pixels);
    buffer_clear(&clean);
}

/* The server must take whatever a client makes of a photo, as it is. */
static void send_on(const Bitmap *photo) {
    size_t length = 0;
    uint8_t *jpeg = photo_encode_jpeg(photo, QUALITY, &length);
    REQUIRE(jpeg != NULL);
    Buffer clean = strip(jpeg_strip, jpeg, length);
    REQUIRE(clean.length == length);
    buffer_clear(&clean);
    free(jpeg);
}

void read_as_photo(const uint8_t *bytes, size_t length) {
    char problem[PHOTO_PROBLEM_SIZE];
    Path path = scratch_write("photo", bytes, length);
    Bitmap photo = photo_read_within(path.text, SMALL_SIDE, problem);
    if (photo.pixels == NULL) {
        REQUIRE(is_message(problem, sizeof problem) && g_str_has_prefix(problem, "It "));
    } else {
        REQUIRE(MIN(photo.width, photo.height) > 0 && MAX(photo.width, photo.height) <= SMALL_SIDE);
        for (int index = 0; index < photo.width * photo.height; index++) {
            REQUIRE(photo.pixels[index] >> 24 == UINT8_MAX);
        }
        send_on(&photo);
    }
    free(photo.pixels);
    upload(bytes, length);
}

void read_as_song(const uint8_t *bytes, size_t length) {
    char problem[PHOTO_PROBLEM_SIZE];
    Path path = scratch_write("song", bytes, length);
    size_t sound_length = 0;
    uint8_t *sound = song_read(path.text, &sound_length, problem);
    if (sound == NULL) {
        REQUIRE(is_message(problem, sizeof problem));
    } else {
        REQUIRE(sound[0] == UINT8_MAX && memmem(bytes, length, sound, sound_length) != NULL);
    }
    free(sound);
    Buffer clean = strip(mp3_strip, bytes, length);
    buffer_clear(&clean);
}
