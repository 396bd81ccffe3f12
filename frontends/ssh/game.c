/* The game's arguments and environment are made here, from nothing: it inherits neither the
 * gateway's secrets nor anything that a client has chosen, but for its terminal's name. */
#include "ssh/game.h"

#include "common/guest.h"
#include "ssh/command.h"
#include "ssh/waiting.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#ifdef __APPLE__
#include <util.h>
#else
#include <pty.h>
#endif

enum {
    VARIABLE_LIMIT = 12,
    EXIT_NOT_RUN = 127,
    KILOBYTE = 1024
};

typedef struct Environment {
    char *variables[VARIABLE_LIMIT + 1];
    int count;
} Environment;

/* ---- In the game's process -------------------------------------------------------------- */

static void set(Environment *environment, const char *name, const char *value) {
    if (environment->count == VARIABLE_LIMIT ||
        asprintf(&environment->variables[environment->count++], "%s=%s", name, value) < 0) {
        _exit(EXIT_NOT_RUN);
    }
}

static void describe_guest(const GameOrder *order, Environment *environment) {
    const Options *options = order->options;
    char text[SERVER_URL_SIZE];
    ip_write(&order->guest, text);
    set(environment, GUEST_ADDRESS, text);
    command_write(&order->gateway, true, text);
    set(environment, GUEST_COMMAND, text);
    snprintf(text, sizeof text, "%lld", (long long)options->storage_kilobytes * KILOBYTE);
    set(environment, GUEST_STORAGE, text);
    if (!order->folder->is_kept) {
        set(environment, GUEST_FORGOTTEN,
            order->requests->key_name[0] == '\0' ? GUEST_HAS_NO_KEY : GUEST_HAS_NO_PLACE);
    }
    /* A server that listens everywhere is wherever the gateway is. */
    if (address_is_everywhere(&options->server)) {
        Address site = options->server;
        memcpy(site.host, order->gateway.host, sizeof site.host);
        address_write(&site, text);
        set(environment, GUEST_SITE, text);
    }
}

static Environment make_environment(const GameOrder *order) {
    Environment environment = {.count = 0};
    /* So that no message about a file can show where this computer keeps it. */
    set(&environment, "HOME", ".");
    set(&environment, "TERM", order->requests->terminal);
    set(&environment, "LANG", requests_have_utf8(order->requests) ? "C.UTF-8" : "C");
    const char *authorities = getenv("SSL_CERT_FILE");
    if (authorities != NULL) {
        set(&environment, "SSL_CERT_FILE", authorities);
    }
    describe_guest(order, &environment);
    return environment;
}

/* There is no shell to come back to, so no key may suspend, abort or freeze the game. */
static bool settle_terminal(void) {
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) != 0) {
        return false;
    }
    modes.c_cc[VSUSP] = _POSIX_VDISABLE;
    modes.c_cc[VQUIT] = _POSIX_VDISABLE;
    modes.c_iflag = (modes.c_iflag & ~(tcflag_t)IXON) | IUTF8;
    return tcsetattr(STDIN_FILENO, TCSANOW, &modes) == 0;
}

static _Noreturn void become_game(const GameOrder *order) {
    char server[SERVER_URL_SIZE];
    Address direct = address_from_here(order->options->server);
    address_write(&direct, server);
    const char *room = order->requests->room;
    const char *arguments[] = {
        "escape-term", "--guest", "--server", server, room[0] != '\0' ? "--join" : NULL,
        room,          NULL};
    Environment environment = make_environment(order);

    /* A crash's report is not for the guest to read, and could put their words in the log. */
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (nowhere >= 0 && dup2(nowhere, STDERR_FILENO) >= 0 && settle_terminal() &&
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) == 0 &&
        fchdir(order->folder->descriptor) == 0) {
        execve(order->program, (char **)arguments, environment.variables);
    }
    _exit(EXIT_NOT_RUN);
}

/* ---- In the visit's --------------------------------------------------------------------- */

bool game_start(Game *game, const GameOrder *order) {
    struct winsize size = order->requests->size;
    int terminal = -1;
    game->process = forkpty(&terminal, NULL, NULL, &size);
    if (game->process == 0) {
        become_game(order);
    }
    if (game->process > 0) {
        waiting_prepare(terminal);
        game->terminal = terminal;
    }
    return game->process > 0;
}

struct pollfd game_watch(const Game *game, const Link *link) {
    /* A terminal that has closed is always ready, so it is not watched while it cannot be read. */
    if (!link->is_gone && !link_is_clear(link)) {
        return (struct pollfd){.fd = -1};
    }
    return (struct pollfd){.fd = game->terminal,
                           .events = (short)(POLLIN | (link->typed.length > 0 ? POLLOUT : 0))};
}

void game_turn(Game *game, Link *link) {
    if (game->terminal < 0 || game->has_ended) {
        return;
    }
    if (link->requests.is_resized) {
        link->requests.is_resized = false;
        ioctl(game->terminal, TIOCSWINSZ, &link->requests.size);
    }
    if (link->typed.length > 0) {
        ssize_t count = write(game->terminal, link->typed.bytes, link->typed.length);
        passage_drop(&link->typed, count > 0 ? (size_t)count : 0);
    }
    if (link->is_gone || link_is_clear(link)) {
        ssize_t count = read(game->terminal, link->drawn.bytes, PASSAGE_BYTES);
        link->drawn.length = count > 0 ? (size_t)count : 0;
        game->has_ended = count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
    }
}

void game_ask_to_stop(const Game *game) {
    kill(game->process, SIGTERM);
}

int game_finish(Game *game) {
    int status = 0;
    if (!game->has_ended) {
        kill(game->process, SIGKILL);
    }
    waitpid(game->process, &status, 0);
    close(game->terminal);
    game->terminal = -1;
    /* Until the game has started up, these end it in the ordinary way. */
    bool was_asked =
        WIFSIGNALED(status) && (WTERMSIG(status) == SIGTERM || WTERMSIG(status) == SIGINT);
    return was_asked ? 0 : status;
}
