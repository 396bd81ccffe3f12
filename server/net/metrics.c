/* Counts alone: no label holds anything of a room or a player. */
#include "net/metrics.h"

#include "net/server.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define SECOND_NS 1e9

enum {
    LINE_SIZE = 256
};

/* A last bucket takes all the rest. */
static const double BUCKET_SECONDS[DURATION_BUCKETS - 1] = {0.001, 0.01, 0.1, 1};

typedef struct Page {
    Buffer *text;
    bool is_whole;
} Page;

typedef struct Metric {
    const char *name;
    const char *type;
    int64_t value;
    const char *help;
} Metric;

void durations_add(Durations *durations, uint64_t took_ns) {
    int bucket = 0;
    while (bucket < DURATION_BUCKETS - 1 && (double)took_ns / SECOND_NS > BUCKET_SECONDS[bucket]) {
        bucket++;
    }
    durations->counts[bucket]++;
    durations->total_ns += took_ns;
}

static void add(Page *page, const char *line) {
    page->is_whole = page->is_whole && buffer_append(page->text, line, strlen(line));
}

static void add_heading(Page *page, const char *name, const char *type, const char *help) {
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "# HELP escape_%s %s\n# TYPE escape_%s %s\n", name, help, name,
             type);
    add(page, line);
}

static void add_value(Page *page, const char *name, const char *labels, int64_t value) {
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "escape_%s%s %" PRId64 "\n", name, labels, value);
    add(page, line);
}

static void add_metric(Page *page, const Metric *metric) {
    add_heading(page, metric->name, metric->type, metric->help);
    add_value(page, metric->name, "", metric->value);
}

static void add_refusals(Page *page, const Gate *gate) {
    add_heading(page, "refusals_total", "counter", "Those refused or dropped, by the limit met.");
    for (int limit = LIMIT_NONE + 1; limit < LIMIT_COUNT; limit++) {
        char label[64];
        snprintf(label, sizeof label, "{limit=\"%s\"}", LIMIT_WORDS[limit].name);
        add_value(page, "refusals_total", label, gate->refusals[limit]);
    }
}

static void add_commit_times(Page *page, const Durations *times) {
    add_heading(page, "commit_seconds", "histogram", "How long transactions have taken.");
    int64_t count = 0;
    for (int bucket = 0; bucket < DURATION_BUCKETS; bucket++) {
        char label[32] = "{le=\"+Inf\"}";
        if (bucket < DURATION_BUCKETS - 1) {
            snprintf(label, sizeof label, "{le=\"%g\"}", BUCKET_SECONDS[bucket]);
        }
        count += times->counts[bucket];
        add_value(page, "commit_seconds_bucket", label, count);
    }
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "escape_commit_seconds_sum %.6f\n",
             (double)times->total_ns / SECOND_NS);
    add(page, line);
    add_value(page, "commit_seconds_count", "", count);
}

static int64_t file_bytes(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : 0;
}

static int64_t database_bytes(const Server *server) {
    char log[PATH_MAX + sizeof "-wal"];
    snprintf(log, sizeof log, "%s-wal", server->options->database);
    return file_bytes(server->options->database) + file_bytes(log);
}

static int64_t resident_bytes(void) {
    size_t bytes = 0;
    return uv_resident_set_memory(&bytes) == 0 ? (int64_t)bytes : 0;
}

bool metrics_write(const Server *server, Buffer *text) {
    HubCounts counts = hub_counts(server->hub);
    const Metric metrics[] = {
        {"rooms_stored", "gauge", counts.rooms_stored, "Rooms in the database."},
        {"rooms_live", "gauge", counts.rooms_live, "Rooms in this server's memory."},
        {"players", "gauge", counts.players, "Players in their seats."},
        {"sockets", "gauge", server->socket_count, "Open WebSockets."},
        {"connections", "gauge", server->gate.connection_count, "Connections, WebSockets too."},
        {"database_bytes", "gauge", database_bytes(server), "The SQLite file, and its log."},
        {"resident_bytes", "gauge", resident_bytes(), "This process's resident memory."},
        {"body_bytes", "gauge", (int64_t)server->held_body_bytes, "Requests' bodies in memory."},
        {"download_bytes", "gauge", (int64_t)server->held_download_bytes, "Files being sent."},
        {"rooms_created_total", "counter", counts.rooms_created, "Rooms created."},
        {"messages_total", "counter", counts.messages, "WebSocket messages received."},
        {"actions_total", "counter", counts.actions, "Players' actions accepted."},
        {"errors_total", "counter", counts.errors, "Errors that rooms have answered with."},
        {"solves_total", "counter", counts.solves, "Puzzles solved."},
        {"model_questions_total", "counter", counts.model.questions, "Questions to a model."},
        {"model_failures_total", "counter", counts.model.failures, "Those that gave no advice."},
        {"model_prompt_tokens_total", "counter", counts.model.prompt_tokens, "Tokens sent."},
        {"model_completion_tokens_total", "counter", counts.model.completion_tokens,
         "Tokens received."},
        {"commits_total", "counter", server->commit_count, "Transactions tried."},
        {"commit_failures_total", "counter", server->failed_commit_count, "Transactions failed."},
        {"leases_lost_total", "counter", counts.leases_lost, "Times that it let all its rooms go."},
        {"fenced_writes_total", "counter", counts.fenced_writes,
         "Writes refused, as their room had moved."},
    };
    Page page = {text, true};
    for (size_t index = 0; index < sizeof metrics / sizeof *metrics; index++) {
        add_metric(&page, &metrics[index]);
    }
    add_commit_times(&page, &server->commit_times);
    add_refusals(&page, &server->gate);
    for (int index = 0; index < ANALYTICS_COUNTS; index++) {
        char name[64];
        snprintf(name, sizeof name, "reported_%s_total", ANALYTICS[index].key);
        add_metric(&page,
                   &(Metric){name, "counter", server->analytics[index], ANALYTICS[index].help});
    }
    return page.is_whole;
}
