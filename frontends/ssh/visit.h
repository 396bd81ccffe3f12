/* One connection, from its first byte to its farewell, in a process of its own. */
#ifndef SSH_VISIT_H
#define SSH_VISIT_H

#include "ssh/options.h"

#include <libssh/server.h>

typedef struct Gateway {
    const Options *options;
    ssh_bind bind;
    Path game;
} Gateway;

/* Takes the socket. It ends early once `lifeline` has closed, or a signal asks it to. */
void visit_run(const Gateway *gateway, int socket, int lifeline, int64_t number);

#endif
