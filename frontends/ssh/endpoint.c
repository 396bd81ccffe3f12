/* An IPv4 guest of an IPv6 socket is taken as IPv4, so that it is one address by either way. */
#include "ssh/endpoint.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>

enum {
    SSH_PORT = 22,
    MAPPED_OFFSET = 12,
    NETWORK_BYTES = 8
};

typedef union SocketAddress {
    struct sockaddr any;
    struct sockaddr_in four;
    struct sockaddr_in6 six;
} SocketAddress;

static Endpoint describe(const SocketAddress *address) {
    bool is_six = address->any.sa_family == AF_INET6;
    Endpoint endpoint = {.port = ntohs(is_six ? address->six.sin6_port : address->four.sin_port)};
    const struct in6_addr *six = &address->six.sin6_addr;
    if (is_six && !IN6_IS_ADDR_V4MAPPED(six)) {
        inet_ntop(AF_INET6, six, endpoint.host, sizeof endpoint.host);
        memcpy(endpoint.household, six, NETWORK_BYTES);
    } else {
        const void *four =
            is_six ? (const void *)&six->s6_addr[MAPPED_OFFSET] : &address->four.sin_addr;
        inet_ntop(AF_INET, four, endpoint.host, sizeof endpoint.host);
        memcpy(endpoint.household + MAPPED_OFFSET, four, sizeof(struct in_addr));
    }
    return endpoint;
}

Endpoint endpoint_here(int socket) {
    SocketAddress address = {.six = {0}};
    socklen_t size = sizeof address;
    getsockname(socket, &address.any, &size);
    return describe(&address);
}

Endpoint endpoint_there(int socket) {
    SocketAddress address = {.six = {0}};
    socklen_t size = sizeof address;
    getpeername(socket, &address.any, &size);
    return describe(&address);
}

Address endpoint_address(const Endpoint *endpoint) {
    Address address = {.port = endpoint->port};
    snprintf(address.host, sizeof address.host, strchr(endpoint->host, ':') != NULL ? "[%s]" : "%s",
             endpoint->host);
    return address;
}

bool endpoint_is_everywhere(const Address *address) {
    return strcmp(address->host, "0.0.0.0") == 0 || strcmp(address->host, "[::]") == 0;
}

Address endpoint_from_here(Address address) {
    if (endpoint_is_everywhere(&address)) {
        snprintf(address.host, sizeof address.host, "%s",
                 address.host[0] == '[' ? "[::1]" : "127.0.0.1");
    }
    return address;
}

void endpoint_write_command(const Address *address, bool takes_code, char command[COMMAND_SIZE]) {
    char port[sizeof "-p 65535 "] = "";
    if (address->port != SSH_PORT) {
        snprintf(port, sizeof port, "-p %u ", (unsigned)(uint16_t)address->port);
    }
    const char *host = address->host + (address->host[0] == '[');
    snprintf(command, COMMAND_SIZE, "ssh %s%s%.*s", takes_code ? "-t " : "", port,
             (int)strcspn(host, "]"), host);
}
