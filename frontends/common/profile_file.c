/* Reading and writing the profile's file. */
#include "common/profile_file.h"

#include "common/files.h"
#include "json/read_profile.h"
#include "json/write_profile.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool read_profile(JsonFile *file, const char *path, escape_profile *profile) {
    char reason[PROFILE_PROBLEM_SIZE];
    if (!json_file_open(file, path) || !json_file_check_version(file, ESCAPE_PROFILE_VERSION)) {
        return false;
    }
    if (json_read_profile(file->object, profile, reason)) {
        return file->object->child != NULL;
    }
    /* The reason quotes the key. */
    char key[ESCAPE_PROFILE_KEY_SIZE] = "";
    sscanf(reason, "%*[^\"]\"%63[^\"]", key);
    return json_file_refuse(file, key, reason);
}

bool profile_load(const char *path, escape_profile *profile, char problem[FILE_PROBLEM_SIZE]) {
    JsonFile file;
    *profile = escape_new_profile();
    bool is_read = read_profile(&file, path, profile);
    memcpy(problem, file.problem, sizeof file.problem);
    json_file_close(&file);
    return is_read;
}

/* As cJSON's, which it can lay out for a person to read. Null when memory runs out. */
static cJSON *object_of(const escape_profile *profile) {
    char *text = malloc(JSON_FILE_BYTES);
    if (text == NULL) {
        return NULL;
    }
    JsonWriter writer = json_writer(text, JSON_FILE_BYTES);
    json_write_profile(&writer, profile);
    json_finish(&writer);
    cJSON *object = cJSON_Parse(text);
    free(text);
    return object;
}

bool profile_store(const char *path, const escape_profile *profile,
                   char problem[FILE_PROBLEM_SIZE]) {
    escape_profile old;
    if (!profile_load(path, &old, problem) && problem[0] != '\0' && !files_set_aside(path)) {
        return false;
    }
    JsonFile file = {.path = path, .object = object_of(profile)};
    bool is_stored = json_file_store(&file);
    memcpy(problem, file.problem, sizeof file.problem);
    json_file_close(&file);
    return is_stored;
}
