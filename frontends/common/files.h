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

/* Replaces a file in one step, so that a crash or a full disk leaves the old or the new. Makes
 * its folder, and follows a link. Only the owner can read it. False, with errno set, if it fails.
 */
bool files_write(const char *path, const void *bytes, size_t length);

/* From now on, this process's files_write fails with EDQUOT where the game's two folders would
 * together hold more than this. */
void files_set_quota(size_t bytes);

/* Whether that leaves room for a file of this length, in place of any at `path`. If not, it
 * sets errno. */
bool files_have_room(const char *path, size_t length);

/* Why a write failed with this errno, in a player's words, to follow a colon. */
const char *files_explain_write(int error);

/* Keeps other clients from the folder that a file is in, which it makes, until the descriptor is
 * closed. Gives -1 where that cannot be done. */
int files_lock_folder_of(const char *file);

/* Moves a file that cannot be read out of the way of a new one, to NAME.kept-N. */
bool files_set_aside(const char *path);

#endif
