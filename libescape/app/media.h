/* The pair's own files: their limits, and the name that every client gives one. */
#ifndef APP_MEDIA_H
#define APP_MEDIA_H

#include <escape/profile.h>

enum {
    MEDIA_PICTURE_SIDE = 1600,
    MEDIA_PICTURE_BYTES = 512 * 1000,
    MEDIA_SONG_BYTES = 8 * 1000 * 1000,
    MEDIA_NAME_DIGITS = 16,
    MEDIA_LIMIT = ESCAPE_PROFILE_PICTURES + 1 /* in one game */
};

typedef enum MediaKind {
    MEDIA_NONE,
    MEDIA_PICTURE,
    MEDIA_SONG
} MediaKind;

typedef struct MediaList {
    int count;
    char names[MEDIA_LIMIT][ESCAPE_ID_SIZE];
} MediaList;

/* The 16 hexadecimal digits of the bytes' 64-bit FNV-1a hash. */
void app_name_media(const uint8_t *bytes, size_t length, char name[ESCAPE_ID_SIZE]);

/* The same, for a file that comes in parts. */
uint64_t media_hash_start(void);
uint64_t media_hash_add(uint64_t hash, const uint8_t *bytes, size_t length);
void media_hash_name(uint64_t hash, char name[ESCAPE_ID_SIZE]);

#endif
