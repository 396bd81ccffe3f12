/* The couple's profile, as a JSON file. */
#ifndef COMMON_PROFILE_FILE_H
#define COMMON_PROFILE_FILE_H

#include "common/json_file.h"

#include <escape/profile.h>

/* A missing file gives an empty profile. */
bool profile_load(const char *path, escape_profile *profile, char problem[FILE_PROBLEM_SIZE]);

#endif
