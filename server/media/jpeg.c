/* A JPEG is a row of segments. Only those known to be of the picture are kept, so EXIF, XMP,
 * comments, thumbnails and whatever follows its end all go. */
#include "media/media.h"

#include <string.h>

enum {
    MARK = 0xFF,
    BASELINE_FRAME = 0xC0,
    PROGRESSIVE_FRAME = 0xC2,
    HUFFMAN_TABLES = 0xC4,
    FIRST_RESTART = 0xD0,
    LAST_RESTART = 0xD7,
    START_OF_IMAGE = 0xD8,
    END_OF_IMAGE = 0xD9,
    START_OF_SCAN = 0xDA,
    QUANTISATION_TABLES = 0xDB,
    RESTART_INTERVAL = 0xDD,
    JFIF = 0xE0,
    ADOBE = 0xEE,

    /* Each length counts the marker. */
    MARKER_LENGTH = 2,
    HEAD_LENGTH = 4,
    BARE_JFIF_LENGTH = 18,
    ADOBE_LENGTH = 16,
    FRAME_HEIGHT_AT = 5,
    FRAME_WIDTH_AT = 7,
    LEAST_FRAME_LENGTH = 13
};

static size_t number_at(const uint8_t *bytes) {
    return (size_t)bytes[0] << 8 | bytes[1];
}

bool is_jpeg(const uint8_t *bytes, size_t length) {
    return length > MARKER_LENGTH && bytes[0] == MARK && bytes[1] == START_OF_IMAGE &&
           bytes[2] == MARK;
}

static bool is_frame(uint8_t marker) {
    return marker >= BASELINE_FRAME && marker <= PROGRESSIVE_FRAME;
}

/* JFIF's and Adobe's say how colours are coded. At these lengths they hold nothing more. */
static bool is_needed(const uint8_t *segment, size_t length) {
    uint8_t marker = segment[1];
    if (marker == JFIF) {
        return length == BARE_JFIF_LENGTH && memcmp(segment + HEAD_LENGTH, "JFIF", 4) == 0;
    }
    if (marker == ADOBE) {
        return length == ADOBE_LENGTH && memcmp(segment + HEAD_LENGTH, "Adobe", 5) == 0;
    }
    return is_frame(marker) || marker == HUFFMAN_TABLES || marker == QUANTISATION_TABLES ||
           marker == RESTART_INTERVAL || marker == START_OF_SCAN;
}

static MediaFault check_frame(const uint8_t *segment, size_t length) {
    if (length < LEAST_FRAME_LENGTH) {
        return MEDIA_DAMAGED;
    }
    size_t height = number_at(segment + FRAME_HEIGHT_AT);
    size_t width = number_at(segment + FRAME_WIDTH_AT);
    if (height == 0 || width == 0) {
        return MEDIA_DAMAGED;
    }
    return height > JPEG_MOST_PIXELS || width > JPEG_MOST_PIXELS ? MEDIA_TOO_WIDE : MEDIA_FAULTLESS;
}

/* A scan's data runs to the next marker that is not a restart. */
static size_t data_length(const uint8_t *data, size_t left) {
    for (size_t index = 0; index + 1 < left; index++) {
        uint8_t next = data[index + 1];
        if (data[index] == MARK && next != 0 && next != MARK &&
            (next < FIRST_RESTART || next > LAST_RESTART)) {
            return index;
        }
    }
    return left;
}

/* With a scan's data; and 0 if it is not whole. */
static size_t segment_length(const uint8_t *segment, size_t left) {
    size_t length = left >= HEAD_LENGTH ? MARKER_LENGTH + number_at(segment + MARKER_LENGTH) : 0;
    if (length < HEAD_LENGTH || length > left) {
        return 0;
    }
    return length +
           (segment[1] == START_OF_SCAN ? data_length(segment + length, left - length) : 0);
}

MediaFault jpeg_strip(const uint8_t *bytes, size_t length, Buffer *clean) {
    if (!is_jpeg(bytes, length)) {
        return MEDIA_UNKNOWN;
    }
    if (length > JPEG_MOST_BYTES) {
        return MEDIA_TOO_HEAVY;
    }
    /* What is kept is no longer, so no append below can fail. */
    if (!buffer_reserve(clean, clean->length + length)) {
        return MEDIA_NO_MEMORY;
    }
    buffer_append(clean, bytes, MARKER_LENGTH);
    bool has_frame = false;
    bool has_scan = false;
    for (size_t place = MARKER_LENGTH; place + 1 < length && bytes[place] == MARK;) {
        const uint8_t *segment = bytes + place;
        if (segment[1] == END_OF_IMAGE) {
            buffer_append(clean, segment, MARKER_LENGTH);
            return has_scan ? MEDIA_FAULTLESS : MEDIA_DAMAGED;
        }
        if (segment[1] == MARK) {
            place++; /* padding */
            continue;
        }
        size_t taken = segment_length(segment, length - place);
        MediaFault fault = is_frame(segment[1]) ? check_frame(segment, taken) : MEDIA_FAULTLESS;
        if (taken == 0 || fault != MEDIA_FAULTLESS) {
            return taken == 0 ? MEDIA_DAMAGED : fault;
        }
        has_frame |= is_frame(segment[1]);
        has_scan |= has_frame && segment[1] == START_OF_SCAN;
        buffer_append(clean, segment, is_needed(segment, taken) ? taken : 0);
        place += taken;
    }
    return MEDIA_DAMAGED;
}
