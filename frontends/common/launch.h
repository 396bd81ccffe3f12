/* The command-line flags that every native client takes. */
#ifndef COMMON_LAUNCH_H
#define COMMON_LAUNCH_H

#include "app/app.h"
#include "common/guest.h"

#include <getopt.h>

typedef struct Launch {
    DeviceKind device; /* no flag sets it: the client does */
    Guest guest;
    Sharing sharing;
    char server[ADDRESS_SIZE];
    char name[ESCAPE_NAME_BYTES + 1];
    char partner[ESCAPE_NAME_BYTES + 1];
    const char *join;
    const char *record;
    const char *profile;
    const char *photo;
    const char *challenge;
    const escape_puzzle *puzzle;
    uint64_t seed;
    uint32_t room;
    uint32_t tier;
    uint32_t role;
    bool has_seed;
    bool creates;
    bool is_alone;
    bool plays_trials;
    bool plays_nook; /* as a photo or a challenge also asks */
} Launch;

/* For a client's getopt_long table. Shared flags have small letters, and its own have capitals. */
#define LAUNCH_OPTIONS                                                                             \
    {"server", required_argument, NULL, 's'}, {"name", required_argument, NULL, 'n'},              \
        {"create", no_argument, NULL, 'c'}, {"join", required_argument, NULL, 'j'},                \
        {"alone", no_argument, NULL, 'a'}, {"puzzle", required_argument, NULL, 'p'},               \
        {"seed", required_argument, NULL, 'e'}, {"role", required_argument, NULL, 'r'},            \
        {"room", required_argument, NULL, 'm'}, {"trials", no_argument, NULL, 't'},                \
        {"nook", no_argument, NULL, 'k'}, {"photo", required_argument, NULL, 'f'},                 \
        {"tier", required_argument, NULL, 'i'}, {"profile", required_argument, NULL, 'u'},         \
        {"challenge", required_argument, NULL, 'g'}, {                                             \
        "record", required_argument, NULL, 'o'                                                     \
    }

/* For a client that can seat two at this computer: more for its table, and for its own help. */
#define LAUNCH_LOCAL_OPTIONS                                                                       \
    {"local", required_argument, NULL, 'l'}, {                                                     \
        "partner", required_argument, NULL, 'w'                                                    \
    }
#define LAUNCH_LOCAL_HELP                                                                          \
    "  --local HOW      play together on this computer, in two-windows or one-window\n"            \
    "  --partner NAME   your partner's name at this computer, for this run\n"

typedef struct LaunchProgram {
    const char *name;
    const char *about;          /* a sentence or two, for the top of the help */
    const char *help;           /* the lines for its own flags */
    const struct option *flags; /* the whole table, with "help" as 'h' */
    void *context;
    /* False for a flag that is not its own. */
    bool (*take_flag)(void *context, int flag, const char *value);
} LaunchProgram;

/* Adds the command line to `launch`. Exits with 0 after the help, and with 2 on a mistake. */
void launch_read(Launch *launch, int count, char **arguments, const LaunchProgram *program);

/* Says what is wrong with a flag ("" for none in particular), and exits with 2. */
_Noreturn void launch_refuse(const char *program, const char *flag, const char *problem);

static inline bool launch_is_guest(const Launch *launch) {
    return launch->guest.address != NULL;
}

/* Whether the flags choose a puzzle, a room or a seed. */
bool launch_has_terms(const Launch *launch);

/* These return null, or a sentence that says what is wrong. */
const char *launch_read_option(Launch *launch, int option, const char *value);
const char *launch_check(const Launch *launch);

#endif
