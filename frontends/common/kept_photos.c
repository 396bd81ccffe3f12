/* One PNG to a photo, in a folder beside the progress. */
#include "common/kept_photos.h"

#include <dirent.h>
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    HASH_DIGITS = 16,
    NAME_LENGTH = sizeof PHOTO_PREFIX - 1 + HASH_DIGITS
};

static const char FOLDER[] = "photos";
static const char ENDING[] = ".png";

Path kept_photo_path(const char *name) {
    char file[2 * ESCAPE_ID_SIZE];
    snprintf(file, sizeof file, "%s/%.*s%s", FOLDER, NAME_LENGTH, name, ENDING);
    return files_data_path(file);
}

bool kept_photos_add(const Bitmap *photo, char name[ESCAPE_ID_SIZE]) {
    GChecksum *hash = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(hash, (const guchar *)&photo->width, sizeof photo->width);
    g_checksum_update(hash, (const guchar *)photo->pixels,
                      (gssize)sizeof *photo->pixels * photo->width * photo->height);
    snprintf(name, ESCAPE_ID_SIZE, "%s%.*s", PHOTO_PREFIX, HASH_DIGITS,
             g_checksum_get_string(hash));
    g_checksum_free(hash);
    Path path = kept_photo_path(name);
    return bitmap_write_png(photo, path.text);
}

static int is_kept_photo(const struct dirent *entry) {
    return strlen(entry->d_name) == NAME_LENGTH + strlen(ENDING) &&
           g_str_has_prefix(entry->d_name, PHOTO_PREFIX) && g_str_has_suffix(entry->d_name, ENDING);
}

static double written_at(const struct dirent *entry) {
    struct stat status = {0};
    Path path = kept_photo_path(entry->d_name);
    stat(path.text, &status);
    return (double)status.st_mtim.tv_sec + (double)status.st_mtim.tv_nsec / 1e9;
}

static int newest_first(const struct dirent **first, const struct dirent **second) {
    double difference = written_at(*second) - written_at(*first);
    return (difference > 0) - (difference < 0);
}

void kept_photos_thin(const uint8_t *save, size_t length) {
    struct dirent **entries = NULL;
    Path folder = files_data_path(FOLDER);
    int count = scandir(folder.text, &entries, is_kept_photo, newest_first);
    for (int index = 0; index < count; index++) {
        const char *name = entries[index]->d_name;
        if (index >= KEPT_PHOTO_COUNT && memmem(save, length, name, NAME_LENGTH) == NULL) {
            Path path = kept_photo_path(name);
            unlink(path.text);
        }
        free(entries[index]);
    }
    free(entries);
}
