/* A JSON file as people really save it: with a byte-order mark, CRLF, or in UTF-16. */
#ifndef COMMON_JSON_FILE_H
#define COMMON_JSON_FILE_H

#include <cjson/cJSON.h>
#include <stdbool.h>

enum {
    JSON_FILE_BYTES = 64 * 1024,
    FILE_PROBLEM_SIZE = 512
};

typedef struct JsonFile {
    cJSON *object; /* empty if the file is missing or blank; null if there is a problem */
    char *text;    /* as UTF-8 */
    const char *path;
    char problem[FILE_PROBLEM_SIZE];
} JsonFile;

/* The path must last as long as the file does. Close it whether or not this succeeds. */
bool json_file_open(JsonFile *file, const char *path);
void json_file_close(JsonFile *file);

/* Sets the problem, with the line on which `key` stands, unless there is one already. The key may
 * be a path, such as "photos.2.caption". Always false. */
bool json_file_refuse(JsonFile *file, const char *key, const char *reason);

/* Refuses a file whose "version" is later than this. One with none is taken. */
bool json_file_check_version(JsonFile *file, int latest);

/* Adds a member or replaces it, and takes it over. */
void json_file_set(JsonFile *file, const char *key, cJSON *member);

bool json_file_store(JsonFile *file);

#endif
