/* Of all its IPv4 addresses, chooses the one that a partner in the same home can likeliest reach.
 */
#include "addresses/home_address.h"

#include <string.h>

/* These lead to containers, virtual machines and tunnels. */
static bool is_virtual(const char *name) {
    static const char *const PREFIXES[] = {"docker", "br-", "veth", "virbr", "vmnet", "vboxnet",
                                           "lxc",    "lxd", "tun",  "tap",   "utun",  "wg"};
    for (size_t index = 0; index < sizeof PREFIXES / sizeof *PREFIXES; index++) {
        if (strncmp(name, PREFIXES[index], strlen(PREFIXES[index])) == 0) {
            return true;
        }
    }
    return false;
}

/* 0 for one that is of no use. */
static int merit_of(const uv_interface_address_t *interface) {
    if (interface->is_internal || interface->address.address4.sin_family != AF_INET) {
        return 0;
    }
    const uint8_t *bytes = (const uint8_t *)&interface->address.address4.sin_addr;
    if (is_virtual(interface->name) || (bytes[0] == 169 && bytes[1] == 254)) {
        return 1;
    }
    if (bytes[0] == 192 && bytes[1] == 168) {
        return 4;
    }
    bool is_private = bytes[0] == 10 || (bytes[0] == 172 && bytes[1] >= 16 && bytes[1] < 32);
    return is_private ? 3 : 2;
}

bool home_address_choose(const uv_interface_address_t *interfaces, int count, char *host,
                         size_t capacity) {
    int best_merit = 0;
    for (int index = 0; index < count; index++) {
        int merit = merit_of(&interfaces[index]);
        if (merit > best_merit &&
            uv_ip4_name(&interfaces[index].address.address4, host, capacity) == 0) {
            best_merit = merit;
        }
    }
    return best_merit > 0;
}

bool home_address_find(char *host, size_t capacity) {
    uv_interface_address_t *interfaces = NULL;
    int count = 0;
    if (uv_interface_addresses(&interfaces, &count) != 0) {
        return false;
    }
    bool is_found = home_address_choose(interfaces, count, host, capacity);
    uv_free_interface_addresses(interfaces, count);
    return is_found;
}
