/* The log: one JSON object to a line, on standard error.
 *
 * It must hold no address, name, key or room code. So every word in it is a constant of the
 * program's, or the system's name for an error, and none needs escaping.
 */
#ifndef SSH_LOG_H
#define SSH_LOG_H

#include <stdint.h>

typedef enum LogLevel {
    LEVEL_INFO,
    LEVEL_WARNING,
    LEVEL_ERROR
} LogLevel;

/* All but the first two are left out when they are null or 0. */
typedef struct LogEntry {
    LogLevel level;
    const char *event;
    int64_t visit; /* counts connections, to tie the lines about one together */
    const char *reason;
    int error;           /* an errno */
    const char *measure; /* the name of `amount` */
    int64_t amount;
} LogEntry;

void log_write(LogEntry entry);

/* An error, for a process that has ended badly with this status from waitpid. */
void log_ending(const char *event, int64_t visit, int status);

#endif
