/* A server's address, taken apart. */
#ifndef ADDRESSES_ADDRESS_H
#define ADDRESSES_ADDRESS_H

#include <stdbool.h>

enum {
    SERVER_URL_SIZE = 256,
    DEFAULT_PORT = 7447,
    HOST_NAME_SIZE = 224 /* leaves space in a Ticket for the scheme and the port */
};

typedef struct Address {
    bool is_secure;
    char host[HOST_NAME_SIZE]; /* in lower case; an IPv6 address keeps its brackets */
    int port;
} Address;

/* Reads as far as the path, and returns where that begins, or null. With no scheme the port is
 * the game's own; with one, it is the web's. */
const char *address_read(const char *text, Address *address);

void address_write(const Address *address, char url[SERVER_URL_SIZE]);

/* A host as a resolver or ssh takes it. */
void address_unbracket(const char *host, char bare[HOST_NAME_SIZE]);

/* Whether its host is the one that means all of this computer's addresses. */
bool address_is_everywhere(const Address *address);

/* Where this computer reaches what listens there. */
Address address_from_here(Address address);

#endif
