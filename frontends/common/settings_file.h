/* The player's settings, in a JSON file that they may also edit. */
#ifndef COMMON_SETTINGS_FILE_H
#define COMMON_SETTINGS_FILE_H

#include "app/app.h"
#include "common/json_file.h"

/* Gives the defaults for what the file lacks. With a problem, it gives those that were sound. */
bool settings_load(const char *path, Settings *settings, char problem[FILE_PROBLEM_SIZE]);

/* Writes what differs between `before` and `after`, and keeps the rest of the file, which another
 * client may have changed. A file with a problem is left as it is. */
bool settings_store(const char *path, const Settings *before, const Settings *after,
                    char problem[FILE_PROBLEM_SIZE]);

#endif
