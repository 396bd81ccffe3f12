/* The pair's own files: telling what one is, and keeping nothing of it but the picture or sound. */
#ifndef SERVER_MEDIA_MEDIA_H
#define SERVER_MEDIA_MEDIA_H

#include "buffer.h"

enum {
    JPEG_MOST_BYTES = 512 * 1024,
    JPEG_MOST_PIXELS = 1600, /* along either side */
    MP3_MOST_BYTES = 8 * 1024 * 1024
};

typedef enum MediaFault {
    MEDIA_FAULTLESS,
    MEDIA_UNKNOWN,
    MEDIA_DAMAGED,
    MEDIA_TOO_HEAVY,
    MEDIA_TOO_WIDE,
    MEDIA_NO_MEMORY
} MediaFault;

/* By its first bytes alone. */
bool is_jpeg(const uint8_t *bytes, size_t length);

/* These add to `clean` what a decoder needs, and leave out all else. They decode nothing. */
MediaFault jpeg_strip(const uint8_t *bytes, size_t length, Buffer *clean);
MediaFault mp3_strip(const uint8_t *bytes, size_t length, Buffer *clean);

#endif
