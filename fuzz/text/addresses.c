/* Servers' addresses, invitations, IP addresses, their ranges, and a proxy's chain. Each is only
 * read: nothing is looked up or connected to. */
#include "text/readers.h"

#include "addresses/address_scope.h"
#include "addresses/ip.h"
#include "common/invitation.h"

#include <arpa/inet.h>

static void read_address(const char *text) {
    Address address;
    const char *rest = address_read(text, &address);
    if (rest == NULL) {
        return;
    }
    REQUIRE(rest > text && rest <= text + strlen(text));
    REQUIRE(address.port >= 1 && address.port <= UINT16_MAX);
    /* It goes into pages, headers and commands as it is. */
    REQUIRE(address.host[strspn(address.host, "abcdefghijklmnopqrstuvwxyz0123456789.-_[:]")] == 0);
    REQUIRE(address_scope(&address) < SCOPE_COUNT);

    char url[SERVER_URL_SIZE];
    Address again;
    address_write(&address, url);
    REQUIRE(address_read(url, &again) == url + strlen(url));
    REQUIRE(is_same_text(again.host, address.host) && again.port == address.port &&
            again.is_secure == address.is_secure);
}

static void read_server(const char *text) {
    char server[SERVER_URL_SIZE] = "";
    char again[SERVER_URL_SIZE] = "";
    if (invitation_read_server(text, server) != NULL) {
        REQUIRE(server[0] == '\0');
    } else {
        REQUIRE(invitation_read_server(server, again) == NULL && is_same_text(server, again));
    }
}

static void read_invitation(const char *text) {
    Invitation read;
    if (invitation_read(text, &read) != NULL) {
        REQUIRE(read.room[0] == '\0');
        return;
    }
    Invitation again;
    char *link = g_strconcat(read.server, "/join/", read.room, read.is_near ? "?near" : "", NULL);
    REQUIRE(invitation_read(link, &again) == NULL && again.is_near == read.is_near);
    REQUIRE(is_same_text(again.server, read.server) && is_same_text(again.room, read.room));
    g_free(link);
}

static bool is_same_ip(Ip one, Ip other) {
    return memcmp(one.bytes, other.bytes, IP_BYTES) == 0;
}

static void read_ip(const char *text) {
    Ip ip;
    Ip again;
    char written[INET6_ADDRSTRLEN];
    if (ip_read(text, strlen(text), &ip)) {
        inet_ntop(AF_INET6, ip.bytes, written, sizeof written);
        REQUIRE(ip_read(written, strlen(written), &again) && is_same_ip(ip, again));
    }
    IpRanges ranges = {.count = 0};
    bool is_range = ip_ranges_add(&ranges, text);
    REQUIRE(ranges.count == is_range);
    REQUIRE(!is_range || ip_ranges_hold(&ranges, &ranges.ranges[0].first));
}

/* Nothing that a visitor writes may hide the address that a trusted proxy puts after it. */
static void read_chain(const char *text) {
    static const char VISITOR[] = "203.0.113.7";
    IpRanges trusted = {.count = 0};
    Ip visitor;
    REQUIRE(ip_ranges_add(&trusted, "10.0.0.0/9") && ip_read(VISITOR, strlen(VISITOR), &visitor));
    const Ip *proxy = &trusted.ranges[0].first;
    Ip sender = ip_forwarded(proxy, text, &trusted);
    Ip subscriber = ip_subscriber(&sender);
    REQUIRE(is_same_ip(ip_subscriber(&subscriber), subscriber));
    char *chain = g_strconcat(text, ", ", VISITOR, ", 10.0.0.2", NULL);
    REQUIRE(is_same_ip(ip_forwarded(proxy, chain, &trusted), visitor));
    g_free(chain);
}

void read_as_addresses(const char *text) {
    read_address(text);
    read_server(text);
    read_invitation(text);
    read_ip(text);
    read_chain(text);
}
