/* Stripping files that have been cut short or altered. tests/wire tries real ones. */
#include "media/media.h"
#include "server/world.h"

#include <stdlib.h>
#include <string.h>

typedef MediaFault Strip(const uint8_t *bytes, size_t length, Buffer *clean);

enum {
    TRIALS = 20000,
    FRAME_BYTES = 24,
    FRAME_COUNT = 4
};

static const char JPEG[] = "\xFF\xD8"
                           "\xFF\xE0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"
                           "\xFF\xFE\x00\x06note"
                           "\xFF\xC0\x00\x0B\x08\x00\x08\x00\x08\x01\x01\x11\x00"
                           "\xFF\xDA\x00\x08\x01\x01\x00\x00\x3F\x00\x12\xFF\x00\xFF\xD0\x34"
                           "\xFF\xD9";

/* Each is in a block of its own length, so that a sanitizer sees any read past its end. */
static void try_damaged(Strip *strip, const void *whole, size_t whole_length) {
    World dice = {.dice = 1};
    int taken_count = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        size_t length = trial % 2 == 0 ? whole_length : 1 + world_roll(&dice, whole_length);
        uint8_t *bytes = memcpy(malloc(length), whole, length);
        for (uint32_t count = world_roll(&dice, 4); count > 0; count--) {
            size_t place = world_roll(&dice, length);
            bytes[place] = (uint8_t)world_roll(&dice, count == 1 ? 20 : 256);
        }
        Buffer clean = {0};
        Buffer again = {0};
        if (strip(bytes, length, &clean) == MEDIA_FAULTLESS) {
            taken_count++;
            assert_true(clean.length <= length);
            /* A partner keeps what they were sent, and sends that when they load the game. */
            assert_int_equal(strip(clean.bytes, clean.length, &again), MEDIA_FAULTLESS);
            assert_int_equal(again.length, clean.length);
        }
        buffer_clear(&clean);
        buffer_clear(&again);
        free(bytes);
    }
    assert_in_range(taken_count, TRIALS / 10, TRIALS - TRIALS / 10);
}

static void a_damaged_jpeg_is_refused_or_stripped_for_good(void **state) {
    (void)state;
    try_damaged(jpeg_strip, JPEG, sizeof JPEG - 1);
}

static void a_damaged_mp3_is_refused_or_stripped_for_good(void **state) {
    (void)state;
    static const uint8_t TAG[] = {'I', 'D', '3', 3, 0, 0, 0, 0, 0, 2, 'h', 'i'};
    static const uint8_t HEAD[] = {0xFF, 0xF3, 0x14, 0x00}; /* 8 kbit/s at 24 kHz */
    uint8_t song[sizeof TAG + (size_t)FRAME_COUNT * FRAME_BYTES] = {0};
    memcpy(song, TAG, sizeof TAG);
    for (size_t frame = 0; frame < FRAME_COUNT; frame++) {
        memcpy(song + sizeof TAG + frame * FRAME_BYTES, HEAD, sizeof HEAD);
    }
    try_damaged(mp3_strip, song, sizeof song);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_damaged_jpeg_is_refused_or_stripped_for_good),
        cmocka_unit_test(a_damaged_mp3_is_refused_or_stripped_for_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
