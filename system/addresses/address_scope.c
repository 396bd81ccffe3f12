/* The ranges and the names that the internet does not route. */
#include "addresses/address_scope.h"

#include <arpa/inet.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef struct Range {
    uint8_t first[4];
    int prefix_bits;
    AddressScope scope;
} Range;

static const Range IPV4_RANGES[] = {
    {{0}, 8, SCOPE_THIS_COMPUTER},
    {{127}, 8, SCOPE_THIS_COMPUTER},
    {{10}, 8, SCOPE_HOME},
    {{172, 16}, 12, SCOPE_HOME},
    {{192, 168}, 16, SCOPE_HOME},
    {{169, 254}, 16, SCOPE_HOME}, /* link-local */
    {{100, 64}, 10, SCOPE_HOME},  /* shared by a carrier, or by a VPN */
    /* Reserved for protocols, tests and examples, and borrowed by virtual networks. */
    {{192, 0, 0}, 24, SCOPE_HOME},
    {{192, 0, 2}, 24, SCOPE_HOME},
    {{198, 18}, 15, SCOPE_HOME},
    {{198, 51, 100}, 24, SCOPE_HOME},
    {{203, 0, 113}, 24, SCOPE_HOME},
    {{224}, 3, SCOPE_HOME},
};

static uint32_t number_of(const uint8_t bytes[4]) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static AddressScope ipv4_scope(const uint8_t bytes[4]) {
    for (size_t index = 0; index < sizeof IPV4_RANGES / sizeof *IPV4_RANGES; index++) {
        const Range *range = &IPV4_RANGES[index];
        if ((number_of(bytes) ^ number_of(range->first)) >> (32 - range->prefix_bits) == 0) {
            return range->scope;
        }
    }
    return SCOPE_ANYWHERE;
}

static AddressScope ipv6_scope(const char *bracketed) {
    char text[HOST_NAME_SIZE];
    snprintf(text, sizeof text, "%.*s", (int)strlen(bracketed) - 2, bracketed + 1);
    struct in6_addr address;
    if (inet_pton(AF_INET6, text, &address) != 1 || IN6_IS_ADDR_LOOPBACK(&address) ||
        IN6_IS_ADDR_UNSPECIFIED(&address)) {
        return SCOPE_THIS_COMPUTER;
    }
    if (IN6_IS_ADDR_V4MAPPED(&address)) {
        return ipv4_scope(address.s6_addr + 12);
    }
    /* Only 2000::/3 is routed between networks. */
    return (address.s6_addr[0] & 0xE0) == 0x20 ? SCOPE_ANYWHERE : SCOPE_HOME;
}

static bool is_under(const char *name, size_t length, const char *domain) {
    size_t domain_length = strlen(domain);
    if (length < domain_length) {
        return false;
    }
    const char *ending = name + length - domain_length;
    return strncmp(ending, domain, domain_length) == 0 && (ending == name || ending[-1] == '.');
}

static AddressScope name_scope(const char *name) {
    static const char *const HOME_DOMAINS[] = {"local",       "lan",       "home",
                                               "home.arpa",   "internal",  "intranet",
                                               "localdomain", "fritz.box", "ts.net"};
    size_t length = strlen(name);
    length -= length > 0 && name[length - 1] == '.';
    if (is_under(name, length, "localhost") || is_under(name, length, "localhost.localdomain")) {
        return SCOPE_THIS_COMPUTER;
    }
    for (size_t index = 0; index < sizeof HOME_DOMAINS / sizeof *HOME_DOMAINS; index++) {
        if (is_under(name, length, HOME_DOMAINS[index])) {
            return SCOPE_HOME;
        }
    }
    return memchr(name, '.', length) == NULL ? SCOPE_HOME : SCOPE_ANYWHERE;
}

AddressScope address_scope(const Address *address) {
    struct in_addr number;
    if (address->host[0] == '[') {
        return ipv6_scope(address->host);
    }
    /* This reads short forms such as 127.1 too, as a browser does. */
    if (inet_aton(address->host, &number) != 0) {
        return ipv4_scope((const uint8_t *)&number);
    }
    return name_scope(address->host);
}

const char *address_scope_name(AddressScope scope) {
    static const char *const NAMES[SCOPE_COUNT] = {"this_computer", "home", "anywhere"};
    return NAMES[scope];
}
