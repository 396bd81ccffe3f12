/* The couple's profile, as a JSON file. */
#ifndef COMMON_PROFILE_FILE_H
#define COMMON_PROFILE_FILE_H

#include "common/json_file.h"

#include <escape/profile.h>

#define PROFILE_FILE "profile.json"

/* False if there is none: with a problem, or with "" for a file that is missing or empty. */
bool profile_load(const char *path, escape_profile *profile, char problem[FILE_PROBLEM_SIZE]);

/* A file there that cannot be read is set aside, never overwritten. */
bool profile_store(const char *path, const escape_profile *profile,
                   char problem[FILE_PROBLEM_SIZE]);

#endif
