/* Internet addresses, ranges of them, and the chain that proxies write. */
#ifndef ADDRESSES_IP_H
#define ADDRESSES_IP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/socket.h>

enum {
    IP_BYTES = 16,
    IP_TEXT_SIZE = 46,
    MOST_RANGES = 64
};

/* An IPv4 address is held in its mapped form, so that it has only one. */
typedef struct Ip {
    uint8_t bytes[IP_BYTES];
} Ip;

typedef struct IpRange {
    Ip first;
    int fixed_bits;
} IpRange;

typedef struct IpRanges {
    IpRange ranges[MOST_RANGES];
    int count;
} IpRanges;

Ip ip_of_socket(const struct sockaddr_storage *address);

/* It may have brackets, a port or a zone, as some proxies write it. */
bool ip_read(const char *text, size_t length, Ip *ip);

/* In digits, with no brackets. A mapped address is written as IPv4. */
void ip_write(const Ip *ip, char text[IP_TEXT_SIZE]);

bool ip_is_loopback(const Ip *ip);

/* What limits count by: an IPv4 address, or the /64 of an IPv6 one, all of which one line has. */
Ip ip_subscriber(const Ip *ip);

/* An address, alone or with a prefix's length. False if it is neither, or there is no room. */
bool ip_ranges_add(IpRanges *ranges, const char *text);
bool ip_ranges_hold(const IpRanges *ranges, const Ip *ip);

/* Who a trusted proxy speaks for: the last address in its X-Forwarded-For that is not itself
 * trusted. What stands before that is the visitor's own word, and so is what stands before an
 * entry that cannot be read. With nothing to go by, it is the last proxy that is known. */
Ip ip_forwarded(const Ip *proxy, const char *chain, const IpRanges *trusted);

#endif
