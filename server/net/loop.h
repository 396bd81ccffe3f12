/* The loop's own work: before each wait, and each second. */
#ifndef SERVER_NET_LOOP_H
#define SERVER_NET_LOOP_H

#include "net/server.h"

/* Its handles close themselves once the server has stopped, which ends uv_run. */
void loop_start(Server *server);

#endif
