/* Starting the escape-server that lies beside this program, so that it outlives it. */
#ifndef COMMON_SERVER_PROCESS_H
#define COMMON_SERVER_PROCESS_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

enum {
    SERVER_STEM_SIZE = PATH_MAX - 8 /* leaves space for a file's ending */
};

typedef struct ServerProcess {
    const char *stem; /* the path of its database and its log, without their endings */
    const char *host;
    bool wants_tunnel;
    int port; /* the one wanted, or 0 for any; afterwards, the one that it has */
    int lock; /* a descriptor for it to keep open */
    pid_t id; /* afterwards */
} ServerProcess;

/* Returns once it is listening, or false with a sentence in `problem`. */
bool server_process_start(ServerProcess *process, char *problem, size_t capacity);

#endif
