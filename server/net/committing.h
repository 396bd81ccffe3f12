/* Carrying the hub's jobs to the store and back, one list at a time, off the loop. */
#ifndef SERVER_NET_COMMITTING_H
#define SERVER_NET_COMMITTING_H

#include "net/server.h"

/* When the next should begin; INT64_MAX while one is under way. */
int64_t committing_deadline(const Server *server);

/* Only while none is. It does nothing if the hub has no job. */
void committing_begin(Server *server);

#endif
