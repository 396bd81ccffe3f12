/* The two ends of a connection, and the command that reaches the gateway's. */
#ifndef SSH_ENDPOINT_H
#define SSH_ENDPOINT_H

#include "common/address.h"

#include <netinet/in.h>
#include <stdint.h>

enum {
    COMMAND_SIZE = HOST_NAME_SIZE + 32
};

typedef struct Endpoint {
    char host[INET6_ADDRSTRLEN]; /* in digits, with no brackets */
    int port;
    /* What the limit for one address counts: all of an IPv4 address, or the half of an IPv6 one
     * that a household shares. */
    uint8_t household[sizeof(struct in6_addr)];
} Endpoint;

Endpoint endpoint_here(int socket);
Endpoint endpoint_there(int socket);

Address endpoint_address(const Endpoint *endpoint);

/* Whether a host is the one that means all of this computer's addresses. */
bool endpoint_is_everywhere(const Address *address);

/* The same, as this computer reaches it. */
Address endpoint_from_here(Address address);

/* Such as "ssh -t -p 7448 game.example". A room's code can follow only if it `takes_code`. */
void endpoint_write_command(const Address *address, bool takes_code, char command[COMMAND_SIZE]);

#endif
