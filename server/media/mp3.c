/* An MP3 is a row of frames, with tags before, between or after them. Only the frames are kept. */
#include "media/media.h"

#include <string.h>

enum {
    HEAD_LENGTH = 4,
    TAG_HEAD_LENGTH = 10,
    /* Other bytes may look like one frame by chance, but not like so many end to end. */
    CONVINCING_FRAMES = 3,

    VERSION_2_5 = 0,
    NO_VERSION = 1,
    VERSION_1 = 3,
    LAYER_3 = 1
};

/* Of the whole frame that begins here, or 0 if none does. */
static size_t frame_length(const uint8_t *bytes, size_t left) {
    static const size_t KILOBITS[2][16] = {
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0},
        {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0}};
    static const size_t HERTZ[4] = {44100, 48000, 32000, 0};
    if (left < HEAD_LENGTH || bytes[0] != 0xFF || (bytes[1] & 0xE0) != 0xE0) {
        return 0;
    }
    int version = bytes[1] >> 3 & 3;
    size_t kilobits = KILOBITS[version == VERSION_1][bytes[2] >> 4];
    size_t hertz = HERTZ[bytes[2] >> 2 & 3];
    if (version == NO_VERSION || (bytes[1] >> 1 & 3) != LAYER_3 || kilobits == 0 || hertz == 0) {
        return 0;
    }
    /* Version 2 halves both the rate and a frame's samples; 2.5 halves the rate again. */
    size_t padding = bytes[2] >> 1 & 1;
    size_t length = (version == VERSION_2_5 ? 288000 : 144000) * kilobits / hertz + padding;
    return length <= left ? length : 0;
}

/* The bytes of the frames that stand end to end from here, if there are enough of them. */
static size_t run_length(const uint8_t *bytes, size_t left) {
    size_t length = 0;
    size_t count = 0;
    for (size_t next = frame_length(bytes, left); next > 0;
         next = frame_length(bytes + length, left - length)) {
        length += next;
        count++;
    }
    return count >= CONVINCING_FRAMES ? length : 0;
}

/* An ID3v2 tag is passed over whole, as it may hold anything. Its length has 7 bits to a byte. */
static size_t skipped_length(const uint8_t *bytes, size_t left) {
    if (left < TAG_HEAD_LENGTH || memcmp(bytes, "ID3", 3) != 0) {
        return 1;
    }
    size_t length = 0;
    for (int index = TAG_HEAD_LENGTH - 4; index < TAG_HEAD_LENGTH; index++) {
        length = length << 7 | (bytes[index] & 0x7F);
    }
    return TAG_HEAD_LENGTH + length;
}

MediaFault mp3_strip(const uint8_t *bytes, size_t length, Buffer *clean) {
    size_t kept = 0;
    for (size_t place = 0; place < length;) {
        size_t run = run_length(bytes + place, length - place);
        if (!buffer_append(clean, bytes + place, run)) {
            return MEDIA_NO_MEMORY;
        }
        kept += run;
        place += run > 0 ? run : skipped_length(bytes + place, length - place);
    }
    return kept > 0 ? MEDIA_FAULTLESS : MEDIA_UNKNOWN;
}
