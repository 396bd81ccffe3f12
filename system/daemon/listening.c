/* Binding and accepting. */
#include "daemon/listening.h"

#include "addresses/address_scope.h"
#include "daemon/log.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void turn_on(int descriptor, int level, int option) {
    int on = 1;
    setsockopt(descriptor, level, option, &on, sizeof on);
}

/* A browser, a tunnel program or a game would otherwise hold it open after it had been closed. */
static bool prepare(int descriptor) {
    return fcntl(descriptor, F_SETFL, O_NONBLOCK) == 0 &&
           fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0;
}

/* The descriptor, or an errno made negative. */
static int listen_at(const struct addrinfo *place) {
    int descriptor = socket(place->ai_family, place->ai_socktype, place->ai_protocol);
    if (descriptor < 0) {
        return -errno;
    }
    turn_on(descriptor, SOL_SOCKET, SO_REUSEADDR);
    if (!prepare(descriptor) || bind(descriptor, place->ai_addr, place->ai_addrlen) != 0 ||
        listen(descriptor, SOMAXCONN) != 0) {
        int failure = errno;
        close(descriptor);
        return -failure;
    }
    return descriptor;
}

int listening_open(const char *program, const char *host, int port) {
    char bare_host[HOST_NAME_SIZE];
    char service[sizeof "-2147483648"];
    address_unbracket(host, bare_host);
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *places = NULL;
    int result = getaddrinfo(bare_host, service, &wanted, &places);
    if (result != 0) {
        fprintf(stderr, "%s: cannot find the host \"%s\": %s.\n", program, host,
                gai_strerror(result));
        return -1;
    }
    int descriptor = -EADDRNOTAVAIL;
    for (const struct addrinfo *place = places;
         place != NULL && descriptor < 0 && descriptor != -EADDRINUSE; place = place->ai_next) {
        descriptor = listen_at(place);
    }
    freeaddrinfo(places);
    if (descriptor < 0) {
        fprintf(stderr, "%s: cannot listen on %s port %d: %s. %sChoose another %s.\n", program,
                host, port, strerror(-descriptor),
                descriptor == -EADDRINUSE ? "If it is running already, use that one. " : "",
                descriptor == -EADDRNOTAVAIL ? "--host" : "--port");
        return -1;
    }
    return descriptor;
}

int listening_accept(int listening, Ip *peer) {
    struct sockaddr_storage address = {0};
    socklen_t length = sizeof address;
    int descriptor = accept(listening, (struct sockaddr *)&address, &length);
    if (descriptor < 0) {
        if (errno != EMFILE && errno != ENFILE && errno != ENOBUFS && errno != ENOMEM) {
            return ACCEPTED_NONE;
        }
        log_problem("cannot_accept", strerror(errno));
        return ACCEPT_STARVED;
    }
    if (!prepare(descriptor)) {
        close(descriptor);
        return ACCEPTED_NONE;
    }
    turn_on(descriptor, IPPROTO_TCP, TCP_NODELAY);
    *peer = ip_of_socket(&address);
    return descriptor;
}

void listening_say_way(const Address *address, const char *way) {
    static const char *const AUDIENCES[SCOPE_COUNT] = {
        "On this computer:", "On the same network:", "From anywhere:"};
    printf("  %-21s %s\n", AUDIENCES[address_scope(address)], way);
}

Address listening_address(int descriptor) {
    struct sockaddr_storage own = {0};
    socklen_t length = sizeof own;
    getsockname(descriptor, (struct sockaddr *)&own, &length);
    Address address = {.port = ntohs(own.ss_family == AF_INET6
                                         ? ((const struct sockaddr_in6 *)&own)->sin6_port
                                         : ((const struct sockaddr_in *)&own)->sin_port)};
    Ip ip = ip_of_socket(&own);
    char digits[IP_TEXT_SIZE];
    ip_write(&ip, digits);
    snprintf(address.host, sizeof address.host, strchr(digits, ':') != NULL ? "[%s]" : "%s",
             digits);
    return address;
}
