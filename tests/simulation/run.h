/* One seeded run: a pair or two play on one server, through a storm of faults and then in a calm.
 *
 * The rooms, the store, SQLite, the clients' sessions and the bots are the real ones. The clock,
 * the network and the disk are not. docs/reference/faults.md says what a run checks.
 */
#ifndef TESTS_SIMULATION_RUN_H
#define TESTS_SIMULATION_RUN_H

#include "store/store.h"

#include <stdio.h>

/* The faults, and then consequences, which show that they reached the code that mends them. The
 * storm takes them in runs: of messages, players, the server, commits and clocks. */
typedef enum Happening {
    MESSAGE_DROPPED,
    MESSAGE_REPEATED,
    MESSAGE_OVERTAKEN,
    HANDSHAKE_SLOW,
    LINK_STALLED,
    LINK_CUT,
    LINK_HALF_DEAD,
    READER_SLOW,
    PAIR_OFFLINE,
    CLIENT_SUSPENDED,
    CLIENT_RESTARTED,
    SERVER_KILLED,
    SERVER_STOPPED,
    CRASH_BEFORE_COMMIT,
    CRASH_DURING_COMMIT,
    CRASH_AFTER_COMMIT,
    COMMIT_SLOW,
    COMMIT_MISREPORTED,
    WRITE_FAILED,
    SYNC_FAILED,
    DISK_FULL,
    WALL_CLOCK_BACK,
    WALL_CLOCK_FORWARD,
    CALENDAR_LEAP,
    STEADY_CLOCK_FORWARD,
    FAULT_COUNT,

    POWER_CUT_TORE_WRITE = FAULT_COUNT,
    ACTION_UNDONE_AND_REDONE,
    ACTION_REPLAYED,
    SOLVE_UNDONE,
    HAPPENING_COUNT
} Happening;

typedef enum Verdict {
    VERDICT_SOUND,
    VERDICT_LOST,    /* something that was acknowledged is not in the game */
    VERDICT_TWICE,   /* an action was applied twice, or out of its order */
    VERDICT_ALTERED, /* an action, or the game that it led to, is not what it was */
    VERDICT_LEAKED,  /* a seat was sent a byte that is not its own */
    VERDICT_MISLED,  /* a client shows a view that the game did not */
    VERDICT_STUCK,   /* the faults stopped, and the game did not finish */
    VERDICT_BROKEN   /* the server gave up on a room or its store */
} Verdict;

typedef struct Tally {
    int64_t happenings[HAPPENING_COUNT];
    int64_t games;
    int64_t acknowledged;
    int64_t checked_bytes;
} Tally;

typedef struct Run Run;
typedef struct Link Link;

/* A fault in a part that is trusted, to show that a run would catch it. All zero is none. */
typedef struct Plant {
    /* In place of store_run. */
    bool (*run_jobs)(Run *run, Job *jobs, char problem[STORE_PROBLEM_SIZE]);
    /* In place of host_send: between the hub and the censor. */
    void (*send)(Link *link, const char *text, size_t length);
    /* In place of host_receive. */
    void (*receive)(Link *link, const char *text, size_t length);
    bool ignores_log_syncs;
} Plant;

typedef struct Finding {
    Verdict verdict;
    char reason[512];
} Finding;

/* Adds to the tally. With a `trace`, it writes there all that happens. */
Finding run_seed(uint64_t seed, const Plant *plant, FILE *trace, Tally *tally);

const char *happening_name(Happening happening);
const char *verdict_name(Verdict verdict);

#endif
