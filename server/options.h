/* The command line of escape-server. */
#ifndef SERVER_OPTIONS_H
#define SERVER_OPTIONS_H

#include "common/address.h"
#include "model_options.h"

#include <limits.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct Options {
    const char *host;
    int port;
    char database[PATH_MAX];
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
    ModelOptions model;
} Options;

typedef enum OptionsVerdict {
    OPTIONS_RUN,
    OPTIONS_ANSWERED, /* the help or the version has been printed */
    OPTIONS_WRONG     /* the mistake has been printed */
} OptionsVerdict;

/* Also makes the folder for the default database, if that is the one to be used. */
OptionsVerdict options_read(int count, char **arguments, Options *options);

#endif
