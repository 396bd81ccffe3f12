/* Finding the sound in an MP3, between its tags. */
#include "common/song.h"

#include "app/media.h"
#include "common/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    FILE_BYTES = 3 * MEDIA_SONG_BYTES, /* a tag can hold a large picture of the album */
    HEADER_BYTES = 10,
    HAS_FOOTER = 0x10,
    LAST_TAG_BYTES = 128,
    FRAME_HEADER_BYTES = 4
};

static const char TOO_LARGE[] = "It is larger than 8 MB.";

/* A tag's length has seven bits to a byte, and zeros may pad it. */
static size_t skip_tags(const uint8_t *bytes, size_t length) {
    size_t start = 0;
    while (start + HEADER_BYTES <= length && memcmp(bytes + start, "ID3", 3) == 0) {
        const uint8_t *header = bytes + start;
        size_t size = 0;
        for (int index = 6; index < HEADER_BYTES; index++) {
            size = size << 7 | (header[index] & 0x7FU);
        }
        start += size + ((header[5] & HAS_FOOTER) != 0 ? 2 * HEADER_BYTES : HEADER_BYTES);
        while (start < length && bytes[start] == 0) {
            start++;
        }
    }
    return start;
}

/* Eleven bits that are set, any version, and then Layer III. */
static bool is_frame(const uint8_t *bytes) {
    return bytes[0] == 0xFF && (bytes[1] & 0xE6) == 0xE2;
}

/* Moves the sound to the start. Gives null, or what is wrong. */
static const char *keep_sound(uint8_t *bytes, size_t *length) {
    size_t start = skip_tags(bytes, *length);
    size_t end = *length;
    if (end >= LAST_TAG_BYTES && memcmp(bytes + end - LAST_TAG_BYTES, "TAG", 3) == 0) {
        end -= LAST_TAG_BYTES;
    }
    if (start + FRAME_HEADER_BYTES > end || !is_frame(bytes + start)) {
        return "It is not an MP3. Save a copy as one.";
    }
    *length = end - start;
    memmove(bytes, bytes + start, *length);
    return *length > MEDIA_SONG_BYTES ? TOO_LARGE : NULL;
}

uint8_t *song_read(const char *path, size_t *length, char problem[PHOTO_PROBLEM_SIZE]) {
    /* Opening a pipe could wait for ever. */
    struct stat status;
    if (stat(path, &status) == 0 && (!S_ISREG(status.st_mode) || status.st_size > FILE_BYTES)) {
        snprintf(problem, PHOTO_PROBLEM_SIZE, "%s",
                 S_ISREG(status.st_mode) ? TOO_LARGE : "It is a folder or a device.");
        return NULL;
    }
    uint8_t *bytes = (uint8_t *)files_read(path, FILE_BYTES, length);
    if (bytes == NULL) {
        snprintf(problem, PHOTO_PROBLEM_SIZE, "%s.", strerror(errno));
        return NULL;
    }
    const char *fault = keep_sound(bytes, length);
    if (fault != NULL) {
        snprintf(problem, PHOTO_PROBLEM_SIZE, "%s", fault);
        free(bytes);
        return NULL;
    }
    return bytes;
}
