/* escape-ssh: the terminal game, for anyone with an SSH client. docs/reference/ssh.md says how to
 * run it. */
#include "addresses/home_address.h"
#include "daemon/listening.h"
#include "daemon/log.h"
#include "programs/installed.h"
#include "ssh/command.h"
#include "ssh/folders.h"
#include "ssh/host_key.h"
#include "ssh/listener.h"
#include "ssh/waiting.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool find_game(Path *game) {
    if (!installed_program("escape-term", game->text, sizeof game->text)) {
        fputs("escape-ssh: the game is missing. Put escape-term in the same folder.\n", stderr);
        return false;
    }
    return true;
}

static void say_command(const Address *address) {
    char command[COMMAND_SIZE];
    command_write(address, false, command);
    listening_say_way(address, command);
}

static void announce(const Options *options, int socket, const char *fingerprint) {
    Address address = listening_address(socket);
    printf("Listening on ssh://%s:%d\n", address.host, address.port);
    Address direct = address_from_here(address);
    say_command(&direct);
    if (address_is_everywhere(&address) && home_address_find(address.host, sizeof address.host)) {
        say_command(&address);
    }
    if (options->public_address.host[0] != '\0') {
        address = options_address_for_partner(options, address);
        say_command(&address);
    }
    printf("  %-21s %s\n", "Its host key:", fingerprint);
    fflush(stdout);
}

int main(int count, char **arguments) {
    Options options;
    FlagsVerdict verdict = options_read(count, arguments, &options);
    if (verdict != FLAGS_READ) {
        return verdict == FLAGS_ANSWERED ? EXIT_SUCCESS : EXIT_USAGE;
    }
    log_set_level(LOG_LEVEL_INFO);
    /* The guests' files are nobody else's business. */
    umask(S_IRWXG | S_IRWXO);
    signal(SIGPIPE, SIG_IGN);
    uv_disable_stdio_inheritance();

    Gateway gateway = {.options = &options};
    char fingerprint[FINGERPRINT_SIZE];
    int data_lock = find_game(&gateway.game) ? folders_begin(&options) : -1;
    gateway.bind = data_lock >= 0 ? host_key_bind(options.data.text, fingerprint) : NULL;
    if (gateway.bind == NULL) {
        return EXIT_FAILURE;
    }
    int socket = listening_open("escape-ssh", options.host, (int)options.port);
    bool has_served = false;
    /* Whoever reads that it is listening may stop it at once. */
    if (socket >= 0 && waiting_catch_signals() >= 0) {
        folders_expire(&options);
        announce(&options, socket, fingerprint);
        has_served = listener_run(&gateway, socket, data_lock);
    }
    ssh_bind_free(gateway.bind);
    return has_served ? EXIT_SUCCESS : EXIT_FAILURE;
}
