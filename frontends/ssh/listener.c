/* Accepting, refusing and reaping. */
#include "ssh/listener.h"

#include "daemon/listening.h"
#include "daemon/log.h"
#include "ssh/folders.h"
#include "ssh/refusals.h"
#include "ssh/waiting.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    EXPIRE_EVERY_MS = 60 * 60 * SECOND_MS,
    LOG_PERIOD_MS = LOG_PERIOD_SECONDS * SECOND_MS,
    STOP_WITHIN_MS = 20 * SECOND_MS /* longer than a visit gives itself */
};

typedef struct Child {
    pid_t process;
    int64_t visit;
    Ip subscriber;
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

/* ---- Coming ----------------------------------------------------------------------------- */

static int count_visits_of(const Listener *listener, const Ip *subscriber) {
    int count = 0;
    for (int index = 0; index < listener->child_count; index++) {
        count += memcmp(&listener->children[index].subscriber, subscriber, sizeof *subscriber) == 0;
    }
    return count;
}

static _Noreturn void become_visit(Listener *listener, int socket, const Ip *guest) {
    log_forget_repeats();
    close(listener->socket);
    close(listener->data_lock);
    close(listener->lifeline[1]);
    refusals_close(&listener->refusals, INT64_MAX);
    free(listener->children);
    exit(visit_run(listener->gateway, socket, guest, listener->lifeline[0], listener->visit_count));
}

static void refuse(Listener *listener, int socket, const char *limit, const char *sentence) {
    log_write(&(LogLine){LOG_LEVEL_WARNING, "refused", .kind = limit});
    refusals_add(&listener->refusals, socket, sentence);
}

static void admit(Listener *listener, int socket, const Ip *guest) {
    static const char FULL[] = "The house is full just now. Try again in a few minutes.";
    const Options *options = listener->gateway->options;
    Ip subscriber = ip_subscriber(guest);
    if (count_visits_of(listener, &subscriber) >= options->address_limit) {
        refuse(listener, socket, "max_address_connections",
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
        become_visit(listener, socket, guest);
    } else if (process < 0) {
        refuse(listener, socket, "no_process", FULL);
    } else {
        listener->children[listener->child_count++] =
            (Child){process, listener->visit_count, subscriber};
        close(socket);
    }
}

static void accept_one(Listener *listener) {
    Ip guest;
    int socket = listening_accept(listener->socket, &guest);
    if (socket >= 0) {
        admit(listener, socket, &guest);
    } else if (socket == ACCEPT_STARVED) {
        refusals_close(&listener->refusals, INT64_MAX);
        sleep(1);
    }
}

/* ---- Going ------------------------------------------------------------------------------ */

static void forget(Listener *listener, pid_t process, int status) {
    for (int index = 0; index < listener->child_count; index++) {
        Child *child = &listener->children[index];
        if (child->process == process) {
            visit_log_exit(child->visit, status);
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
    log_write(&(LogLine){LOG_LEVEL_INFO, "stopping",
                         .fields = {{"visits", .number = listener->child_count}}});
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
    log_end_period();
    log_write(&(LogLine){LOG_LEVEL_INFO, .event = "stopped"});
}

/* ---- The loop --------------------------------------------------------------------------- */

static void serve(Listener *listener) {
    int64_t expires_ms = waiting_now_ms() + EXPIRE_EVERY_MS;
    int64_t period_ends_ms = waiting_now_ms() + LOG_PERIOD_MS;
    bool must_stop = waiting_take_signals();
    while (!must_stop) {
        struct pollfd watched[] = {{.fd = listener->socket, .events = POLLIN},
                                   {.fd = listener->signals, .events = POLLIN}};
        poll(watched, 2, listener->refusals.count > 0 ? SECOND_MS : LOG_PERIOD_MS);
        must_stop = waiting_take_signals();
        reap(listener, WNOHANG);
        refusals_close(&listener->refusals, waiting_now_ms());
        if (waiting_now_ms() >= period_ends_ms) {
            log_end_period();
            period_ends_ms = waiting_now_ms() + LOG_PERIOD_MS;
        }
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
        log_write(&(LogLine){LOG_LEVEL_INFO, "started",
                             .fields = {{"port", .number = listening_address(socket).port}}});
        serve(&listener);
        end_visits(&listener);
    } else {
        log_problem("not_started", strerror(errno));
    }
    free(listener.children);
    return is_ready;
}
