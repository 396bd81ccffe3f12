/* The settings' keys and values. */
#include "common/settings_file.h"

#include "common/files.h"
#include "common/invitation.h"
#include "json/terms.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum {
    SETTINGS_VERSION = 1,
    REASON_SIZE = 128
};

static const char NOT_A_FLAG[] = "this should be true or false, with no quotes.";
static const char *const TEXT_SIZES[] = {"small", "medium", "large", NULL};

/* Null for a key that is missing or null. */
static const cJSON *member_of(const JsonFile *file, const char *key) {
    const cJSON *member = cJSON_GetObjectItem(file->object, key);
    return cJSON_IsNull(member) ? NULL : member;
}

static bool read_name(JsonFile *file, const char *key, char kept[ESCAPE_NAME_BYTES + 1]) {
    const cJSON *name = member_of(file, key);
    if (name == NULL) {
        return true;
    }
    if (!cJSON_IsString(name)) {
        return json_file_refuse(file, key, "the name should be in quotes.");
    }
    escape_result result = escape_clean_text(name->valuestring, kept, ESCAPE_NAME_BYTES + 1);
    return result == ESCAPE_OK || result == ESCAPE_TEXT_EMPTY ||
           json_file_refuse(file, key, escape_result_message(result));
}

static bool read_server(JsonFile *file, Settings *settings) {
    const cJSON *server = member_of(file, "server");
    if (server == NULL || (cJSON_IsString(server) && server->valuestring[0] == '\0')) {
        return true;
    }
    char address[SERVER_URL_SIZE];
    const char *problem = cJSON_IsString(server)
                              ? invitation_read_server(server->valuestring, address)
                              : "the server's address should be in quotes.";
    if (problem != NULL) {
        return json_file_refuse(file, "server", problem);
    }
    snprintf(settings->server, sizeof settings->server, "%s", address);
    return true;
}

/* Its place in a list that ends with null, or -1. */
static int find_word(const cJSON *member, const char *const *words) {
    char word[ESCAPE_ID_SIZE] = "";
    escape_clean_text(cJSON_GetStringValue(member), word, sizeof word);
    for (int index = 0; words[index] != NULL; index++) {
        if (strcasecmp(word, words[index]) == 0) {
            return index;
        }
    }
    return -1;
}

static bool read_assists(JsonFile *file, Settings *settings) {
    const cJSON *assists = member_of(file, "hint_preference");
    int index = find_word(assists, HINT_PREFERENCES);
    if (index >= 0) {
        settings->assists = (uint32_t)index;
    }
    return index >= 0 || assists == NULL ||
           json_file_refuse(file, "hint_preference",
                            "this should be \"when_stuck\", \"early\" or \"never\".");
}

static bool read_analytics(JsonFile *file, Settings *settings) {
    const cJSON *analytics = member_of(file, "analytics");
    settings->shares_counts = cJSON_IsTrue(analytics);
    return analytics == NULL || cJSON_IsBool(analytics) ||
           json_file_refuse(file, "analytics", NOT_A_FLAG);
}

/* Gives its value; or else -1, with the reason. */
static int comfort_value(const ComfortInfo *comfort, const cJSON *member,
                         char reason[REASON_SIZE]) {
    if (comfort->role == ESCAPE_ROLE_TOGGLE) {
        snprintf(reason, REASON_SIZE, "%s", NOT_A_FLAG);
        return cJSON_IsBool(member) ? cJSON_IsTrue(member) : -1;
    }
    if (comfort->role == ESCAPE_ROLE_CHOICE) {
        snprintf(reason, REASON_SIZE, "this should be \"small\", \"medium\" or \"large\".");
        return find_word(member, TEXT_SIZES);
    }
    snprintf(reason, REASON_SIZE, "this should be a whole number from 0 to %d, with no quotes.",
             comfort->maximum);
    bool is_whole = cJSON_IsNumber(member) && member->valuedouble == member->valueint;
    return is_whole && member->valueint <= comfort->maximum ? member->valueint : -1;
}

