/* Reading and comparing addresses. */
#include "addresses/ip.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAPPED_PREFIX_BYTES = 12,
    SUBSCRIBER_BYTES = 8,
    IP_BITS = 128,
    IPV4_BITS = 32,
    TEXT_SIZE = 80
};

static const Ip MAPPED = {{[10] = 0xFF, [11] = 0xFF}};

static bool is_ipv4(const Ip *ip) {
    return memcmp(ip->bytes, MAPPED.bytes, MAPPED_PREFIX_BYTES) == 0;
}

Ip ip_of_socket(const struct sockaddr_storage *address) {
    Ip ip = MAPPED;
    if (address->ss_family == AF_INET6) {
        memcpy(ip.bytes, &((const struct sockaddr_in6 *)address)->sin6_addr, IP_BYTES);
    } else {
        memcpy(ip.bytes + MAPPED_PREFIX_BYTES, &((const struct sockaddr_in *)address)->sin_addr,
               IP_BYTES - MAPPED_PREFIX_BYTES);
    }
    return ip;
}

static bool read_bare(const char *text, Ip *ip) {
    *ip = MAPPED;
    return inet_pton(AF_INET, text, ip->bytes + MAPPED_PREFIX_BYTES) == 1 ||
           inet_pton(AF_INET6, text, ip->bytes) == 1;
}

static bool copy_text(const char *text, size_t length, char copy[TEXT_SIZE]) {
    if (length >= TEXT_SIZE) {
        return false;
    }
    memcpy(copy, text, length);
    copy[length] = '\0';
    return true;
}

bool ip_read(const char *text, size_t length, Ip *ip) {
    char copy[TEXT_SIZE];
    if (!copy_text(text, length, copy)) {
        return false;
    }
    char *start = copy + strspn(copy, " \t");
    start += start[0] == '[';
    bool has_one_colon = strchr(start, ':') == strrchr(start, ':');
    start[strcspn(start, has_one_colon ? ": \t" : "]% \t")] = '\0';
    return read_bare(start, ip);
}

void ip_write(const Ip *ip, char text[IP_TEXT_SIZE]) {
    if (is_ipv4(ip)) {
        inet_ntop(AF_INET, ip->bytes + MAPPED_PREFIX_BYTES, text, IP_TEXT_SIZE);
    } else {
        inet_ntop(AF_INET6, ip->bytes, text, IP_TEXT_SIZE);
    }
}

bool ip_is_loopback(const Ip *ip) {
    static const Ip LOOPBACK = {{[IP_BYTES - 1] = 1}};
    return is_ipv4(ip) ? ip->bytes[MAPPED_PREFIX_BYTES] == 127
                       : memcmp(ip, &LOOPBACK, sizeof *ip) == 0;
}

Ip ip_subscriber(const Ip *ip) {
    Ip subscriber = *ip;
    if (!is_ipv4(ip)) {
        memset(subscriber.bytes + SUBSCRIBER_BYTES, 0, IP_BYTES - SUBSCRIBER_BYTES);
    }
    return subscriber;
}

bool ip_ranges_add(IpRanges *ranges, const char *text) {
    char address[TEXT_SIZE];
    size_t length = strcspn(text, "/");
    IpRange range = {.fixed_bits = IP_BITS};
    if (ranges->count == MOST_RANGES || !copy_text(text, length, address) ||
        !read_bare(address, &range.first)) {
        return false;
    }
    if (text[length] == '/') {
        const char *digits = text + length + 1;
        long most = strchr(address, ':') != NULL ? IP_BITS : IPV4_BITS;
        long bits = strtol(digits, NULL, 10);
        if (digits[0] == '\0' || digits[strspn(digits, "0123456789")] != '\0' || bits > most) {
            return false;
        }
        range.fixed_bits = (int)(IP_BITS - most + bits);
    }
    ranges->ranges[ranges->count++] = range;
    return true;
}

static bool range_holds(const IpRange *range, const Ip *ip) {
    int whole_bytes = range->fixed_bits / 8;
    int odd_bits = range->fixed_bits % 8;
    return memcmp(range->first.bytes, ip->bytes, whole_bytes) == 0 &&
           (odd_bits == 0 ||
            (range->first.bytes[whole_bytes] ^ ip->bytes[whole_bytes]) >> (8 - odd_bits) == 0);
}

bool ip_ranges_hold(const IpRanges *ranges, const Ip *ip) {
    for (int index = 0; index < ranges->count; index++) {
        if (range_holds(&ranges->ranges[index], ip)) {
            return true;
        }
    }
    return false;
}

Ip ip_forwarded(const Ip *proxy, const char *chain, const IpRanges *trusted) {
    Ip sender = *proxy;
    size_t end = strlen(chain);
    for (;;) {
        size_t start = end;
        while (start > 0 && chain[start - 1] != ',') {
            start--;
        }
        Ip earlier;
        if (!ip_read(chain + start, end - start, &earlier)) {
            return sender;
        }
        sender = earlier;
        if (start == 0 || !ip_ranges_hold(trusted, &sender)) {
            return sender;
        }
        end = start - 1;
    }
}
