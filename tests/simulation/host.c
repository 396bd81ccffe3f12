/* The server's process: starting, committing, stopping and dying. */
#include "simulation/parts.h"

enum {
    ROOM_LIMIT = 100,
    MOST_COMMIT_MS = 12,
    MOST_SLOW_COMMIT_MS = 20 * SECOND_MS,
    MOST_DOWN_MS = 3 * SECOND_MS,
    MOST_GRACE = 8 /* about as many writes and syncs as a commit has */
};

static const int64_t FIRST_WALL_MS = INT64_C(1700000000000);

Instant host_instant(const Run *run) {
    const Host *host = &run->host;
    return (Instant){.steady_ms = run->now_ms + host->steady_lead_ms,
                     .wall_ms =
                         FIRST_WALL_MS + run->now_ms + host->wall_lead_ms + host->wall_error_ms};
}

Hub *host_hub(Run *run) {
    hub_advance(run->host.hub, host_instant(run));
    return run->host.hub;
}

static void draw(void *run, void *bytes, size_t count) {
    for (size_t index = 0; index < count; index++) {
        ((uint8_t *)bytes)[index] = (uint8_t)roll(run, UINT8_MAX + 1);
    }
}

static void warn(void *run, const char *room, const char *problem) {
    run_fail(run, VERDICT_BROKEN, "the server warns of room %s: %s", room, problem);
}

static bool is_disk_full(const Run *run) {
    return run->now_ms < run->host.full_until_ms;
}

static void restore_disk(Run *run) {
    disk_trouble(run->host.disk, is_disk_full(run) ? DISK_HAS_NO_SPACE : DISK_SOUND, 0);
}

static void plan_start(Run *run) {
    run->host.start_ms = run->now_ms + 1 + roll(run, MOST_DOWN_MS);
}

void host_start(Run *run) {
    Host *host = &run->host;
    char problem[STORE_PROBLEM_SIZE];
    restore_disk(run);
    host->store = store_open("rooms.db", problem);
    if (host->store == NULL) {
        if (!is_disk_full(run)) {
            run_fail(run, VERDICT_BROKEN, "the store does not open: %s", problem);
        }
        plan_start(run);
        return;
    }
    run_trace(run, "the server starts");
    Edge edge = {.context = run, .respond = admission_hear_answer, .draw = draw, .warn = warn};
    sockets_serve(&edge);
    host->hub =
        must_have(hub_create(&edge, &(HubSettings){.room_limit = ROOM_LIMIT}, host_instant(run)));
    host->is_up = true;
    host->start_count++;
}

static void mark_failed(Job *jobs) {
    for (Job *job = jobs; job != NULL; job = job->next) {
        job->outcome = JOB_FAILED;
    }
}

/* The hub is given its jobs back only so that it frees them: by then nothing can hear it. */
static void end_process(Run *run, bool closes_sockets) {
    Host *host = &run->host;
    for (Link *link = run->links; link != NULL; link = link->next) {
        if (link->is_open_at_server && closes_sockets) {
            link_send_down(link, FRAME_CLOSE, "", 0);
        }
        link->is_open_at_server = false;
    }
    mark_failed(host->committing);
    hub_finish_jobs(host->hub, host->committing);
    hub_destroy(host->hub);
    store_close(host->store);
    host->committing = NULL;
    host->hub = NULL;
    host->store = NULL;
    host->is_up = false;
    host->is_stopping = false;
    plan_start(run);
}

void host_crash(Run *run, bool is_power_cut) {
    run_trace(run, is_power_cut ? "the power is cut" : "the server is killed");
    disk_trouble(run->host.disk, DISK_IS_GONE, 0);
    end_process(run, !is_power_cut);
    if (is_power_cut && disk_cut_power(run->host.disk, &run->dice)) {
        run_count(run, POWER_CUT_TORE_WRITE);
    }
}

void host_stop(Run *run) {
    run->host.is_stopping = true;
    hub_stop(host_hub(run));
}

/* ---- Commits ---------------------------------------------------------------------------- */

static bool spring(Run *run, Happening trap) {
    Host *host = &run->host;
    bool is_sprung = host->has_trap && host->trap == trap;
    host->has_trap = host->has_trap && !is_sprung;
    return is_sprung;
}

