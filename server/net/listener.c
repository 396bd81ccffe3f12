/* Accepts connections. */
#include "net/listener.h"

#include "daemon/listening.h"
#include "net/arrival.h"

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

bool listener_open(Server *server) {
    const Options *options = server->options;
    server->listening_descriptor =
        listening_open("escape-server", options->host, (int)options->port);
    if (server->listening_descriptor < 0) {
        return false;
    }
    server->descriptor_limit = choose_descriptor_limit();
    server->local_address = listening_address(server->listening_descriptor);
    server->local_address.is_secure = options->certificate[0] != '\0';
    return true;
}

static void on_connections(uv_poll_t *poll, int status, int events) {
    (void)status;
    (void)events;
    Server *server = poll->data;
    server->busy_ms = server_now_ms(server);
    for (int count = 0; count < ACCEPTS_AT_ONCE; count++) {
        Ip peer;
        int descriptor = listening_accept(server->listening_descriptor, &peer);
        if (descriptor == ACCEPT_STARVED) {
            uv_poll_stop(poll);
        }
        if (descriptor < 0) {
            return;
        }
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
