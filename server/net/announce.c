/* The lines on standard output, and --open. */
#include "net/announce.h"

#include "daemon/listening.h"
#include "net/partner_address.h"

#include <stdio.h>
#include <stdlib.h>

#ifdef __APPLE__
#define OPENER "open"
#define ALWAYS_HAS_DISPLAY true
#else
#define OPENER "xdg-open"
#define ALWAYS_HAS_DISPLAY false
#endif

static void say_address(const Address *address) {
    char url[SERVER_URL_SIZE];
    address_write(address, url);
    listening_say_way(address, url);
}

/* ---- --open ----------------------------------------------------------------------------- */

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value != NULL && value[0] != '\0';
}

static void free_handle(uv_handle_t *handle) {
    free(handle);
}

static void opener_left(uv_process_t *process, int64_t status, int signal_number) {
    (void)status;
    (void)signal_number;
    uv_close((uv_handle_t *)process, free_handle);
}

/* The opener may last as long as the browser does, so a shell leaves it in the background. */
static bool start_opener(Server *server, const char *url) {
    static const char SCRIPT[] = "umask \"$2\"; { " OPENER " \"$1\" >/dev/null 2>&1 || "
                                 "echo \"No browser could be opened. Open $1 in one.\"; } &";
    char mask[16];
    snprintf(mask, sizeof mask, "%03o", (unsigned)server->options->first_umask);
    const char *command[] = {"sh", "-c", SCRIPT, "sh", url, mask, NULL};
    uv_stdio_container_t streams[] = {{UV_IGNORE, {0}}, {UV_INHERIT_FD, {.fd = fileno(stdout)}}};
    uv_process_options_t options = {.file = "/bin/sh",
                                    .args = (char **)command,
                                    .flags = UV_PROCESS_DETACHED,
                                    .stdio = streams,
                                    .stdio_count = sizeof streams / sizeof *streams,
                                    .exit_cb = opener_left};
    uv_process_t *process = malloc(sizeof *process);
    if (process == NULL) {
        return false;
    }
    bool is_started = uv_spawn(&server->loop, process, &options) == 0;
    if (!is_started) {
        uv_close((uv_handle_t *)process, free_handle);
    }
    return is_started;
}

static void open_page_once(Server *server) {
    if (!server->options->opens_page || server->has_opened_page) {
        return;
    }
    server->has_opened_page = true;
    /* A certificate is for the public name. */
    const Address *public_address = partner_address_public(server);
    Address address = server->local_address.is_secure && public_address != NULL
                          ? *public_address
                          : address_from_here(server->local_address);
    char url[SERVER_URL_SIZE];
    address_write(&address, url);
    fflush(stdout);
    if (!ALWAYS_HAS_DISPLAY && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY")) {
        printf("There is no display here, so no browser was opened. Open %s in one.\n", url);
    } else if (!start_opener(server, url)) {
        printf("No browser could be opened. Open %s in one.\n", url);
    }
}

/* ---- What is said ----------------------------------------------------------------------- */

void announce_listening(Server *server) {
    const Address *local = &server->local_address;
    printf("Listening on %s://%s:%d\n", local->is_secure ? "https" : "http", local->host,
           local->port);
    Address best = address_from_here(server->local_address);
    /* A certificate is for the public name, so a browser would refuse the others. */
    if (!local->is_secure || partner_address_public(server) == NULL) {
        say_address(&best);
        if (partner_address_at_home(server, &best)) {
            say_address(&best);
        }
    }
    if (partner_address_public(server) != NULL) {
        best = *partner_address_public(server);
        say_address(&best);
    }
    if (server->options->wants_tunnel) {
        printf("Opening a tunnel with %s. The game and its chat will pass through that company's "
               "servers.\n",
               server->tunnel.program.name);
    } else if (address_scope(&best) == SCOPE_HOME) {
        puts("A partner who is far away needs --tunnel or --public-url.");
    } else if (address_scope(&best) == SCOPE_THIS_COMPUTER) {
        puts(address_is_everywhere(&server->local_address)
                 ? "This computer is on no network, so no other can reach it."
                 : "No other computer can reach it. Add --host 0.0.0.0 for those on the same "
                   "network, or --tunnel for any.");
    }
    if (web_files_find(&server->files, WEB_INDEX) == NULL) {
        printf("There is no browser client in %s, so only terminals can play.\n",
               server->options->web_folder);
    }
    /* A page asks for its address as it loads, so it waits for a tunnel. */
    if (!server->options->wants_tunnel) {
        open_page_once(server);
    }
    fflush(stdout);
}

void announce_tunnel(void *context) {
    Server *server = context;
    const Tunnel *tunnel = &server->tunnel;
    bool has_problem = tunnel->problem[0] != '\0';
    if (tunnel->state == TUNNEL_OPEN) {
        say_address(&tunnel->address);
        log_write(&(LogLine){LOG_LEVEL_INFO, .event = "tunnel_open"});
    } else if (has_problem && !server->has_told_of_problem) {
        /* Only the first of a run of failures is news. The program's own words may name
         * addresses, so they are not for the log. */
        printf("%s\nNobody far away can reach this server until the tunnel opens. It keeps "
               "trying.\n",
               tunnel->problem);
        log_write(&(LogLine){LOG_LEVEL_WARNING, .event = "tunnel_failed"});
    }
    server->has_told_of_problem = has_problem;
    if (tunnel->state != TUNNEL_OPENING) {
        open_page_once(server);
    }
    fflush(stdout);
}
