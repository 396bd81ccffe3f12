/* Chooses among the public address, the visitor's, and the home network's. */
#include "net/partner_address.h"

#include "common/home_address.h"

#include <stdio.h>

const Address *partner_address_public(const Server *server) {
    return server->options->public_address.host[0] != '\0' ? &server->options->public_address
                                                           : NULL;
}

Address partner_address(const Server *server, const Address *origin, bool is_proxied) {
    const Address *public_address = partner_address_public(server);
    if (public_address != NULL) {
        return *public_address;
    }
    /* What lies behind a proxy is not its visitors' business. */
    if (is_proxied || !server->listens_everywhere || address_scope(origin) != SCOPE_THIS_COMPUTER) {
        return *origin;
    }
    /* It is found each time, as a laptop may have moved to another network. */
    Address home = server->local_address;
    return home_address_find(home.host, sizeof home.host) ? home : *origin;
}
