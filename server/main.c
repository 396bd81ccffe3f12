/* escape-server: the room server. docs/hosting.md says how to run it. */
#include "net/server.h"
#include "store/copy.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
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

static bool copy_rooms(const Options *options) {
    char problem[STORE_PROBLEM_SIZE];
    CopyCounts counts;
    if (!store_copy(options->copied_file, options->database, &counts, problem)) {
        fprintf(stderr, "escape-server: cannot copy %s to PostgreSQL: %s\n", options->copied_file,
                problem);
        return false;
    }
    printf("Rooms copied from %s: %" PRId64 ".\n", options->copied_file, counts.copied);
    if (counts.left > 0) {
        fprintf(stderr,
                "escape-server: rooms left out, as PostgreSQL has their codes already: %" PRId64
                ".\n",
                counts.left);
    }
    return counts.left == 0;
}

static bool run(const Options *options) {
    if (options->backup[0] != '\0') {
        return back_up(options);
    }
    return options->copied_file[0] != '\0' ? copy_rooms(options) : server_run(options);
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
    FlagsVerdict verdict = options_read(count, arguments, &options);
    if (verdict != FLAGS_READ) {
        return verdict == FLAGS_ANSWERED ? EXIT_SUCCESS : EXIT_USAGE;
    }
    options.first_umask = first_umask;
    log_set_level(options.log_level);
    return run(&options) ? EXIT_SUCCESS : EXIT_FAILURE;
}
