/* A field's key is its path, so objects and arrays open and close as the paths part. */
#include "json/write_profile.h"

#include <string.h>

enum {
    DEEPEST = 4
};

typedef struct Path {
    char text[ESCAPE_PROFILE_KEY_SIZE];
    size_t starts[DEEPEST];
    int count;
} Path;

static Path split(const char *key) {
    Path path = {.count = 1};
    memcpy(path.text, key, strlen(key) + 1);
    for (size_t index = 0; key[index] != '\0' && path.count < DEEPEST; index++) {
        if (key[index] == '.') {
            path.text[index] = '\0';
            path.starts[path.count++] = index + 1;
        }
    }
    return path;
}

static const char *step_of(const Path *path, int depth) {
    return path->text + path->starts[depth];
}

static bool is_index(const Path *path, int depth) {
    return step_of(path, depth)[0] >= '0' && step_of(path, depth)[0] <= '9';
}

static void close_to(JsonWriter *writer, const Path *path, int shared) {
    for (int depth = path->count - 1; depth > shared; depth--) {
        (is_index(path, depth) ? json_end_array : json_end_object)(writer);
    }
}

void json_write_profile(JsonWriter *writer, const escape_profile *profile) {
    Path last = split("version");
    escape_profile_entry entry = {.size = sizeof entry};
    json_begin_object(writer);
    json_integer_field(writer, "version", ESCAPE_PROFILE_VERSION);
    for (uint32_t index = 0; escape_profile_get(profile, index, &entry) == ESCAPE_OK; index++) {
        if (entry.is_empty) {
            continue;
        }
        Path path = split(entry.key);
        int shared = 0;
        while (shared + 1 < path.count && shared + 1 < last.count &&
               strcmp(step_of(&path, shared), step_of(&last, shared)) == 0) {
            shared++;
        }
        close_to(writer, &last, shared);
        for (int depth = shared; depth < path.count; depth++) {
            if (!is_index(&path, depth)) {
                json_key(writer, step_of(&path, depth));
            }
            if (depth + 1 < path.count) {
                (is_index(&path, depth + 1) ? json_begin_array : json_begin_object)(writer);
            }
        }
        (entry.is_bare ? json_bare : json_string)(writer, entry.text);
        last = path;
    }
    close_to(writer, &last, 0);
    json_end_object(writer);
}
