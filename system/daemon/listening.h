/* The socket on which a program listens. Neither it nor a connection that it gives ever blocks, or
 * is inherited by a program that is started. */
#ifndef DAEMON_LISTENING_H
#define DAEMON_LISTENING_H

#include "addresses/address.h"
#include "addresses/ip.h"

enum {
    ACCEPTED_NONE = -1,
    /* One is waiting, but descriptors or memory have run out, and the log has been told. To go on
     * watching the socket would be to spin. */
    ACCEPT_STARVED = -2
};

/* The socket, or -1 with the reason on stderr. An IPv6 host may have its brackets. */
int listening_open(const char *program, const char *host, int port);

/* A connection's socket, which sends without delay; or one of the two above. */
int listening_accept(int listening, Ip *peer);

/* Prints a line such as "  On the same network:  WAY", by how far the address works. */
void listening_say_way(const Address *address, const char *way);

/* This computer's end of either kind of socket, in digits. */
Address listening_address(int descriptor);

#endif
