/* What escape-server has been told by its flags and its environment. */
#ifndef SERVER_OPTIONS_OPTIONS_H
#define SERVER_OPTIONS_OPTIONS_H

#include "addresses/address.h"
#include "daemon/flags.h"
#include "daemon/log.h"
#include "limits/gate.h"
#include "options/model_options.h"

#include <limits.h>
#include <stdint.h>
#include <sys/types.h>

enum {
    MOST_ORIGINS = 16
};

typedef struct Origins {
    Address sites[MOST_ORIGINS];
    int count;
} Origins;

typedef struct Options {
    const char *host;
    int64_t port;
    char database[PATH_MAX]; /* a file, or a URL that may hold a password */
    int64_t lease_seconds;
    int64_t drain_seconds;
    char web_folder[PATH_MAX];
    Address public_address;     /* with no host if none was given */
    char certificate[PATH_MAX]; /* "" for plain HTTP */
    char key[PATH_MAX];
    bool wants_tunnel;
    int64_t tunnel_seconds;
    bool opens_page;
    mode_t first_umask;   /* the user's own, for the browser */
    int64_t idle_seconds; /* 0 to run until stopped */
    int64_t room_limit;
    int64_t media_megabytes;
    GateSettings limits;
    IpRanges proxies;
    Origins origins;
    LogLevel log_level;
    ModelOptions model;
    char backup[PATH_MAX]; /* this and the next are "" to serve */
    char copied_file[PATH_MAX];
} Options;

/* Also makes the folder for the default database, if that is the one to be used. */
FlagsVerdict options_read(int count, char **arguments, Options *options);

#endif
