/* This computer's address on the home network. Finding it sends nothing. */
#ifndef ADDRESSES_HOME_ADDRESS_H
#define ADDRESSES_HOME_ADDRESS_H

#include <stdbool.h>
#include <uv.h>

/* False if this computer is on no network. */
bool home_address_find(char *host, size_t capacity);

/* The same, among these interfaces. */
bool home_address_choose(const uv_interface_address_t *interfaces, int count, char *host,
                         size_t capacity);

#endif
