/* The address to give a partner. */
#ifndef SERVER_NET_PARTNER_ADDRESS_H
#define SERVER_NET_PARTNER_ADDRESS_H

#include "net/server.h"

/* The one that stands in front of this server, or null. */
const Address *partner_address_public(const Server *server);

/* The best there is, to tell a visitor who used `origin`. */
Address partner_address(const Server *server, const Address *origin, bool is_proxied);

#endif
