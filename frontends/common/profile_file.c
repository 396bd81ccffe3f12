/* Reading and writing the profile's file. */
#include "common/profile_file.h"

#include "json/read_profile.h"

#include <string.h>

bool profile_load(const char *path, escape_profile *profile, char problem[FILE_PROBLEM_SIZE]) {
    JsonFile file;
    escape_profile_begin(profile);
    bool is_read =
        json_file_open(&file, path) && json_read_profile(file.object, profile, file.problem);
    memcpy(problem, file.problem, sizeof file.problem);
    json_file_close(&file);
    return is_read;
}
