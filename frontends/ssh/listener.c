/* Accepting, refusing and reaping. */
#include "ssh/listener.h"

#include "ssh/endpoint.h"
#include "ssh/folders.h"
#include "ssh/log.h"
#include "ssh/refusals.h"
#include "ssh/waiting.h"

#include <errno.h>
#include <netdb.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    EXPIRE_EVERY_MS = 60 * 60 * SECOND_MS,
    STOP_WITHIN_MS = 20 * SECOND_MS /* longer than a visit gives itself */
};

typedef struct Child {
    pid_t process;
    int64_t visit;
    Endpoint guest;
} Child;

typedef struct Listener {
    const Gateway *gateway;
    int socket;
    int data_lock;
    int signals;
    int lifeline[2]; /* nothing is written to it: its closing tells the visits to end */
    Refusals refusals;
    Child *children;
    int child_count;
    int64_t visit_count;
} Listener;

static int listen_at(const struct addrinfo *place) {
    int yes = 1;
    int listening = socket(place->ai_family, SOCK_STREAM, 0);
    if (listening < 0) {
        return -1;
    }
    waiting_prepare(listening);
    setsockopt(listening, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    if (bind(listening, place->ai_addr, place->ai_addrlen) != 0 ||
        listen(listening, SOMAXCONN) != 0) {
        int error = errno;
        close(listening);
        errno = error;
        return -1;
    }
    return listening;
}

int listener_open(const Options *options) {
    char host[HOST_NAME_SIZE];
    char port[sizeof "65535"];
    const char *unbracketed = options->host + (options->host[0] == '[');
    snprintf(host, sizeof host, "%.*s", (int)strcspn(unbracketed, "]"), unbracketed);
    snprintf(port, sizeof port, "%u", (unsigned)(uint16_t)options->port);
    struct addrinfo *places = NULL;
    int failure = getaddrinfo(host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &places);
    int listening = failure == 0 ? listen_at(places) : -1;
    if (listening < 0) {
        fprintf(stderr, "escape-ssh: cannot listen on %s, port %s: %s. Choose another %s.\n", host,
                port, failure != 0 ? gai_strerror(failure) : strerror(errno),
                failure != 0 || errno == EADDRNOTAVAIL ? "host" : "port");
    }
    if (failure == 0) {
        freeaddrinfo(places);
    }
    return listening;
}

/* ---- Coming ----------------------------------------------------------------------------- */

static int count_household(const Listener *listener, const Endpoint *guest) {
    int count = 0;
    for (int index = 0; index < listener->child_count; index++) {
        const Endpoint *other = &listener->children[index].guest;
        count += memcmp(other->household, guest->household, sizeof guest->household) == 0;
    }
    return count;
}

static _Noreturn void become_visit(Listener *listener, int socket) {
    close(listener->socket);
    close(listener->data_lock);
    close(listener->lifeline[1]);
    refusals_close(&listener->refusals, INT64_MAX);
    free(listener->children);
    visit_run(listener->gateway, socket, listener->lifeline[0], listener->visit_count);
    exit(EXIT_SUCCESS);
}

static void refuse(Listener *listener, int socket, const char *reason, const char *sentence) {
    log_write((LogEntry){LEVEL_WARNING, "refused", .reason = reason});
    refusals_add(&listener->refusals, socket, sentence);
}

static void admit(Listener *listener, int socket) {
    static const char FULL[] = "The house is full just now. Try again in a few minutes.";
    const Options *options = listener->gateway->options;
    Endpoint guest = endpoint_there(socket);
    if (count_household(listener, &guest) >= options->address_limit) {
        refuse(listener, socket, "max_per_address",
               "Too many games are open from your address. Close one, and try again.");
        return;
    }
    if (listener->child_count >= options->connection_limit) {
        refuse(listener, socket, "max_connections", FULL);
        return;
    }
    listener->visit_count++;
    pid_t process = fork();
    if (process == 0) {
        become_visit(listener, socket);
    } else if (process < 0) {
        refuse(listener, socket, "no_process", FULL);
    } else {
        listener->children[listener->child_count++] =
            (Child){process, listener->visit_count, guest};
        close(socket);
    }
}

static void accept_one(Listener *listener) {
    int socket = accept(listener->socket, NULL, NULL);
    if (socket >= 0) {
        waiting_prepare(socket);
        admit(listener, socket);
    } else if (errno == EMFILE || errno == ENFILE || errno == ENOMEM || errno == ENOBUFS) {
        /* The connection is still waiting, so the loop would spin. */
        log_write((LogEntry){LEVEL_ERROR, "accept_failed", .error = errno});
        refusals_close(&listener->refusals, INT64_MAX);
        sleep(1);
    }
}

/* ---- Going ------------------------------------------------------------------------------ */

static void forget(Listener *listener, pid_t process, int status) {
    for (int index = 0; index < listener->child_count; index++) {
        Child *child = &listener->children[index];
        if (child->process == process) {
            if (status != 0) {
                log_ending("visit_failed", child->visit, status);
            }
            folders_remove_passing(child->visit);
            *child = listener->children[--listener->child_count];
            return;
        }
    }
}

static void reap(Listener *listener, int manner) {
    int status = 0;
    pid_t process = 0;
    while (listener->child_count > 0 && (process = waitpid(-1, &status, manner)) > 0) {
        forget(listener, process, status);
    }
}

static void end_visits(Listener *listener) {
    log_write(
        (LogEntry){LEVEL_INFO, "stopping", .measure = "visits", .amount = listener->child_count});
    close(listener->socket);
    close(listener->lifeline[1]);
    refusals_close(&listener->refusals, INT64_MAX);
    int64_t deadline_ms = waiting_now_ms() + STOP_WITHIN_MS;
    while (listener->child_count > 0 && waiting_now_ms() < deadline_ms) {
        poll(&(struct pollfd){.fd = listener->signals, .events = POLLIN}, 1, SECOND_MS);
        waiting_take_signals();
        reap(listener, WNOHANG);
    }
    for (int index = 0; index < listener->child_count; index++) {
        kill(listener->children[index].process, SIGKILL);
    }
    reap(listener, 0);
    log_write((LogEntry){LEVEL_INFO, .event = "stopped"});
}

/* ---- The loop --------------------------------------------------------------------------- */

static void serve(Listener *listener) {
    int64_t expires_ms = waiting_now_ms() + EXPIRE_EVERY_MS;
    bool must_stop = waiting_take_signals();
    while (!must_stop) {
        struct pollfd watched[] = {{.fd = listener->socket, .events = POLLIN},
                                   {.fd = listener->signals, .events = POLLIN}};
        poll(watched, 2, listener->refusals.count > 0 ? SECOND_MS : EXPIRE_EVERY_MS);
        must_stop = waiting_take_signals();
        reap(listener, WNOHANG);
        refusals_close(&listener->refusals, waiting_now_ms());
        if (waiting_now_ms() >= expires_ms) {
            folders_expire(listener->gateway->options);
            expires_ms = waiting_now_ms() + EXPIRE_EVERY_MS;
        }
        if (watched[0].revents != 0 && !must_stop) {
            accept_one(listener);
        }
    }
}

bool listener_run(const Gateway *gateway, int socket, int data_lock) {
    Listener listener = {.gateway = gateway,
                         .socket = socket,
                         .data_lock = data_lock,
                         .signals = waiting_catch_signals(),
                         .children =
                             calloc((size_t)gateway->options->connection_limit, sizeof(Child))};
    bool is_ready =
        listener.children != NULL && listener.signals >= 0 && waiting_open_pipe(listener.lifeline);
    if (is_ready) {
        log_write((LogEntry){LEVEL_INFO, "started", .measure = "port",
                             .amount = endpoint_here(socket).port});
        serve(&listener);
        end_visits(&listener);
    } else {
        log_write((LogEntry){LEVEL_ERROR, "not_started", .error = errno});
    }
    free(listener.children);
    return is_ready;
}
