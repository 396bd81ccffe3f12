/* Chooses among the public address, the visitor's, and the home network's. */
#include "net/partner_address.h"

#include "addresses/home_address.h"

const Address *partner_address_public(const Server *server) {
    if (server->tunnel.state == TUNNEL_OPEN) {
        return &server->tunnel.address;
    }
    const Address *given = &server->options->public_address;
    return given->host[0] != '\0' ? given : NULL;
}

/* It is found each time, as a laptop may have moved to another network. */
bool partner_address_at_home(const Server *server, Address *address) {
    Address home = server->local_address;
    if (!address_is_everywhere(&home) || !home_address_find(home.host, sizeof home.host)) {
        return false;
    }
    *address = home;
    return true;
}

Address partner_address(const Server *server, const Address *origin, bool is_from_here) {
    const Address *public_address = partner_address_public(server);
    if (public_address != NULL) {
        return *public_address;
    }
    Address address = *origin;
    if (is_from_here) {
        partner_address_at_home(server, &address);
    }
    return address;
}
