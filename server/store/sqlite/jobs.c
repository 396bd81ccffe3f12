/* Each job as SQL. A failure spoils the whole transaction, so no step checks for one. */
#include "store/sqlite/sqlite.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    FOLD_EVERY_MS = 5 * 1000, /* a fold costs each room the same, and holds all the log in memory */
    LOOKS_IDLE_MS = 30 * 1000
};

/* Runs a statement that has no rows, and says whether it changed any. */
static bool change(Sqlite *sqlite, const char *sql, const Job *job) {
    sqlite_query(sqlite, sql, job);
    return sqlite3_changes(sqlite->database) > 0;
}

static void put_holder(Sqlite *sqlite, const Job *job) {
    change(sqlite, "INSERT OR REPLACE INTO seats VALUES (:code, :seat, :name, :hash, :wall_ms)",
           job);
    change(sqlite, "UPDATE rooms SET active_ms = :wall_ms WHERE code = :code", job);
}

static void put_snapshot(Sqlite *sqlite, const Job *job) {
    change(sqlite, "INSERT OR REPLACE INTO snapshots VALUES (:code, :snapshot)", job);
    change(sqlite, "DELETE FROM journal WHERE code = :code", job);
}

static void read_blobs(Sqlite *sqlite, const char *sql, const Job *job, Buffer *buffer) {
    sqlite3_stmt *row = sqlite_query(sqlite, sql, job);
    for (; row != NULL; row = sqlite_next_row(sqlite, row)) {
        const void *bytes = sqlite3_column_blob(row, 0);
        if (!buffer_append(buffer, bytes, sqlite3_column_bytes(row, 0))) {
            sqlite_fail(sqlite, "out of memory");
        }
    }
}

static JobOutcome create(Sqlite *sqlite, const Job *job) {
    if (!change(sqlite, "INSERT OR IGNORE INTO rooms (code, active_ms) VALUES (:code, :wall_ms)",
                job)) {
        return JOB_TAKEN;
    }
    put_snapshot(sqlite, job);
    put_holder(sqlite, job);
    change(sqlite, "INSERT INTO hosts VALUES (:code, :seat, :history)", job);
    return JOB_DONE;
}

static JobOutcome join(Sqlite *sqlite, Job *job) {
    sqlite3_stmt *row = sqlite_query(sqlite,
                                     "SELECT seat, taken_ms FROM seats JOIN rooms USING (code) "
                                     "WHERE code = :code AND active_ms > :expiry_ms",
                                     job);
    int taken_count = 0;
    for (; row != NULL; row = sqlite_next_row(sqlite, row), taken_count++) {
        uint32_t seat = sqlite3_column_int(row, 0) != 0;
        job->taken_ms[seat] = sqlite3_column_int64(row, 1);
        job->seat = 1 - seat;
    }
    if (taken_count != 1) {
        return taken_count == 0 ? JOB_NOT_FOUND : JOB_TAKEN;
    }
    put_holder(sqlite, job);
    return JOB_DONE;
}

static void read_game(Sqlite *sqlite, Job *job) {
    sqlite3_stmt *row = sqlite_query(
        sqlite, "SELECT game_ms, last_seq_0, last_seq_1 FROM rooms WHERE code = :code", job);
    job->progress = (Progress){
        .game_ms = sqlite3_column_int64(row, 0),
        .active_ms = job->wall_ms,
        .last_seq = {sqlite3_column_int64(row, 1), sqlite3_column_int64(row, 2)},
    };
    sqlite3_reset(row);
    read_blobs(sqlite, "SELECT save FROM snapshots WHERE code = :code", job, &job->snapshot);
    read_blobs(sqlite, "SELECT records FROM journal WHERE code = :code ORDER BY number", job,
               &job->journal);
}

static JobOutcome claim(Sqlite *sqlite, Job *job) {
    sqlite3_stmt *row =
        sqlite_query(sqlite,
                     "SELECT seat, name, epoch + (owner IS NOT :owner), owner IS NOT NULL "
                     "FROM seats JOIN rooms USING (code) "
                     "WHERE code = :code AND token_hash = :hash AND active_ms > :expiry_ms",
                     job);
    if (row == NULL) {
        return JOB_NOT_FOUND;
    }
    const char *name = (const char *)sqlite3_column_text(row, 1);
    snprintf(job->holder.name, sizeof job->holder.name, "%s", name != NULL ? name : "");
    job->seat = sqlite3_column_int(row, 0) != 0;
    job->epoch = sqlite3_column_int64(row, 2);
    bool may_be_in_log = sqlite3_column_int(row, 3) != 0;
    sqlite3_reset(row);
    change(sqlite,
           "UPDATE rooms SET owner = :owner, epoch = :epoch, active_ms = :wall_ms "
           "WHERE code = :code",
           job);
    if (job->held_epoch != job->epoch) {
        if (may_be_in_log) {
            sqlite_log_fold(sqlite);
        }
        read_game(sqlite, job);
    }
    return JOB_DONE;
}

