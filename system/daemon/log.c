/* Writes the log's lines, and holds back their repeats. */
#include "daemon/log.h"

#include "json/writer.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <time.h>

enum {
    MOST_EVENTS = 48,
    LINE_SIZE = 4096,
    TEXT_SIZE = 160, /* so that a line fits even if every byte of it has to be escaped */
    TIME_SIZE = 48
};

typedef struct Repeats {
    const char *event;
    const char *kind;
    LogLevel level;
    int64_t count;
} Repeats;

static const char *const LEVEL_NAMES[LOG_LEVEL_COUNT] = {"error", "warning", "info", "debug"};

static LogLevel last_level = LOG_LEVEL_WARNING;
static Repeats repeats[MOST_EVENTS];

bool log_read_level(const char *name, LogLevel *level) {
    name = strcasecmp(name, "warn") == 0 ? LEVEL_NAMES[LOG_LEVEL_WARNING] : name;
    for (int index = 0; index < LOG_LEVEL_COUNT; index++) {
        if (strcasecmp(name, LEVEL_NAMES[index]) == 0) {
            *level = (LogLevel)index;
            return true;
        }
    }
    return false;
}

void log_set_level(LogLevel level) {
    last_level = level;
}

static void write_time(char text[TIME_SIZE]) {
    struct timespec now = {0};
    struct tm parts = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    gmtime_r(&now.tv_sec, &parts);
    size_t length = strftime(text, TIME_SIZE, "%Y-%m-%dT%H:%M:%S", &parts);
    snprintf(text + length, TIME_SIZE - length, ".%03dZ", (int)(now.tv_nsec / 1000000));
}

/* Cut to fit, and in ASCII, so that no line can be other than valid JSON. */
static void write_text_field(JsonWriter *writer, const LogField *field) {
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%s", field->text);
    for (char *letter = text; *letter != '\0'; letter++) {
        if ((unsigned char)*letter > '~') {
            *letter = '?';
        }
    }
    json_string_field(writer, field->key, text);
}

static void print(const LogLine *line) {
    char time[TIME_SIZE];
    char text[LINE_SIZE];
    write_time(time);
    JsonWriter writer = json_writer(text, sizeof text - 1);
    json_begin_object(&writer);
    json_string_field(&writer, "time", time);
    json_string_field(&writer, "level", LEVEL_NAMES[line->level]);
    json_string_field(&writer, "event", line->event);
    json_optional_string(&writer, "kind", line->kind != NULL ? line->kind : "");
    for (int index = 0; index < LOG_FIELDS && line->fields[index].key != NULL; index++) {
        const LogField *field = &line->fields[index];
        if (field->text != NULL) {
            write_text_field(&writer, field);
        } else {
            json_integer_field(&writer, field->key, field->number);
        }
    }
    json_end_object(&writer);
    size_t length = json_finish(&writer);
    text[length] = '\n';
    fwrite(text, 1, length + 1, stderr);
}

/* Any events past the table's size share its last place. */
static Repeats *repeats_of(const LogLine *line) {
    Repeats *found = repeats;
    while (found < &repeats[MOST_EVENTS - 1] && found->event != NULL &&
           (strcmp(found->event, line->event) != 0 || found->kind != line->kind)) {
        found++;
    }
    found->event = line->event;
    found->kind = line->kind;
    found->level = line->level;
    return found;
}

void log_write(const LogLine *line) {
    if (line->level <= last_level &&
        (line->level == LOG_LEVEL_DEBUG || ++repeats_of(line)->count <= LOG_REPEATS)) {
        print(line);
    }
}

void log_problem(const char *event, const char *problem) {
    log_write(&(LogLine){LOG_LEVEL_ERROR, event, .fields = {{"problem", .text = problem}}});
}

void log_end_period(void) {
    for (const Repeats *each = repeats; each < repeats + MOST_EVENTS; each++) {
        if (each->count > LOG_REPEATS) {
            print(&(LogLine){
                each->level,
                "left_out",
                {{"of", .text = each->event}, {"count", .number = each->count - LOG_REPEATS}},
                each->kind});
        }
    }
    log_forget_repeats();
}

void log_forget_repeats(void) {
    memset(repeats, 0, sizeof repeats);
}
