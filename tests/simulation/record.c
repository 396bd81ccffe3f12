/* What a run keeps of itself: its trace, its tally and its failure. */
#include "simulation/parts.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

const char *happening_name(Happening happening) {
    static const char *const NAMES[HAPPENING_COUNT] = {
        [MESSAGE_DROPPED] = "a message is dropped",
        [MESSAGE_REPEATED] = "a message is repeated",
        [MESSAGE_OVERTAKEN] = "a message is overtaken",
        [HANDSHAKE_SLOW] = "a handshake and its hello are held up",
        [LINK_STALLED] = "a link stalls",
        [LINK_CUT] = "a link is cut",
        [LINK_HALF_DEAD] = "a link dies unnoticed, one way or both",
        [READER_SLOW] = "a client is slow to read",
        [PAIR_OFFLINE] = "a pair goes offline",
        [CLIENT_SUSPENDED] = "a client is suspended",
        [CLIENT_RESTARTED] = "a client is killed",
        [SERVER_KILLED] = "the server crashes, at any moment",
        [SERVER_STOPPED] = "the server is stopped",
        [CRASH_BEFORE_COMMIT] = "the server crashes before a commit",
        [CRASH_DURING_COMMIT] = "the server crashes inside a commit",
        [CRASH_AFTER_COMMIT] = "the server crashes after a commit",
        [COMMIT_SLOW] = "a commit takes seconds",
        [COMMIT_MISREPORTED] = "a commit lands, and is reported to have failed",
        [WRITE_FAILED] = "a write fails",
        [SYNC_FAILED] = "a sync fails",
        [DISK_FULL] = "a commit finds the disk full",
        [WALL_CLOCK_BACK] = "the wall clock jumps back",
        [WALL_CLOCK_FORWARD] = "the wall clock jumps forward",
        [CALENDAR_LEAP] = "the wall clock leaps by days",
        [STEADY_CLOCK_FORWARD] = "the steady clock jumps forward",
        [POWER_CUT_TORE_WRITE] = "so a power cut loses part of a write",
        [ACTION_UNDONE_AND_REDONE] = "so an action is undone, and sent again",
        [ACTION_REPLAYED] = "so an action is replayed from a journal",
        [SOLVE_UNDONE] = "so a solve is undone before it is shown",
    };
    return NAMES[happening];
}

const char *verdict_name(Verdict verdict) {
    static const char *const NAMES[] = {
        [VERDICT_SOUND] = "sound",     [VERDICT_LOST] = "lost",     [VERDICT_TWICE] = "twice",
        [VERDICT_ALTERED] = "altered", [VERDICT_LEAKED] = "leaked", [VERDICT_MISLED] = "misled",
        [VERDICT_STUCK] = "stuck",     [VERDICT_BROKEN] = "broken",
    };
    return NAMES[verdict];
}

void run_trace(const Run *run, const char *format, ...) {
    if (run->trace == NULL) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    fprintf(run->trace, "%8" PRId64 "  ", run->now_ms);
    vfprintf(run->trace, format, arguments);
    fputc('\n', run->trace);
    va_end(arguments);
}

void run_fail(Run *run, Verdict verdict, const char *format, ...) {
    Finding *finding = &run->finding;
    if (finding->verdict != VERDICT_SOUND) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    finding->verdict = verdict;
    vsnprintf(finding->reason, sizeof finding->reason, format, arguments);
    va_end(arguments);
    run_trace(run, "FAILURE: %s", finding->reason);
}

void run_count(Run *run, Happening happening) {
    run->tally->happenings[happening]++;
    run_trace(run, "FAULT: %s", happening_name(happening));
}

void need_memory(bool is_had) {
    if (!is_had) {
        fputs("simulate: out of memory\n", stderr);
        abort();
    }
}

void *must_have(void *memory) {
    need_memory(memory != NULL);
    return memory;
}

/* FNV-1a. */
uint64_t fingerprint(const void *bytes, size_t length) {
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t index = 0; index < length; index++) {
        hash = (hash ^ ((const uint8_t *)bytes)[index]) * UINT64_C(0x100000001b3);
    }
    return hash;
}
