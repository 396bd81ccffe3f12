/* simulate: runs a range of seeds, or one with a trace. docs/reference/faults.md says what it
 * checks. */
#include "simulation/run.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    EXIT_USAGE = 2,
    MOST_FAILURES = 10
};

static const char USAGE[] =
    "Usage: simulate FIRST LAST   runs those seeds, and fails if any fault never struck\n"
    "       simulate SEED         runs one, and prints all that happens\n";

/* For a seed that crashes, or that a sanitizer stops. */
static char last_words[64];

static void say_last_words(int number) {
    if (write(STDERR_FILENO, last_words, strlen(last_words)) >= 0) {
        signal(number, SIG_DFL);
        raise(number);
    }
}

/* A sanitizer calls these for its settings. Aborting lets the seed be named. */
const char *address_options(void) __asm__("__asan_default_options");
const char *undefined_options(void) __asm__("__ubsan_default_options");

__attribute__((visibility("default"))) const char *address_options(void) {
    return "abort_on_error=1";
}

__attribute__((visibility("default"))) const char *undefined_options(void) {
    return "abort_on_error=1";
}

static void catch_crashes(void) {
    static const int SIGNALS[] = {SIGABRT, SIGSEGV};
    for (size_t index = 0; index < sizeof SIGNALS / sizeof *SIGNALS; index++) {
        struct sigaction before;
        /* A sanitizer's own handler says more, and then aborts. */
        if (sigaction(SIGNALS[index], NULL, &before) == 0 && before.sa_handler == SIG_DFL) {
            signal(SIGNALS[index], say_last_words);
        }
    }
}

static bool read_seed(const char *text, uint64_t *seed) {
    size_t digits = strspn(text, "0123456789");
    *seed = strtoull(text, NULL, 10);
    return digits > 0 && digits < sizeof "1000000000000000000" && text[digits] == '\0';
}

static bool is_sound(const char *program, uint64_t seed, FILE *trace, Tally *tally) {
    snprintf(last_words, sizeof last_words, "Seed %" PRIu64 " crashed.\n", seed);
    Finding finding = run_seed(seed, &(Plant){0}, trace, tally);
    last_words[0] = '\0';
    if (finding.verdict != VERDICT_SOUND) {
        printf("Seed %" PRIu64 " failed (%s): %s.\n", seed, verdict_name(finding.verdict),
               finding.reason);
        if (trace == NULL) {
            printf("  For its trace: %s %" PRIu64 "\n", program, seed);
        }
    }
    return finding.verdict == VERDICT_SOUND;
}

/* False if something never happened. */
static bool print_tally(const Tally *tally) {
    bool is_whole = true;
    for (int happening = 0; happening < HAPPENING_COUNT; happening++) {
        int64_t count = tally->happenings[happening];
        printf("%10" PRId64 "  %s%s\n", count, happening_name(happening),
               count == 0 ? ": NEVER, so these seeds do not test it" : "");
        is_whole = is_whole && count > 0;
    }
    printf("%" PRId64 " games finished, %" PRId64 " actions acknowledged, %" PRId64
           " bytes checked\n",
           tally->games, tally->acknowledged, tally->checked_bytes);
    return is_whole;
}

int main(int count, char **arguments) {
    uint64_t first = 0;
    uint64_t last = 0;
    if (count < 2 || count > 3 || !read_seed(arguments[1], &first) ||
        !read_seed(arguments[count - 1], &last) || last < first) {
        fputs(USAGE, stderr);
        return EXIT_USAGE;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    catch_crashes();
    Tally tally = {0};
    if (count == 2) {
        return is_sound(arguments[0], first, stdout, &tally) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    int failures = 0;
    for (uint64_t seed = first; seed <= last && failures < MOST_FAILURES; seed++) {
        failures += !is_sound(arguments[0], seed, NULL, &tally);
    }
    return print_tally(&tally) && failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
