/* What the gateway is told, by flags and by the environment. */
#ifndef SSH_OPTIONS_H
#define SSH_OPTIONS_H

#include "addresses/address.h"
#include "common/files.h"
#include "daemon/flags.h"

#include <stdint.h>

typedef struct Options {
    const char *host;
    int64_t port;
    Address server;
    Address public_address; /* its host is "" if none is given, and its port 0 if none is */
    Path data;
    int64_t connection_limit;
    int64_t address_limit;
    int64_t login_seconds;
    int64_t idle_seconds;
    int64_t stall_seconds;
    int64_t storage_kilobytes;
    int64_t guest_limit;
    int64_t kept_days;
} Options;

FlagsVerdict options_read(int count, char **arguments, Options *options);

/* The address that a guest reached, with as much of the public one as was given in its place. */
Address options_address_for_partner(const Options *options, Address reached);

#endif
