/* The first process. It accepts connections, counts them, and gives each a process of its own, so
 * that it never reads a byte from a stranger and a fault costs one guest alone. */
#ifndef SSH_LISTENER_H
#define SSH_LISTENER_H

#include "ssh/visit.h"

/* Serves until it is told to stop and every visit has ended. It takes the socket, and keeps
 * `data_lock` from the visits. False if it cannot begin. */
bool listener_run(const Gateway *gateway, int socket, int data_lock);

#endif
