/* Accepts connections. */
#include "net/listener.h"

#include "net/arrival.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    MOST_DESCRIPTORS = MOST_CONNECTIONS,
    SPARE_DESCRIPTORS = 16, /* for the store, and for the connection that is turned away */
    ACCEPTS_AT_ONCE = 64
};

/* libwebsockets sizes a table by this limit, so one that is too high is lowered as well. */
static int choose_descriptor_limit(void) {
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max < MOST_DESCRIPTORS ? limit.rlim_max : MOST_DESCRIPTORS;
    setrlimit(RLIMIT_NOFILE, &limit);
    getrlimit(RLIMIT_NOFILE, &limit);
    return (int)limit.rlim_cur - SPARE_DESCRIPTORS;
}

static void turn_on(int descriptor, int level, int option) {
    int on = 1;
    setsockopt(descriptor, level, option, &on, sizeof on);
}

/* A browser or a tunnel program would otherwise hold it open after the server had closed it. */
static void keep_from_children(int descriptor) {
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

/* The descriptor, or an errno made negative. */
static int listen_at(const struct addrinfo *address) {
    int descriptor = socket(address->ai_family, address->ai_socktype, address->ai_protocol);
    if (descriptor < 0) {
        return -errno;
    }
    keep_from_children(descriptor);
    turn_on(descriptor, SOL_SOCKET, SO_REUSEADDR);
    if (bind(descriptor, address->ai_addr, address->ai_addrlen) != 0 ||
        listen(descriptor, SOMAXCONN) != 0) {
        int failure = errno;
        close(descriptor);
        return -failure;
    }
    return descriptor;
}

static void name_address(Server *server) {
    struct sockaddr_storage address = {0};
    socklen_t length = sizeof address;
    char host[INET6_ADDRSTRLEN] = "";
    char port[sizeof "65535"] = "";
    getsockname(server->listening_descriptor, (struct sockaddr *)&address, &length);
    getnameinfo((struct sockaddr *)&address, length, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    Address *local = &server->local_address;
    snprintf(local->host, sizeof local->host, address.ss_family == AF_INET6 ? "[%s]" : "%s", host);
    local->is_secure = server->options->certificate[0] != '\0';
    local->port = (int)strtol(port, NULL, 10);
    server->listens_everywhere = strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0;
}

bool listener_open(Server *server) {
    const Options *options = server->options;
    char port[sizeof "-2147483648"];
    snprintf(port, sizeof port, "%d", (int)options->port);
    struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *addresses = NULL;
    int result = getaddrinfo(options->host, port, &wanted, &addresses);
    if (result != 0) {
        fprintf(stderr, "escape-server: cannot find the host \"%s\": %s.\n", options->host,
                gai_strerror(result));
        return false;
    }
    int descriptor = -EADDRNOTAVAIL;
    for (const struct addrinfo *address = addresses;
         address != NULL && descriptor < 0 && descriptor != -EADDRINUSE;
         address = address->ai_next) {
        descriptor = listen_at(address);
    }
    freeaddrinfo(addresses);
    if (descriptor < 0) {
        fprintf(stderr, "escape-server: cannot listen on %s port %s: %s. Choose another %s.\n",
                options->host, port, strerror(-descriptor),
                descriptor == -EADDRNOTAVAIL ? "--host" : "--port");
        return false;
    }
    server->listening_descriptor = descriptor;
    server->descriptor_limit = choose_descriptor_limit();
    name_address(server);
    return true;
}

static void on_connections(uv_poll_t *poll, int status, int events) {
    (void)status;
    (void)events;
    Server *server = poll->data;
    server->busy_ms = server_now_ms(server);
    for (int count = 0; count < ACCEPTS_AT_ONCE; count++) {
        struct sockaddr_storage address = {0};
        socklen_t length = sizeof address;
        int descriptor = accept(server->listening_descriptor, (struct sockaddr *)&address, &length);
        if (descriptor < 0) {
            /* The connection still waits, so to go on listening would be to spin. */
            if (errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM) {
                log_write(&(LogLine){LOG_LEVEL_ERROR, "cannot_accept",
                                     .fields = {{"problem", .text = strerror(errno)}}});
                uv_poll_stop(poll);
            }
            return;
        }
        if (fcntl(descriptor, F_SETFL, O_NONBLOCK) != 0) {
            close(descriptor);
            continue;
        }
        keep_from_children(descriptor);
        turn_on(descriptor, IPPROTO_TCP, TCP_NODELAY);
        Ip peer = ip_of_socket(&address);
        arrival_admit(server, descriptor, &peer);
    }
}

void listener_start(Server *server) {
    uv_poll_init_socket(&server->loop, &server->listener, server->listening_descriptor);
    server->listener.data = server;
    listener_resume(server);
}

void listener_resume(Server *server) {
    if (!server->is_stopping && !uv_is_active((uv_handle_t *)&server->listener)) {
        uv_poll_start(&server->listener, UV_READABLE, on_connections);
    }
}

void listener_close(Server *server) {
    uv_close((uv_handle_t *)&server->listener, NULL);
    close(server->listening_descriptor);
}
