/* escape-server: the room server. docs/hosting.md says how to run it. */
#include "net/server.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    EXIT_USAGE = 2
};

int main(int count, char **arguments) {
    /* The database holds names, notes and answers, which are nobody else's business. */
    mode_t first_umask = umask(S_IRWXG | S_IRWXO);
    /* Each of these is also a write that fails, which is dealt with where it happens. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    /* The lock that a host's client hands down must last only as long as this process does. */
    uv_disable_stdio_inheritance();

    Options options;
    OptionsVerdict verdict = options_read(count, arguments, &options);
    if (verdict != OPTIONS_RUN) {
        return verdict == OPTIONS_ANSWERED ? EXIT_SUCCESS : EXIT_USAGE;
    }
    options.first_umask = first_umask;
    log_set_level(options.log_level);
    return server_run(&options) ? EXIT_SUCCESS : EXIT_FAILURE;
}
