/* One connection, from its first byte to its farewell, in a process of its own. */
#ifndef SSH_VISIT_H
#define SSH_VISIT_H

#include "addresses/ip.h"
#include "ssh/options.h"

#include <libssh/server.h>

typedef struct Gateway {
    const Options *options;
    ssh_bind bind;
    Path game;
} Gateway;

/* Takes the socket, and gives its process's exit status. It ends early once `lifeline` has closed,
 * or a signal asks it to. */
int visit_run(const Gateway *gateway, int socket, const Ip *guest, int lifeline, int64_t number);

/* For the listener, with the status from waitpid. A visit that began no game is logged here and not
 * by its own process, so that a scanner's repeats can be held back. */
void visit_log_exit(int64_t number, int status);

#endif
