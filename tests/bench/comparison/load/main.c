/* The load generator, which tests/bench/compare drives. docs/reference/server-speed.md has the
 * method.
 *
 * It fills the rooms, prints a line, and plays. Each newline on its input ends a window of time,
 * whose figures it prints as a line of JSON. When the input ends it stops, and exits with 0 only
 * if every action is accounted for.
 */
#include "basics.h"
#include "crowd.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

enum {
    ARGUMENT_COUNT = 7,
    ENTRY_PATIENCE_SECONDS = 30,
    MOST_ROOMS = 30000 /* by the marks' letters, and the seats' addresses */
};

typedef struct Window {
    int64_t start_ns;
    int64_t server_ns;
    int64_t own_ns;
} Window;

static const Dialect *find_dialect(const char *name) {
    const Dialect *dialects[] = {&ESCAPE_DIALECT, &RELAY_DIALECT, &SOCKETIO_DIALECT,
                                 &COLYSEUS_DIALECT, NULL};
    for (const Dialect **dialect = dialects; *dialect != NULL; dialect++) {
        if (strcmp((*dialect)->name, name) == 0) {
            return *dialect;
        }
    }
    fail("there is no dialect \"%s\"", name);
}

static int read_number(const char *text, int most) {
    char *end = NULL;
    long number = strtol(text, &end, 10);
    if (*end != '\0' || number < 1 || number > most) {
        fail("\"%s\" is not a number from 1 to %d", text, most);
    }
    return (int)number;
}

static Window open_window(Crowd *crowd, clockid_t server_clock) {
    crowd->lateness = (Histogram){0};
    crowd->network.latencies = (Histogram){0};
    crowd->network.bytes_received = 0;
    return (Window){now_ns(), clock_ns(server_clock), clock_ns(CLOCK_PROCESS_CPUTIME_ID)};
}

/* An action counts once the partner has seen it, so a server gains nothing by falling behind. */
static void print_window(const Crowd *crowd, Window window, clockid_t server_clock) {
    printf("{\"actions\":%" PRId64 ",\"bytes\":%" PRId64 ",\"elapsed_ns\":%" PRId64
           ",\"server_ns\":%" PRId64 ",\"own_ns\":%" PRId64
           ",\"p50_ms\":%.3f,\"p99_ms\":%.3f,\"late_p99_ms\":%.3f}\n",
           crowd->network.latencies.count, crowd->network.bytes_received,
           now_ns() - window.start_ns, clock_ns(server_clock) - window.server_ns,
           clock_ns(CLOCK_PROCESS_CPUTIME_ID) - window.own_ns,
           histogram_percentile_ms(&crowd->network.latencies, 50),
           histogram_percentile_ms(&crowd->network.latencies, 99),
           histogram_percentile_ms(&crowd->lateness, 99));
}

int main(int count, char **arguments) {
    static Crowd crowd;
    if (count != ARGUMENT_COUNT) {
        fputs("Usage: compare_load DIALECT PORT SERVER_PID ROOMS SEED SETTLE_SECONDS\n", stderr);
        return 2;
    }
    clockid_t server_clock = 0;
    if (clock_getcpuclockid(read_number(arguments[3], INT32_MAX), &server_clock) != 0) {
        fail("there is no process %s", arguments[3]);
    }
    crowd_make(&crowd, find_dialect(arguments[1]), read_number(arguments[2], UINT16_MAX),
               read_number(arguments[4], MOST_ROOMS),
               (uint32_t)read_number(arguments[5], INT32_MAX));
    int64_t settle_ns = read_number(arguments[6], INT16_MAX) * SECOND_NS;
    setvbuf(stdout, NULL, _IOLBF, 0);
    prctl(PR_SET_TIMERSLACK, 1UL);

    crowd_enter(&crowd, ENTRY_PATIENCE_SECONDS * SECOND_NS);
    printf("{\"rooms\":%d}\n", crowd.ready_rooms);
    for (;;) {
        Window window = open_window(&crowd, server_clock);
        crowd_play(&crowd, STDIN_FILENO);
        char newline = 0;
        if (read(STDIN_FILENO, &newline, 1) != 1) {
            break;
        }
        print_window(&crowd, window, server_clock);
    }
    crowd_settle(&crowd, settle_ns);
    return EXIT_SUCCESS;
}
