/* The server is started by a go-between that exits at once, so it is nobody's child to wait for. */
#include "common/server_process.h"

#include "programs/installed.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <uv.h>

#define PROGRAM_NAME "escape-server"
#define IDLE_SECONDS "600"

enum {
    READY_WITHIN_MS = 4000,
    INHERITED_DESCRIPTORS = 4, /* the three standard ones, and the lock */
    DESCRIPTORS_TO_CLOSE = 1024
};

extern char **environ;

static bool begins_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* A variable that was set for another server, such as ESCAPE_TUNNEL, must not steer this one. The
 * adviser's are kept, as they say where its key may be sent. Null when memory runs out. */
static char **choose_environment(void) {
    size_t count = 0;
    while (environ[count] != NULL) {
        count++;
    }
    char **chosen = calloc(count + 1, sizeof *chosen);
    for (size_t index = 0, kept = 0; chosen != NULL && index < count; index++) {
        char *variable = environ[index];
        if (!begins_with(variable, "ESCAPE_") || begins_with(variable, "ESCAPE_LLM_") ||
            begins_with(variable, "ESCAPE_ADMIN_TOKEN=")) {
            chosen[kept++] = variable;
        }
    }
    return chosen;
}

/* This program has threads, so between fork and exec it may make only async-signal-safe calls. */
static void become_server(const char *const arguments[], char *const environment[],
                          int inherited[INHERITED_DESCRIPTORS]) {
    setsid();
    if (fork() != 0) {
        _exit(EXIT_SUCCESS);
    }
    /* First out of the way, since any of them may lie where another must go. */
    for (int index = 0; index < INHERITED_DESCRIPTORS; index++) {
        inherited[index] = fcntl(inherited[index], F_DUPFD, INHERITED_DESCRIPTORS);
    }
    for (int index = 0; index < INHERITED_DESCRIPTORS; index++) {
        dup2(inherited[index], index);
    }
    for (int other = INHERITED_DESCRIPTORS; other < DESCRIPTORS_TO_CLOSE; other++) {
        close(other);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    pid_t id = getpid();
    if (write(STDOUT_FILENO, &id, sizeof id) == sizeof id) {
        execve(arguments[0], (char *const *)arguments, environment);
    }
    _exit(EXIT_FAILURE);
}

/* Reads one write from the pipe. Nothing is read once the server has exited or is too slow. */
static ssize_t read_in_time(int output, void *bytes, size_t capacity) {
    struct pollfd waiting = {.fd = output, .events = POLLIN};
    int ready = 0;
    do {
        ready = poll(&waiting, 1, READY_WITHIN_MS);
    } while (ready < 0 && errno == EINTR);
    return ready > 0 ? read(output, bytes, capacity) : -1;
}

static bool await_address(int output, ServerProcess *process) {
    char line[256] = "";
    if (read_in_time(output, &process->id, sizeof process->id) != sizeof process->id) {
        return false;
    }
    ssize_t length = read_in_time(output, line, sizeof line - 1);
    if (length < 0) {
        kill(process->id, SIGKILL);
    }
    line[strcspn(line, "\n")] = '\0';
    const char *colon = strrchr(line, ':');
    process->port = colon != NULL ? (int)strtol(colon + 1, NULL, 10) : 0;
    return process->port > 0;
}

static bool launch(const char *program, ServerProcess *process, int log) {
    char database[PATH_MAX];
    char port[16];
    snprintf(database, sizeof database, "%s.db", process->stem);
    snprintf(port, sizeof port, "%d", process->port);
    const char *tunnel = process->wants_tunnel ? "--tunnel" : NULL;
    const char *const arguments[] = {program,      "--host", process->host, "--port",
                                     port,         "--db",   database,      "--exit-when-idle",
                                     IDLE_SECONDS, tunnel,   NULL};
    int output[2];
    char **environment = choose_environment();
    if (environment == NULL || uv_pipe(output, 0, 0) != 0) {
        free(environment);
        return false;
    }
    int inherited[] = {open("/dev/null", O_RDONLY | O_CLOEXEC), output[1], log, process->lock};
    pid_t go_between = fork();
    if (go_between == 0) {
        become_server(arguments, environment, inherited);
    }
    free(environment);
    close(inherited[0]);
    close(output[1]);
    bool is_listening = go_between > 0 && await_address(output[0], process);
    close(output[0]);
    if (go_between > 0) {
        waitpid(go_between, NULL, 0);
    }
    return is_listening;
}

bool server_process_start(ServerProcess *process, char *problem, size_t capacity) {
    char program[PATH_MAX];
    if (!installed_program(PROGRAM_NAME, program, sizeof program)) {
        snprintf(problem, capacity,
                 "There is no " PROGRAM_NAME " beside this program. Build it, or name a server "
                 "with --server.");
        return false;
    }
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s.log", process->stem);
    int log = open(path, O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (log < 0) {
        snprintf(problem, capacity, "Cannot write to %.160s: %s.", path, strerror(errno));
        return false;
    }
    bool is_listening = launch(program, process, log);
    if (!is_listening) {
        memset(problem, 0, capacity);
        if (pread(log, problem, capacity - 1, 0) <= 0) {
            snprintf(problem, capacity, "The game's server did not start.");
        }
        problem[strcspn(problem, "\n")] = '\0';
    }
    close(log);
    return is_listening;
}
