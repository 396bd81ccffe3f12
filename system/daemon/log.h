/* The log of a running server or gateway: one JSON object a line, on standard error.
 *
 * Give it nothing that a player typed, and no token, key, address or room code. It is for one
 * thread alone. Each line is one write, so those of several processes are never mixed.
 * docs/reference/server.md and docs/reference/ssh.md list the events.
 */
#ifndef DAEMON_LOG_H
#define DAEMON_LOG_H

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

/* An error whose one field is `problem`. */
void log_problem(const char *event, const char *problem);

/* Says how many repeats were left out, and begins to count again. */
void log_end_period(void);

/* For a process that has been forked, as the counts so far are its parent's. */
void log_forget_repeats(void);

#endif