static bool run_jobs(Run *run, Job *jobs) {
    char problem[STORE_PROBLEM_SIZE];
    bool is_stored = run->plant.run_jobs != NULL ? run->plant.run_jobs(run, jobs, problem)
                                                 : store_run(run->host.store, jobs, problem);
    run_trace(run, "a commit ends: %s", is_stored ? "stored" : problem);
    if (!is_stored && !disk_has_struck(run->host.disk) && run->plant.run_jobs == NULL) {
        run_fail(run, VERDICT_BROKEN, "a commit fails on a sound disk: %s", problem);
    }
    return is_stored;
}

/* Returns whether the trouble spoilt anything. */
static bool run_jobs_in_trouble(Run *run, DiskTrouble trouble, int grace, Happening fault) {
    Host *host = &run->host;
    disk_trouble(host->disk, trouble, grace);
    run_jobs(run, host->committing);
    if (disk_has_struck(host->disk)) {
        run_count(run, fault);
    }
    return disk_has_struck(host->disk);
}

/* False if the server does not live to hear how it went. */
static bool commit(Run *run) {
    Host *host = &run->host;
    restore_disk(run);
    if (spring(run, CRASH_BEFORE_COMMIT)) {
        run_count(run, CRASH_BEFORE_COMMIT);
        return false;
    }
    if (is_disk_full(run)) {
        run_jobs_in_trouble(run, DISK_HAS_NO_SPACE, 0, DISK_FULL);
    } else if (spring(run, CRASH_DURING_COMMIT)) {
        return !run_jobs_in_trouble(run, DISK_IS_GONE, roll(run, MOST_GRACE), CRASH_DURING_COMMIT);
    } else if (spring(run, WRITE_FAILED)) {
        run_jobs_in_trouble(run, DISK_FAILS_ONE_WRITE, roll(run, MOST_GRACE), WRITE_FAILED);
    } else if (spring(run, SYNC_FAILED)) {
        run_jobs_in_trouble(run, DISK_FAILS_ONE_SYNC, 0, SYNC_FAILED);
    } else if (!run_jobs(run, host->committing)) {
        return true;
    } else if (spring(run, COMMIT_MISREPORTED)) {
        run_count(run, COMMIT_MISREPORTED);
        mark_failed(host->committing);
    } else if (spring(run, CRASH_AFTER_COMMIT)) {
        run_count(run, CRASH_AFTER_COMMIT);
        return false;
    }
    return true;
}

static void end_commit(Run *run) {
    if (!commit(run)) {
        host_crash(run, roll(run, 2) == 0);
        return;
    }
    Job *jobs = run->host.committing;
    run->host.committing = NULL;
    restore_disk(run);
    hub_finish_jobs(host_hub(run), jobs);
}

static void begin_commit(Run *run) {
    Host *host = &run->host;
    host->committing = hub_take_jobs(host_hub(run));
    host->commit_ends_ms = run->now_ms + 1 + roll(run, MOST_COMMIT_MS);
    if (host->committing == NULL) {
        return;
    }
    run_trace(run, "a commit begins");
    storm_see_commit(run, host->committing);
    if (spring(run, COMMIT_SLOW)) {
        run_count(run, COMMIT_SLOW);
        host->commit_ends_ms += roll(run, MOST_SLOW_COMMIT_MS);
    }
}

void host_commit_now(Run *run) {
    Hub *hub = host_hub(run);
    for (Job *jobs = hub_take_jobs(hub); jobs != NULL; jobs = hub_take_jobs(hub)) {
        run_jobs(run, jobs);
        hub_finish_jobs(hub, jobs);
    }
}

static int64_t commit_deadline(const Run *run) {
    const Host *host = &run->host;
    if (host->committing != NULL) {
        return host->commit_ends_ms;
    }
    return host->is_stopping ? run->now_ms : hub_commit_deadline(host->hub) - host->steady_lead_ms;
}

int64_t host_deadline(const Run *run) {
    const Host *host = &run->host;
    if (!host->is_up) {
        return host->start_ms;
    }
    return least(commit_deadline(run), hub_deadline(host->hub) - host->steady_lead_ms);
}

void host_step(Run *run) {
    Host *host = &run->host;
    if (host_deadline(run) > run->now_ms) {
        return;
    }
    if (!host->is_up) {
        host_start(run);
        return;
    }
    host_hub(run);
    if (commit_deadline(run) > run->now_ms) {
        return;
    }
    if (host->committing != NULL) {
        end_commit(run);
        return;
    }
    begin_commit(run);
    if (host->is_stopping && host->committing == NULL) {
        run_trace(run, "the server exits");
        end_process(run, true);
    }
}
