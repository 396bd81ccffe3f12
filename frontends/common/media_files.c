/* Preparing, keeping and removing the pair's own files. */
#include "common/media_files.h"

#include "common/song.h"

#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    BEST_QUALITY = 88,
    WORST_QUALITY = 52,
    QUALITY_STEP = 12,
    SHRINK_PERCENT = 75,
    RESERVED_BYTES = 512 * 1024, /* of a quota, for saves, so that no partner can crowd them out */
    UNWANTED_SECONDS = 2 * 24 * 60 * 60 /* so that a seat which is kept still has its pictures */
};

bool media_is_name(const char *name) {
    return strspn(name, "0123456789abcdef") == MEDIA_NAME_DIGITS && name[MEDIA_NAME_DIGITS] == '\0';
}

static Path path_of(const char *name, MediaKind kind) {
    char file[2 * ESCAPE_ID_SIZE];
    snprintf(file, sizeof file, MEDIA_FOLDER "/%s.%s", name, kind == MEDIA_SONG ? "mp3" : "jpg");
    return files_data_path(file);
}

MediaKind media_find(const char *name, Path *path) {
    for (MediaKind kind = MEDIA_PICTURE; kind <= MEDIA_SONG && media_is_name(name); kind++) {
        *path = path_of(name, kind);
        if (g_file_test(path->text, G_FILE_TEST_IS_REGULAR)) {
            return kind;
        }
    }
    return MEDIA_NONE;
}

uint8_t *media_read(const char *name, size_t *length) {
    Path path;
    return media_find(name, &path) != MEDIA_NONE
               ? (uint8_t *)files_read(path.text, MEDIA_SONG_BYTES, length)
               : NULL;
}

bool media_keep(const char *name, const uint8_t *bytes, size_t length) {
    bool is_jpeg = length >= 2 && memcmp(bytes, "\xFF\xD8", 2) == 0;
    Path path = path_of(name, is_jpeg ? MEDIA_PICTURE : MEDIA_SONG);
    return files_have_room(path.text, length + RESERVED_BYTES) &&
           files_write(path.text, bytes, length);
}

bool media_remove(const char *name) {
    Path path;
    return media_find(name, &path) == MEDIA_NONE || unlink(path.text) == 0;
}

/* ---- Taking a player's file ------------------------------------------------------------- */

/* Quality is given up first, and then size. */
static uint8_t *encode_to_fit(Bitmap *photo, size_t *length) {
    while (photo->pixels != NULL) {
        for (int quality = BEST_QUALITY; quality >= WORST_QUALITY; quality -= QUALITY_STEP) {
            uint8_t *bytes = photo_encode_jpeg(photo, quality, length);
            if (bytes == NULL || *length <= MEDIA_PICTURE_BYTES) {
                return bytes;
            }
            free(bytes);
        }
        Bitmap smaller = bitmap_squeeze(photo, MAX(photo->width * SHRINK_PERCENT / 100, 1),
                                        MAX(photo->height * SHRINK_PERCENT / 100, 1));
        free(photo->pixels);
        *photo = smaller;
    }
    return NULL;
}

static uint8_t *prepare_picture(const char *path, size_t *length, char *problem) {
    Bitmap photo = photo_read_within(path, MEDIA_PICTURE_SIDE, problem);
    uint8_t *bytes = encode_to_fit(&photo, length);
    if (bytes == NULL && problem[0] == '\0') {
        snprintf(problem, PHOTO_PROBLEM_SIZE, "%s.", strerror(ENOMEM));
    }
    free(photo.pixels);
    return bytes;
}

bool media_take(MediaKind kind, const char *path, char name[ESCAPE_ID_SIZE],
                char problem[PHOTO_PROBLEM_SIZE]) {
    size_t length = 0;
    uint8_t *bytes = (kind == MEDIA_SONG ? song_read : prepare_picture)(path, &length, problem);
    if (bytes == NULL) {
        return false;
    }
    app_name_media(bytes, length, name);
    bool is_kept = media_keep(name, bytes, length);
    if (!is_kept) {
        snprintf(problem, PHOTO_PROBLEM_SIZE, "A copy could not be kept: %s.",
                 files_explain_write(errno));
    }
    free(bytes);
    return is_kept;
}

/* ---- Thinning --------------------------------------------------------------------------- */

static bool is_old(const char *name) {
    Path path;
    struct stat status;
    return media_find(name, &path) != MEDIA_NONE && stat(path.text, &status) == 0 &&
           time(NULL) - status.st_mtime > UNWANTED_SECONDS;
}

void media_thin(bool (*is_wanted)(void *context, const char *name), void *context) {
    Path folder = files_data_path(MEDIA_FOLDER);
    GDir *listing = g_dir_open(folder.text, 0, NULL);
    const char *file = NULL;
    while (listing != NULL && (file = g_dir_read_name(listing)) != NULL) {
        char name[MEDIA_NAME_DIGITS + 1];
        g_strlcpy(name, file, sizeof name);
        if (is_old(name) && !is_wanted(context, name)) {
            media_remove(name);
        }
    }
    g_clear_pointer(&listing, g_dir_close);
}
