/* The command-line flags that every native client takes. */
#ifndef COMMON_LAUNCH_H
#define COMMON_LAUNCH_H

#include "app/app.h"

#include <getopt.h>

typedef struct Launch {
    char server[ADDRESS_SIZE];
    char name[ESCAPE_NAME_BYTES + 1];
    const char *join;
    const char *record;
    const escape_puzzle *puzzle;
    uint64_t seed;
    uint32_t role;
    bool has_seed;
    bool creates;
    bool is_alone;
} Launch;

/* For a client's own getopt_long table. */
#define LAUNCH_OPTIONS                                                                             \
    {"server", required_argument, NULL, 's'}, {"name", required_argument, NULL, 'n'},              \
        {"create", no_argument, NULL, 'c'}, {"join", required_argument, NULL, 'j'},                \
        {"alone", no_argument, NULL, 'a'}, {"puzzle", required_argument, NULL, 'p'},               \
        {"seed", required_argument, NULL, 'e'}, {"role", required_argument, NULL, 'r'}, {          \
        "record", required_argument, NULL, 'o'                                                     \
    }

extern const char LAUNCH_HELP[];

/* These return null, or a sentence that says what is wrong. */
const char *launch_read_option(Launch *launch, int option, const char *value);
const char *launch_check(const Launch *launch);

#endif
