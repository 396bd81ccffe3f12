/* Each line is one write, so that those of several processes are never mixed. */
#include "ssh/log.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>

enum {
    LINE_SIZE = 512,
    MILLISECOND_NS = 1000 * 1000
};

__attribute__((format(printf, 2, 3))) static void append(char *line, const char *format, ...) {
    size_t length = strlen(line);
    va_list values;
    va_start(values, format);
    vsnprintf(line + length, LINE_SIZE - length, format, values);
    va_end(values);
}

void log_write(LogEntry entry) {
    static const char *const LEVELS[] = {"info", "warning", "error"};
    struct timespec now;
    struct tm date;
    char line[LINE_SIZE];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(line, sizeof line, "{\"time\":\"%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &date));
    append(line, ".%03ldZ\",\"level\":\"%s\",\"event\":\"%s\"", now.tv_nsec / MILLISECOND_NS,
           LEVELS[entry.level], entry.event);
    if (entry.visit != 0) {
        append(line, ",\"visit\":%lld", (long long)entry.visit);
    }
    if (entry.reason != NULL) {
        append(line, ",\"reason\":\"%s\"", entry.reason);
    }
    if (entry.error != 0) {
        append(line, ",\"error\":\"%s\"", strerror(entry.error));
    }
    if (entry.measure != NULL) {
        append(line, ",\"%s\":%lld", entry.measure, (long long)entry.amount);
    }
    append(line, "}\n");
    fputs(line, stderr);
}

void log_ending(const char *event, int64_t visit, int status) {
    bool is_killed = WIFSIGNALED(status);
    log_write((LogEntry){LEVEL_ERROR, event, visit, .measure = is_killed ? "signal" : "status",
                         .amount = is_killed ? WTERMSIG(status) : WEXITSTATUS(status)});
}
