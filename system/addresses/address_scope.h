/* How far an address works, as well as the address itself can tell. Nothing is looked up. */
#ifndef ADDRESSES_ADDRESS_SCOPE_H
#define ADDRESSES_ADDRESS_SCOPE_H

#include "addresses/address.h"

typedef enum AddressScope {
    SCOPE_THIS_COMPUTER,
    SCOPE_HOME, /* or any other private network */
    SCOPE_ANYWHERE,
    SCOPE_COUNT
} AddressScope;

AddressScope address_scope(const Address *address);

/* As the protocol spells it. */
const char *address_scope_name(AddressScope scope);

#endif
