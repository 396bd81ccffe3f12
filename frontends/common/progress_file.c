/* Reading and writing the list of finished rooms. */
#include "common/progress_file.h"

#include "app/app.h"
#include "common/files.h"
#include "core/basics.h"

#include <string.h>
#include <unistd.h>

enum {
    PROGRESS_VERSION = 1
};

static const char FILE_NAME[] = "progress.json";
static const char ROOMS_KEY[] = "finished_rooms";

static bool is_room_number(const cJSON *item) {
    return cJSON_IsNumber(item) && item->valuedouble == item->valueint && item->valueint >= 1 &&
           item->valueint <= LAST_ROOM_NUMBER;
}

static uint32_t read_rooms(JsonFile *file, const char *path) {
    static const char ADVICE[] = "this should be a list of room numbers, such as [1, 2].";
    if (!json_file_open(file, path) || !json_file_check_version(file, PROGRESS_VERSION)) {
        return 0;
    }
    const cJSON *list = cJSON_GetObjectItem(file->object, ROOMS_KEY);
    if (list != NULL && !cJSON_IsNull(list) && !cJSON_IsArray(list)) {
        json_file_refuse(file, ROOMS_KEY, ADVICE);
        return 0;
    }
    uint32_t rooms = 0;
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, list) {
        if (is_room_number(item)) {
            rooms |= 1U << item->valueint;
        } else {
            json_file_refuse(file, ROOMS_KEY, ADVICE);
        }
    }
    return rooms;
}

uint32_t progress_load(char problem[FILE_PROBLEM_SIZE]) {
    Path path = files_data_path(FILE_NAME);
    JsonFile file;
    uint32_t rooms = read_rooms(&file, path.text);
    memcpy(problem, file.problem, sizeof file.problem);
    json_file_close(&file);
    return rooms;
}

static cJSON *list_rooms(uint32_t rooms) {
    int numbers[LAST_ROOM_NUMBER];
    int count = 0;
    for (int room = 1; room <= LAST_ROOM_NUMBER; room++) {
        if (has_bit(rooms, room)) {
            numbers[count++] = room;
        }
    }
    return cJSON_CreateIntArray(numbers, count);
}

bool progress_store(uint32_t rooms, char problem[FILE_PROBLEM_SIZE]) {
    Path path = files_data_path(FILE_NAME);
    int lock = files_lock_folder_of(path.text);
    JsonFile file;
    rooms |= read_rooms(&file, path.text);
    bool is_stored = file.problem[0] == '\0';
    if (is_stored) {
        json_file_set(&file, "version", cJSON_CreateNumber(PROGRESS_VERSION));
        json_file_set(&file, ROOMS_KEY, list_rooms(rooms));
        is_stored = json_file_store(&file);
    }
    memcpy(problem, file.problem, sizeof file.problem);
    json_file_close(&file);
    if (lock >= 0) {
        close(lock);
    }
    return is_stored;
}
