/* The listening socket.
 *
 * It is the server's own and not libwebsockets', which takes no host name, does not say why it
 * could not listen, and spins when it runs out of descriptors.
 */
#ifndef SERVER_NET_LISTENER_H
#define SERVER_NET_LISTENER_H

#include "net/server.h"

/* Binds, and fills in the server's address. False, with the reason on stderr, if it cannot. */
bool listener_open(Server *server);

void listener_start(Server *server);

/* Call it each second. Listening pauses when the system has no descriptors left. */
void listener_resume(Server *server);

void listener_close(Server *server);

#endif
