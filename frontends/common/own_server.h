/* The server that a host gets when they name none.
 *
 * It is the escape-server beside the running program, started as a process of its own so that
 * the game outlives this client. It stops by itself once nobody has been connected for a while.
 */
#ifndef COMMON_OWN_SERVER_H
#define COMMON_OWN_SERVER_H

#include "app/app.h"
#include "common/connection.h"

typedef struct OwnServer {
    char url[SERVER_URL_SIZE]; /* for this client; the server itself says what a partner needs */
    char problem[256];         /* why it could not be started */
} OwnServer;

/* Makes sure that the server for this folder and reach is running, on the port that it had last
 * time if it can. Returns when it answers, or false within a few seconds.
 * For REACH_ANYWHERE, its tunnel may still be opening. */
bool own_server_ensure(const char *data_folder, Reach reach, OwnServer *server);

#endif
