/* The store runs on one of libuv's workers, and the hub hears of it back on the loop. */
#include "net/committing.h"

static void run_commit(uv_work_t *work) {
    Server *server = work->data;
    uint64_t began_ns = uv_hrtime();
    server->is_stored = store_run(server->store, server->committing, server->store_problem);
    server->commit_ns = uv_hrtime() - began_ns;
}

static void finish_commit(uv_work_t *work, int status) {
    (void)status;
    Server *server = work->data;
    Job *jobs = server->committing;
    server->committing = NULL;
    server->commit_count++;
    durations_add(&server->commit_times, server->commit_ns);
    if (!server->is_stored) {
        server->failed_commit_count++;
        log_problem("commit_failed", server->store_problem);
    }
    hub_finish_jobs(server_hub(server), jobs);
}

int64_t committing_deadline(const Server *server) {
    return server->committing != NULL ? INT64_MAX : hub_commit_deadline(server->hub);
}

void committing_begin(Server *server) {
    server->committing = hub_take_jobs(server_hub(server));
    if (server->committing != NULL) {
        server->commit.data = server;
        uv_queue_work(&server->loop, &server->commit, run_commit, finish_commit);
    }
}
