/* Each job as a call of one of the schema's functions, and its answer as one row. */
#include "store/postgres/postgres.h"

#include <stdio.h>
#include <string.h>

typedef struct Call {
    const char *function;
    const char *fields[MOST_PARAMETERS + 1];
} Call;

static const Call CALLS[] = {
    [JOB_RENEW] = {"renew_lease", {"owner", "lease_ms", "wall_ms", "rules"}},
    [JOB_CREATE] = {"create_room",
                    {"code", "wall_ms", "seat", "name", "hash", "snapshot", "history"}},
    [JOB_JOIN] = {"join_room", {"code", "wall_ms", "expiry_ms", "owner", "name", "hash"}},
    [JOB_CLAIM] = {"claim_room", {"code", "wall_ms", "expiry_ms", "hash", "owner", "held_epoch"}},
    [JOB_VOUCH] = {"vouch", {"code", "wall_ms", "expiry_ms", "hash", "owner", "held_epoch"}},
    [JOB_KEEP_MEDIA] = {"keep_media",
                        {"code", "epoch", "file", "media", "most_files", "most_bytes",
                         "media_limit"}},
    [JOB_FETCH_MEDIA] = {"fetch_media", {"code", "expiry_ms", "hash", "file"}},
    [JOB_WRITE] = {"write_room",
                   {"code", "epoch", "game_ms", "active_ms", "last_seq_0", "last_seq_1", "snapshot",
                    "journal"}},
    [JOB_RESEAT] = {"reseat", {"code", "epoch", "wall_ms", "seat", "name", "hash"}},
    [JOB_SWEEP] = {"sweep", {"wall_ms", "expiry_ms"}},
};

static const char *const OUTCOMES[] = {
    [JOB_FAILED] = "failed", [JOB_DONE] = "done",         [JOB_NOT_FOUND] = "not_found",
    [JOB_TAKEN] = "taken",   [JOB_NO_SPACE] = "no_space", [JOB_BUSY] = "busy"};

static void prepare(Postgres *postgres, const Call *call) {
    char places[MOST_PARAMETERS * sizeof ", $1"] = "$1";
    for (int index = 1; call->fields[index] != NULL; index++) {
        size_t length = strlen(places);
        snprintf(places + length, sizeof places - length, ", $%c", '1' + index);
    }
    char sql[256];
    snprintf(sql, sizeof sql, "PREPARE %s AS SELECT * FROM %s(%s)", call->function, call->function,
             places);
    postgres_execute(postgres, sql);
}

void postgres_prepare_jobs(Postgres *postgres) {
    for (size_t kind = 0; kind < sizeof CALLS / sizeof *CALLS; kind++) {
        prepare(postgres, &CALLS[kind]);
    }
}

void postgres_send_job(Postgres *postgres, const Job *job) {
    const Call *call = &CALLS[job->kind];
    Parameters parameters = {0};
    for (int index = 0; call->fields[index] != NULL; index++) {
        Field field = job_field(job, call->fields[index]);
        parameters_add(&parameters, &field);
    }
    postgres_check(postgres, PQsendQueryPrepared(postgres->link, call->function, parameters.count,
                                                 parameters.values, parameters.lengths,
                                                 parameters.formats, 1));
}

static JobOutcome outcome_named(const char *name) {
    for (size_t outcome = 0; outcome < sizeof OUTCOMES / sizeof *OUTCOMES; outcome++) {
        if (strcmp(name, OUTCOMES[outcome]) == 0) {
            return (JobOutcome)outcome;
        }
    }
    return JOB_FAILED;
}

/* This and the next say whether the column is of their kind. */
static bool read_number(const PGresult *row, int column, Job *job) {
    const struct {
        const char *name;
        int64_t *field;
    } numbers[] = {{"epoch", &job->epoch},
                   {"game_ms", &job->progress.game_ms},
                   {"last_seq_0", &job->progress.last_seq[0]},
                   {"last_seq_1", &job->progress.last_seq[1]},
                   {"taken_ms_0", &job->taken_ms[0]},
                   {"taken_ms_1", &job->taken_ms[1]},
                   {"room_count", &job->room_count}};
    for (size_t index = 0; index < sizeof numbers / sizeof *numbers; index++) {
        if (strcmp(PQfname(row, column), numbers[index].name) == 0) {
            *numbers[index].field = postgres_read_number(row, column);
            return true;
        }
    }
    return false;
}

static bool read_buffer(Postgres *postgres, const PGresult *row, int column, Job *job) {
    const struct {
        const char *name;
        Buffer *field;
    } buffers[] = {{"snapshot", &job->snapshot},
                   {"journal", &job->journal},
                   {"history", &job->history},
                   {"media", &job->media},
                   {"handovers", &job->handovers}};
    for (size_t index = 0; index < sizeof buffers / sizeof *buffers; index++) {
        if (strcmp(PQfname(row, column), buffers[index].name) == 0) {
            if (!buffer_append(buffers[index].field, PQgetvalue(row, 0, column),
                               PQgetlength(row, 0, column))) {
                postgres_fail(postgres, "out of memory");
            }
            return true;
        }
    }
    return false;
}

/* A column that this version does not know is passed over. */
static void read_column(Postgres *postgres, const PGresult *row, int column, Job *job) {
    const char *name = PQfname(row, column);
    const char *value = PQgetvalue(row, 0, column);
    if (read_number(row, column, job) || read_buffer(postgres, row, column, job)) {
        return;
    }
    if (strcmp(name, "outcome") == 0) {
        job->outcome = outcome_named(value);
    } else if (strcmp(name, "code") == 0) {
        snprintf(job->code, sizeof job->code, "%s", value);
    } else if (strcmp(name, "name") == 0) {
        snprintf(job->holder.name, sizeof job->holder.name, "%s", value);
    } else if (strcmp(name, "seat") == 0) {
        job->seat = postgres_read_number(row, column) != 0;
    } else if (strcmp(name, "is_host") == 0) {
        job->is_host = postgres_read_number(row, column) != 0;
    }
}

void postgres_read_answer(Postgres *postgres, Job *job) {
    PGresult *row = postgres_await(postgres, PGRES_TUPLES_OK);
    for (int column = 0; PQntuples(row) > 0 && column < PQnfields(row); column++) {
        if (!PQgetisnull(row, 0, column)) {
            read_column(postgres, row, column, job);
        }
    }
    PQclear(row);
    postgres_check(postgres, job->outcome != JOB_FAILED);
}
