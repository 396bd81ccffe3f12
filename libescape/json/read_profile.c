/* The object is walked, and each value is set by its path. */
#include "json/read_profile.h"

#include <stdio.h>
#include <string.h>

enum {
    NUMBER_SIZE = 32
};

static const char *cause_of(escape_result result) {
    if (result == ESCAPE_TEXT_TOO_LONG) {
        return "is too long";
    }
    if (result == ESCAPE_DOES_NOT_FIT) {
        return "is one more than a profile holds";
    }
    return result == ESCAPE_TEXT_NOT_UTF8 ? "is not UTF-8" : "has a value that it cannot take";
}

/* Hundredths are written by hand, as printf's decimal point follows the locale. */
static const char *text_of(const cJSON *item, char number[NUMBER_SIZE]) {
    if (cJSON_IsBool(item)) {
        return cJSON_IsTrue(item) ? "true" : "false";
    }
    if (!cJSON_IsNumber(item)) {
        return cJSON_IsString(item) ? item->valuestring : "\xFF";
    }
    if (!(item->valuedouble >= 0 && item->valuedouble < 9e15)) {
        return "-";
    }
    long long hundredths = (long long)(item->valuedouble * 100 + 0.5);
    snprintf(number, NUMBER_SIZE, "%lld.%02lld", hundredths / 100, hundredths % 100);
    return number;
}

static bool is_textual(const escape_profile *profile, const char *path) {
    escape_profile_entry entry = {.size = sizeof entry};
    for (uint32_t index = 0; escape_profile_get(profile, index, &entry) == ESCAPE_OK; index++) {
        if (strcmp(entry.key, path) == 0) {
            return !entry.is_bare;
        }
    }
    return false;
}

static bool read_value(const cJSON *item, const char *path, escape_profile *profile,
                       char problem[PROFILE_PROBLEM_SIZE]) {
    char number[NUMBER_SIZE];
    escape_result result = escape_profile_set(profile, path, text_of(item, number));
    if (result == ESCAPE_NO_SUCH_NODE) {
        return true;
    }
    bool is_mistyped = cJSON_IsString(item) != 0 ? false : is_textual(profile, path);
    if (result != ESCAPE_OK || is_mistyped) {
        snprintf(problem, PROFILE_PROBLEM_SIZE, "The profile's \"%s\" %s.", path,
                 is_mistyped ? "must be text" : cause_of(result));
    }
    return result == ESCAPE_OK && !is_mistyped;
}

/* It goes no deeper than a path has room for. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool read_members(const cJSON *parent, const char *path, escape_profile *profile,
                         char problem[PROFILE_PROBLEM_SIZE]) {
    int index = 0;
    for (const cJSON *item = parent->child; item != NULL; item = item->next, index++) {
        char own[ESCAPE_PROFILE_KEY_SIZE];
        const char *dot = path[0] != '\0' ? "." : "";
        int length = cJSON_IsArray(parent)
                         ? snprintf(own, sizeof own, "%s%s%d", path, dot, index)
                         : snprintf(own, sizeof own, "%s%s%s", path, dot, item->string);
        if (length < (int)sizeof own && !cJSON_IsNull(item) &&
            (!read_value(item, own, profile, problem) ||
             !read_members(item, own, profile, problem))) {
            return false;
        }
    }
    return true;
}

bool json_read_profile(const cJSON *object, escape_profile *profile,
                       char problem[PROFILE_PROBLEM_SIZE]) {
    if (!cJSON_IsObject(object)) {
        snprintf(problem, PROFILE_PROBLEM_SIZE, "A profile is a JSON object.");
        return false;
    }
    if (json_clamped(json_member(object, "version"), 0, INT32_MAX) > ESCAPE_PROFILE_VERSION) {
        snprintf(problem, PROFILE_PROBLEM_SIZE, "The profile is from a newer version of the game.");
        return false;
    }
    escape_profile read = *profile;
    bool is_read = read_members(object, "", &read, problem);
    if (is_read) {
        *profile = read;
    }
    return is_read;
}
