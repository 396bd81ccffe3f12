/* The player's own files: where they live, and reading and writing them whole. */
#ifndef COMMON_FILES_H
#define COMMON_FILES_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct Path {
    char text[PATH_MAX];
} Path;

/* Paths inside the game's XDG folders. `name` may be "" for the folder itself. */
Path files_data_path(const char *name);
Path files_settings_path(const char *name);

/* Gives the bytes, terminated, for the caller to free. Otherwise null, with errno set: EFBIG if
 * there are more than `limit`. */
char *files_read(const char *path, size_t limit, size_t *length);

/* Makes the folders that a file would be in. */
void files_make_folders_for(const char *file);

/* Replaces a file in one step, so that a crash leaves the old or the new. Makes its folder. Only
 * the owner can read it. False, with errno set, if it fails. */
bool files_write(const char *path, const void *bytes, size_t length);

/* Moves a file that cannot be read out of the way of a new one, to NAME.kept-N. */
bool files_set_aside(const char *path);

#endif
