/* The settings' keys and values. */
#include "common/settings_file.h"

#include "common/invitation.h"
#include "json/terms.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    SETTINGS_VERSION = 1
};

/* Null for a key that is missing or null. */
static const cJSON *member_of(const JsonFile *file, const char *key) {
    const cJSON *member = cJSON_GetObjectItem(file->object, key);
    return cJSON_IsNull(member) ? NULL : member;
}

static bool read_version(JsonFile *file) {
    const cJSON *version = member_of(file, "version");
    if (version != NULL && !cJSON_IsNumber(version)) {
        return json_file_refuse(file, "version", "the version should be a number.");
    }
    if (version != NULL && version->valuedouble > SETTINGS_VERSION) {
        return json_file_refuse(file, "version", "it is for a newer EscapeTogether.");
    }
    return true;
}

static bool read_name(JsonFile *file, Settings *settings) {
    const cJSON *name = member_of(file, "name");
    if (name == NULL) {
        return true;
    }
    if (!cJSON_IsString(name)) {
        return json_file_refuse(file, "name", "the name should be in quotes.");
    }
    escape_result result =
        escape_clean_text(name->valuestring, settings->name, sizeof settings->name);
    return result == ESCAPE_OK || result == ESCAPE_TEXT_EMPTY ||
           json_file_refuse(file, "name", escape_result_message(result));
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

static bool read_assists(JsonFile *file, Settings *settings) {
    const cJSON *assists = member_of(file, "hint_preference");
    char word[ESCAPE_ID_SIZE] = "";
    escape_clean_text(cJSON_GetStringValue(assists), word, sizeof word);
    for (uint32_t index = 0; index <= ESCAPE_ASSISTS_NEVER; index++) {
        if (strcasecmp(word, HINT_PREFERENCES[index]) == 0) {
            settings->assists = index;
            return true;
        }
    }
    return assists == NULL ||
           json_file_refuse(file, "hint_preference",
                            "this should be \"when_stuck\", \"early\" or \"never\".");
}

static bool read_flag(JsonFile *file, Comfort comfort, Settings *settings) {
    const char *key = COMFORTS[comfort].key;
    const cJSON *member = member_of(file, key);
    settings->comforts[comfort] = cJSON_IsTrue(member) ? 1 : 0;
    return member == NULL || cJSON_IsBool(member) ||
           json_file_refuse(file, key, "this should be true or false, with no quotes.");
}

static void set_flag(JsonFile *file, Comfort comfort, const Settings *settings) {
    json_file_set(file, COMFORTS[comfort].key, cJSON_CreateBool(settings->comforts[comfort]));
}

static bool read_settings(JsonFile *file, const char *path, Settings *settings) {
    *settings = app_usual_settings();
    return json_file_open(file, path) && read_version(file) && read_name(file, settings) &&
           read_server(file, settings) && read_assists(file, settings) &&
           read_flag(file, COMFORT_CAPTIONS, settings) &&
           read_flag(file, COMFORT_LESS_MOTION, settings);
}

bool settings_load(const char *path, Settings *settings, char problem[FILE_PROBLEM_SIZE]) {
    JsonFile file;
    bool is_read = read_settings(&file, path, settings);
    memcpy(problem, file.problem, sizeof file.problem);
    json_file_close(&file);
    return is_read;
}

bool settings_store(const char *path, const Settings *settings, char problem[FILE_PROBLEM_SIZE]) {
    JsonFile file;
    Settings before;
    bool is_stored = read_settings(&file, path, &before);
    if (is_stored) {
        json_file_set(&file, "version", cJSON_CreateNumber(SETTINGS_VERSION));
        json_file_set(&file, "name", cJSON_CreateString(settings->name));
        json_file_set(&file, "server", cJSON_CreateString(settings->server));
        json_file_set(&file, "hint_preference",
                      cJSON_CreateString(HINT_PREFERENCES[settings->assists]));
        set_flag(&file, COMFORT_CAPTIONS, settings);
        set_flag(&file, COMFORT_LESS_MOTION, settings);
        is_stored = json_file_store(&file);
    }
    memcpy(problem, file.problem, sizeof file.problem);
    json_file_close(&file);
    return is_stored;
}
