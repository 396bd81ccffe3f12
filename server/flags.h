/* Every flag of escape-server, in one table that --help and the environment follow. */
#ifndef SERVER_FLAGS_H
#define SERVER_FLAGS_H

#include "flag_values.h"

#include <stddef.h>

typedef struct Flag {
    const char *name;
    const char *argument; /* what the help calls its value; null for a switch */
    const char *usual;    /* the value that it has if none is given, or null */
    const char *help;
    FlagReader *read;
    size_t field; /* its place in Options */
    int64_t least;
    int64_t most;
    const char *heading; /* of the part of the help that it begins */
    bool is_command;     /* it does something in place of serving, so no variable can set it */
} Flag;

enum {
    MOST_FLAGS = 64
};

extern const Flag FLAGS[];
extern const size_t FLAG_COUNT;

void flags_print_help(void);

#endif