static bool read_comfort(JsonFile *file, int index, Settings *settings) {
    const ComfortInfo *comfort = &COMFORTS[index];
    const cJSON *member = member_of(file, comfort->key);
    if (member == NULL) {
        return true;
    }
    char reason[REASON_SIZE];
    int value = comfort_value(comfort, member, reason);
    if (value < 0) {
        return json_file_refuse(file, comfort->key, reason);
    }
    settings->comforts[index] = (uint8_t)value;
    return true;
}

/* One mistake does not cost the player the rest, which may be what lets them read about it. */
static bool read_settings(JsonFile *file, const char *path, Settings *settings) {
    *settings = app_usual_settings();
    if (!json_file_open(file, path) || !json_file_check_version(file, SETTINGS_VERSION)) {
        return false;
    }
    read_name(file, "name", settings->name);
    read_name(file, "partner", settings->partner);
    read_server(file, settings);
    read_assists(file, settings);
    read_analytics(file, settings);
    for (int index = 0; index < COMFORT_COUNT; index++) {
        read_comfort(file, index, settings);
    }
    return file->problem[0] == '\0';
}

bool settings_load(const char *path, Settings *settings, char problem[FILE_PROBLEM_SIZE]) {
    JsonFile file;
    bool is_read = read_settings(&file, path, settings);
    memcpy(problem, file.problem, sizeof file.problem);
    json_file_close(&file);
    return is_read;
}

static void take_changes(Settings *stored, const Settings *before, const Settings *after) {
    if (strcmp(before->name, after->name) != 0) {
        memcpy(stored->name, after->name, sizeof stored->name);
    }
    if (strcmp(before->partner, after->partner) != 0) {
        memcpy(stored->partner, after->partner, sizeof stored->partner);
    }
    if (strcmp(before->server, after->server) != 0) {
        memcpy(stored->server, after->server, sizeof stored->server);
    }
    if (before->assists != after->assists) {
        stored->assists = after->assists;
    }
    if (before->shares_counts != after->shares_counts) {
        stored->shares_counts = after->shares_counts;
    }
    for (int index = 0; index < COMFORT_COUNT; index++) {
        if (before->comforts[index] != after->comforts[index]) {
            stored->comforts[index] = after->comforts[index];
        }
    }
}

static cJSON *comfort_member(const ComfortInfo *comfort, uint8_t value) {
    if (comfort->role == ESCAPE_ROLE_TOGGLE) {
        return cJSON_CreateBool(value);
    }
    return comfort->role == ESCAPE_ROLE_CHOICE ? cJSON_CreateString(TEXT_SIZES[value])
                                               : cJSON_CreateNumber(value);
}

static void set_members(JsonFile *file, const Settings *settings) {
    json_file_set(file, "version", cJSON_CreateNumber(SETTINGS_VERSION));
    json_file_set(file, "name", cJSON_CreateString(settings->name));
    json_file_set(file, "partner", cJSON_CreateString(settings->partner));
    json_file_set(file, "server", cJSON_CreateString(settings->server));
    json_file_set(file, "hint_preference", cJSON_CreateString(HINT_PREFERENCES[settings->assists]));
    json_file_set(file, "analytics", cJSON_CreateBool(settings->shares_counts));
    for (int index = 0; index < COMFORT_COUNT; index++) {
        const ComfortInfo *comfort = &COMFORTS[index];
        json_file_set(file, comfort->key, comfort_member(comfort, settings->comforts[index]));
    }
}

bool settings_store(const char *path, const Settings *before, const Settings *after,
                    char problem[FILE_PROBLEM_SIZE]) {
    int lock = files_lock_folder_of(path);
    JsonFile file;
    Settings stored;
    bool is_stored = read_settings(&file, path, &stored);
    if (is_stored) {
        take_changes(&stored, before, after);
        set_members(&file, &stored);
        is_stored = json_file_store(&file);
    }
    memcpy(problem, file.problem, sizeof file.problem);
    json_file_close(&file);
    if (lock >= 0) {
        close(lock);
    }
    return is_stored;
}
