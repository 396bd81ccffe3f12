/* escape-ssh's flags and variables, and the requests of its guests. */
#include "flags/programs.h"

#include "ssh/command.h"
#include "ssh/options.h"
#include "ssh/requests.h"

/* The build gives options_read this name, as the server has one too. */
FlagsVerdict gateway_options_read(int count, char **arguments, Options *options);

int start_gateway(int count, char **arguments) {
    Options options;
    FlagsVerdict verdict = gateway_options_read(count, arguments, &options);
    if (verdict != FLAGS_READ) {
        return verdict == FLAGS_ANSWERED ? EXIT_SUCCESS : STATUS_OF_MISTAKE;
    }
    REQUIRE(options.host[0] != '\0' && options.port >= 0 && options.port <= UINT16_MAX);
    REQUIRE(options.server.host[0] != '\0' && options.server.port > 0);
    REQUIRE(options.connection_limit > 0 && options.storage_kilobytes * 1024 <= INT32_MAX);

    /* A partner will paste this into a shell. */
    char command[COMMAND_SIZE];
    Address address = options_address_for_partner(&options, (Address){.host = "here", .port = 22});
    command_write(&address, true, command);
    REQUIRE(address.port > 0 && is_showable(command) && strpbrk(command, "\n;&|$`'\"[]") == NULL);
    return EXIT_SUCCESS;
}

/* "T COLUMNS ROWS NAME" asks for a terminal, "E NAME=VALUE" sets a variable, and "X COMMAND" runs
 * one. The callbacks are called as libssh would, with no connection. */
static void send_request(Requests *requests, char *line) {
    const struct ssh_channel_callbacks_struct *callbacks = &requests->channel_callbacks;
    char *rest = line + strnlen(line, strlen("T "));
    char *equals = strchr(rest, '=');
    if (line[0] == 'T') {
        int columns = (int)strtol(rest, &rest, 10);
        int rows = (int)strtol(rest, &rest, 10);
        callbacks->channel_pty_request_function(NULL, NULL, rest + (*rest == ' '), columns, rows, 0,
                                                0, requests);
    } else if (line[0] == 'E' && equals != NULL) {
        *equals = '\0';
        callbacks->channel_env_request_function(NULL, NULL, rest, equals + 1, requests);
    } else if (line[0] == 'X') {
        callbacks->channel_exec_request_function(NULL, NULL, rest, requests);
    }
}

int send_requests(int count, char **arguments) {
    static ssh_session session;
    static Requests requests;
    session = session != NULL ? session : ssh_new();
    requests_listen(&requests, session, NULL);
    for (int index = 1; index < count; index++) {
        Requests before = requests;
        send_request(&requests, arguments[index]);
        REQUIRE(!before.is_complete || (is_same_text(before.room, requests.room) &&
                                        is_same_text(before.terminal, requests.terminal)));
    }
    /* The terminal's name becomes part of a path, and the room an argument. */
    const char *terminal = requests.terminal;
    REQUIRE(is_showable(terminal) && terminal[0] != '.' && strchr(terminal, '/') == NULL);
    REQUIRE(terminal[0] == '\0' || (requests.size.ws_col > 0 && requests.size.ws_row > 0));
    REQUIRE(requests.size.ws_col * requests.size.ws_row <= 500 * 200);
    for (const char *letter = requests.room; *letter != '\0'; letter++) {
        REQUIRE(g_ascii_isalnum(*letter) && requests.code_problem == NULL);
    }
    return EXIT_SUCCESS;
}
