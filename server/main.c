/* escape-server: the room server. docs/hosting.md says how to run it. */
#include "net/server.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    EXIT_USAGE = 2,
    LARGE_BLOCK_BYTES = 128 * 1024
};

/* Left to itself, glibc keeps for ever the memory that one upload or one fold of the log took. */
static void give_back_large_blocks(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
#endif
}

static bool back_up(const Options *options) {
    char problem[STORE_PROBLEM_SIZE];
    if (!store_back_up(options->database, options->backup, problem)) {
        fprintf(stderr, "escape-server: cannot copy %s to %s: %s.\n", options->database,
                options->backup, problem);
        return false;
    }
    printf("Copied %s to %s.\n", options->database, options->backup);
    return true;
}

int main(int count, char **arguments) {
    /* The database holds names, notes and answers, which are nobody else's business. */
    mode_t first_umask = umask(S_IRWXG | S_IRWXO);
    /* Each of these is also a write that fails, which is dealt with where it happens. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    /* The lock that a host's client hands down must last only as long as this process does. */
    uv_disable_stdio_inheritance();
    give_back_large_blocks();

    Options options;
    OptionsVerdict verdict = options_read(count, arguments, &options);
    if (verdict != OPTIONS_RUN) {
        return verdict == OPTIONS_ANSWERED ? EXIT_SUCCESS : EXIT_USAGE;
    }
    options.first_umask = first_umask;
    log_set_level(options.log_level);
    bool is_done = options.backup[0] != '\0' ? back_up(&options) : server_run(&options);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
