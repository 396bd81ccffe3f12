/* A signal's handler only writes to a pipe. */
#include "ssh/waiting.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

static int signal_pipe[2] = {-1, -1};
static volatile sig_atomic_t must_stop;

int64_t waiting_now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * SECOND_MS + now.tv_nsec / 1000000;
}

void waiting_prepare(int descriptor) {
    fcntl(descriptor, F_SETFL, fcntl(descriptor, F_GETFL) | O_NONBLOCK);
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

bool waiting_open_pipe(int ends[2]) {
    if (pipe(ends) != 0) {
        return false;
    }
    waiting_prepare(ends[0]);
    waiting_prepare(ends[1]);
    return true;
}

static void note_signal(int number) {
    int error = errno;
    must_stop |= number != SIGCHLD;
    /* If the pipe is full, the loop will wake anyway. */
    ssize_t count = write(signal_pipe[1], "", 1);
    (void)count;
    errno = error;
}

int waiting_catch_signals(void) {
    static const int SIGNALS[] = {SIGCHLD, SIGHUP, SIGINT, SIGTERM};
    int inherited[2] = {signal_pipe[0], signal_pipe[1]};
    if (!waiting_open_pipe(signal_pipe)) {
        return -1;
    }
    if (inherited[0] >= 0) {
        close(inherited[0]);
        close(inherited[1]);
    }
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART | SA_NOCLDSTOP};
    for (size_t index = 0; index < sizeof SIGNALS / sizeof *SIGNALS; index++) {
        struct sigaction before;
        sigaction(SIGNALS[index], NULL, &before);
        bool is_under_nohup = SIGNALS[index] == SIGHUP && before.sa_handler == SIG_IGN;
        sigaction(SIGNALS[index], is_under_nohup ? &before : &action, NULL);
    }
    return signal_pipe[0];
}

bool waiting_take_signals(void) {
    char bytes[64];
    while (read(signal_pipe[0], bytes, sizeof bytes) > 0) {
    }
    return must_stop != 0;
}
