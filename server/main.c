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
    umask(S_IRWXG | S_IRWXO);
    signal(SIGPIPE, SIG_IGN);

    Options options;
    OptionsVerdict verdict = options_read(count, arguments, &options);
    if (verdict != OPTIONS_RUN) {
        return verdict == OPTIONS_ANSWERED ? EXIT_SUCCESS : EXIT_USAGE;
    }
    return server_run(&options) ? EXIT_SUCCESS : EXIT_FAILURE;
}
