/* Reading and writing the file of counts. */
#include "common/counts_file.h"

#include "common/files.h"
#include "common/json_file.h"
#include "core/basics.h"
#include "json/reader.h"

#include <unistd.h>

enum {
    COUNTS_VERSION = 1
};

static const char FILE_NAME[] = "analytics.json";
static const char TOTALS_KEY[] = "totals";
static const char UNSENT_KEY[] = "unsent";

static Counts read_counts(const JsonFile *file, const char *key) {
    Counts counts;
    for (int kind = 0; kind < COUNT_KIND_COUNT; kind++) {
        const cJSON *number = json_member(json_member(file->object, key), COUNT_KEYS[kind]);
        counts.numbers[kind] = (uint32_t)json_clamped(number, 0, INT32_MAX);
    }
    return counts;
}

cJSON *counts_as_json(const Counts *counts) {
    cJSON *object = cJSON_CreateObject();
    for (int kind = 0; kind < COUNT_KIND_COUNT; kind++) {
        cJSON_AddNumberToObject(object, COUNT_KEYS[kind], counts->numbers[kind]);
    }
    return object;
}

static void shift(JsonFile *file, const char *key, const Counts *change, int64_t sign) {
    Counts counts = read_counts(file, key);
    for (int kind = 0; kind < COUNT_KIND_COUNT; kind++) {
        counts.numbers[kind] =
            (uint32_t)clamp(counts.numbers[kind] + sign * change->numbers[kind], 0, INT32_MAX);
    }
    json_file_set(file, key, counts_as_json(&counts));
}

static bool open_file(JsonFile *file, const Path *path) {
    return json_file_open(file, path->text) && json_file_check_version(file, COUNTS_VERSION);
}

static void update(const Counts *counts, bool are_sent) {
    Path path = files_data_path(FILE_NAME);
    int lock = files_lock_folder_of(path.text);
    JsonFile file;
    if (open_file(&file, &path)) {
        json_file_set(&file, "version", cJSON_CreateNumber(COUNTS_VERSION));
        shift(&file, TOTALS_KEY, counts, are_sent ? 0 : 1);
        shift(&file, UNSENT_KEY, counts, are_sent ? -1 : 1);
        json_file_store(&file);
    }
    json_file_close(&file);
    if (lock >= 0) {
        close(lock);
    }
}

void counts_file_add(const Counts *counts) {
    update(counts, false);
}

void counts_file_note_sent(const Counts *counts) {
    update(counts, true);
}

Counts counts_file_unsent(void) {
    Path path = files_data_path(FILE_NAME);
    JsonFile file;
    Counts counts = open_file(&file, &path) ? read_counts(&file, UNSENT_KEY) : (Counts){{0}};
    json_file_close(&file);
    return counts;
}

void counts_file_remove(void) {
    Path path = files_data_path(FILE_NAME);
    unlink(path.text);
}