static JobOutcome write_room(Sqlite *sqlite, const Job *job) {
    sqlite3_stmt *row = sqlite_query(
        sqlite, "SELECT active_ms FROM rooms WHERE code = :code AND epoch = :epoch", job);
    if (row == NULL) {
        return JOB_NOT_FOUND;
    }
    /* Whether a room has expired is read without a fold. */
    bool looks_idle = job->progress.active_ms - sqlite3_column_int64(row, 0) >= LOOKS_IDLE_MS;
    sqlite3_reset(row);
    if (looks_idle || job->snapshot.length > 0) {
        change(sqlite, "UPDATE rooms SET active_ms = max(active_ms, :active_ms) WHERE code = :code",
               job);
    }
    if (job->snapshot.length > 0) {
        put_snapshot(sqlite, job);
    }
    sqlite_log_add(sqlite, job);
    if (llabs(job->wall_ms - sqlite->folded_ms) >= FOLD_EVERY_MS) {
        sqlite->folded_ms = job->wall_ms;
        sqlite_log_fold(sqlite);
    }
    return JOB_DONE;
}

static bool is_still_owned(Sqlite *sqlite, const Job *job) {
    return change(sqlite, "UPDATE rooms SET epoch = epoch WHERE code = :code AND epoch = :epoch",
                  job);
}

static JobOutcome reseat(Sqlite *sqlite, const Job *job) {
    if (!is_still_owned(sqlite, job)) {
        return JOB_NOT_FOUND;
    }
    put_holder(sqlite, job);
    return JOB_DONE;
}

/* Fills in the code of the room in which the token has a seat, if the job names none or that. */
static bool find_room_of_token(Sqlite *sqlite, Job *job) {
    sqlite3_stmt *row = sqlite_query(sqlite,
                                     "SELECT code FROM seats JOIN rooms USING (code) "
                                     "WHERE token_hash = :hash AND :code IN ('', code) "
                                     "AND active_ms > :expiry_ms",
                                     job);
    const char *code = row != NULL ? (const char *)sqlite3_column_text(row, 0) : NULL;
    if (code != NULL) {
        snprintf(job->code, sizeof job->code, "%s", code);
    }
    return code != NULL;
}

static JobOutcome vouch(Sqlite *sqlite, Job *job) {
    if (!find_room_of_token(sqlite, job) || claim(sqlite, job) != JOB_DONE) {
        return JOB_NOT_FOUND;
    }
    static const char HOST[] = "SELECT history FROM hosts WHERE code = :code AND seat = :seat";
    job->is_host = sqlite_query(sqlite, HOST, job) != NULL;
    read_blobs(sqlite, HOST, job, &job->history);
    return JOB_DONE;
}

static JobOutcome keep_media(Sqlite *sqlite, const Job *job) {
    if (!is_still_owned(sqlite, job)) {
        return JOB_NOT_FOUND;
    }
    if (sqlite_query(sqlite, "SELECT 1 FROM media WHERE code = :code AND name = :file", job)) {
        return JOB_DONE;
    }
    sqlite3_stmt *row = sqlite_query(sqlite,
                                     "SELECT count(*), sum(length(bytes)), "
                                     "(SELECT sum(length(bytes)) FROM media) "
                                     "FROM media WHERE code = :code",
                                     job);
    int64_t length = (int64_t)job->media.length;
    if (row == NULL || sqlite3_column_int(row, 0) >= ROOM_MOST_FILES ||
        sqlite3_column_int64(row, 1) + length > ROOM_MOST_MEDIA_BYTES) {
        return JOB_TAKEN;
    }
    if (sqlite3_column_int64(row, 2) + length > job->media_limit) {
        return JOB_NO_SPACE;
    }
    change(sqlite, "INSERT INTO media VALUES (:code, :file, :media)", job);
    return JOB_DONE;
}

static JobOutcome fetch_media(Sqlite *sqlite, Job *job) {
    if (!find_room_of_token(sqlite, job)) {
        return JOB_NOT_FOUND;
    }
    read_blobs(sqlite, "SELECT bytes FROM media WHERE code = :code AND name = :file", job,
               &job->media);
    return JOB_DONE;
}

static JobOutcome sweep(Sqlite *sqlite, Job *job) {
    sqlite_log_fold(sqlite);
    change(sqlite, "DELETE FROM rooms WHERE active_ms <= :expiry_ms", job);
    job->room_count = sqlite_read_number(sqlite, "SELECT count(*) FROM rooms");
    /* It gives an empty row for each page that it frees. */
    sqlite3_stmt *row = sqlite_query(sqlite, "PRAGMA incremental_vacuum", job);
    while (row != NULL) {
        row = sqlite_next_row(sqlite, row);
    }
    sqlite->has_swept = true;
    return JOB_DONE;
}

JobOutcome sqlite_run_job(Sqlite *sqlite, Job *job) {
    switch (job->kind) {
    case JOB_RENEW:
        /* A file's other users find out at their next write. */
        return JOB_DONE;
    case JOB_CREATE:
        return create(sqlite, job);
    case JOB_JOIN:
        return join(sqlite, job);
    case JOB_CLAIM:
        return claim(sqlite, job);
    case JOB_VOUCH:
        return vouch(sqlite, job);
    case JOB_KEEP_MEDIA:
        return keep_media(sqlite, job);
    case JOB_FETCH_MEDIA:
        return fetch_media(sqlite, job);
    case JOB_WRITE:
        return write_room(sqlite, job);
    case JOB_RESEAT:
        return reseat(sqlite, job);
    case JOB_SWEEP:
        return sweep(sqlite, job);
    }
    return JOB_FAILED;
}
