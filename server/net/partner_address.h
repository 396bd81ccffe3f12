/* The address to give a partner. */
#ifndef SERVER_NET_PARTNER_ADDRESS_H
#define SERVER_NET_PARTNER_ADDRESS_H

#include "net/server.h"

/* The one that stands in front of this server, or null. */
const Address *partner_address_public(const Server *server);

/* False, with nothing changed, unless it listens on every address and is on a network. */
bool partner_address_at_home(const Server *server, Address *address);

/* The best there is, for a visitor who used `origin`. Only one at this computer is told of the
 * home network: what lies behind a proxy is not its visitors' business. */
Address partner_address(const Server *server, const Address *origin, bool is_from_here);

#endif
