/* A program's flags, in one table that its arguments, its environment and its --help all follow. */
#ifndef DAEMON_FLAGS_H
#define DAEMON_FLAGS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    EXIT_USAGE = 2,
    MOST_FLAGS = 64,
    FLAG_SOURCE_SIZE = 48
};

typedef struct FlagValue {
    const char *program;
    const char *source; /* "--port" or "ESCAPE_PORT", for a complaint to name */
    const char *text;
    int64_t least; /* of a number */
    int64_t most;
} FlagValue;

/* False, with the mistake on stderr. */
typedef bool FlagReader(const FlagValue *value, void *field);

typedef struct Flag {
    const char *name;
    const char *argument; /* what the help calls its value; null for a switch */
    const char *usual;    /* the value that it has if none is given, or null */
    const char *help;
    FlagReader *read;
    size_t field; /* its place in the program's options */
    int64_t least;
    int64_t most;
    const char *heading; /* of the part of the help that it begins */
    bool is_command;     /* it does something in place of serving, so no variable can set it */
} Flag;

/* These fill in a Flag, where `Options` is the program's own type. */
#define FLAG_INTO(reader, member) .read = flag_read_##reader, .field = offsetof(Options, member)
#define FLAG_NUMBER(member, from, to) FLAG_INTO(number, member), .least = (from), .most = (to)

/* --help and --version are not in the table. Any other commands come last in it. */
typedef struct FlagTable {
    const char *program;
    const char *variable_prefix;
    const char *purpose; /* the help's words before the flags, and after them */
    const char *notes;
    const Flag *flags;
    size_t count;
} FlagTable;

/* What has set each flag, or would have: its own name, or its variable's. */
typedef struct FlagSources {
    char names[MOST_FLAGS][FLAG_SOURCE_SIZE];
} FlagSources;

typedef enum FlagsVerdict {
    FLAGS_READ,
    FLAGS_ANSWERED, /* the help or the version has been printed */
    FLAGS_WRONG     /* the mistake has been printed */
} FlagsVerdict;

/* A flag beats its variable, and that beats its usual value. */
FlagsVerdict flags_read(const FlagTable *table, int count, char **arguments, void *options,
                        FlagSources *sources);

/* Of the table's flag with this name. */
const char *flags_source(const FlagTable *table, const FlagSources *sources, const char *name);

/* Prints "PROGRAM: SOURCE PROBLEM.", and is false. */
bool flag_complain(const FlagValue *value, const char *problem);

FlagReader flag_read_switch; /* into a bool */
FlagReader flag_read_number; /* an int64_t */
FlagReader flag_read_text;   /* a const char *, which is never "" */
FlagReader flag_read_path;   /* a char[PATH_MAX] */

#endif
