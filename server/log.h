/* The log of a running server: one JSON object a line, on standard error.
 *
 * Give it nothing that a player typed, and no token, address or room code. It is for the loop's
 * thread alone. docs/server.md lists the events.
 */
#ifndef SERVER_LOG_H
#define SERVER_LOG_H

#include <stdbool.h>
#include <stdint.h>

typedef enum LogLevel {
    LOG_LEVEL_ERROR,
    LOG_LEVEL_WARNING,
    LOG_LEVEL_INFO,
    LOG_LEVEL_DEBUG, /* the only one whose repeats are all written */
    LOG_LEVEL_COUNT
} LogLevel;

enum {
    LOG_FIELDS = 4,
    LOG_REPEATS = 5, /* of one event in one period; the rest are only counted */
    LOG_PERIOD_SECONDS = 60
};

typedef struct LogField {
    const char *key;
    const char *text; /* null for the number */
    int64_t number;
} LogField;

typedef struct LogLine {
    LogLevel level;
    const char *event;
    LogField fields[LOG_FIELDS];
    const char *kind; /* or null. It and the event are constants, by which repeats are told. */
} LogLine;

bool log_read_level(const char *name, LogLevel *level);
void log_set_level(LogLevel level);

void log_write(const LogLine *line);

/* Says how many repeats were left out, and begins to count again. */
void log_end_period(void);

#endif
