/* The pair's own photos and song, in a folder beside the saves. Each is named after its bytes. */
#ifndef COMMON_MEDIA_FILES_H
#define COMMON_MEDIA_FILES_H

#include "app/media.h"
#include "common/files.h"
#include "common/photo.h"

#define MEDIA_FOLDER "media"

/* Whether it is one that app_name_media could give. No other is ever made into a path or a URL. */
bool media_is_name(const char *name);

/* MEDIA_NONE if there is no such file. */
MediaKind media_find(const char *name, Path *path);

/* The bytes for the caller to free, or null. */
uint8_t *media_read(const char *name, size_t *length);

/* Prepares a player's file, keeps the copy and names it; or says why not, in a sentence. */
bool media_take(MediaKind kind, const char *path, char name[ESCAPE_ID_SIZE],
                char problem[PHOTO_PROBLEM_SIZE]);

/* Keeps a file that is prepared already. False, with errno set. */
bool media_keep(const char *name, const uint8_t *bytes, size_t length);

/* False, with errno set, if one is still there. */
bool media_remove(const char *name);

/* Removes each that is more than two days old, unless it is wanted. */
void media_thin(bool (*is_wanted)(void *context, const char *name), void *context);

#endif
