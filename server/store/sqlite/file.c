/* The SQLite store: its file, its tables, and its transactions. */
#include "store/sqlite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LOCK_WAIT_MS = 3000,
    INCREMENTAL_VACUUM = 2
};

/* Each entry takes a database from one version to the next. Add to the end; never edit. */
static const char *const MIGRATIONS[] = {
    "CREATE TABLE rooms ("
    "  code TEXT PRIMARY KEY,"
    "  owner INTEGER,"
    "  epoch INTEGER NOT NULL DEFAULT 0,"
    "  active_ms INTEGER NOT NULL,"
    "  game_ms INTEGER NOT NULL DEFAULT 0,"
    "  last_seq_0 INTEGER NOT NULL DEFAULT 0,"
    "  last_seq_1 INTEGER NOT NULL DEFAULT 0"
    ") WITHOUT ROWID;"
    "CREATE TABLE seats ("
    "  code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,"
    "  seat INTEGER NOT NULL CHECK (seat IN (0, 1)),"
    "  name TEXT NOT NULL,"
    "  token_hash BLOB NOT NULL,"
    "  taken_ms INTEGER NOT NULL,"
    "  PRIMARY KEY (code, seat)"
    ") WITHOUT ROWID;"
    "CREATE TABLE snapshots ("
    "  code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,"
    "  save BLOB NOT NULL"
    ");"
    "CREATE TABLE journal ("
    "  number INTEGER PRIMARY KEY,"
    "  code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,"
    "  records BLOB NOT NULL"
    ");"
    "CREATE INDEX journal_by_room ON journal (code);"
    "CREATE INDEX seats_by_token ON seats (token_hash);"
    "CREATE TABLE hosts ("
    "  code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,"
    "  seat INTEGER NOT NULL,"
    "  history BLOB"
    ");"
    "CREATE TABLE media ("
    "  code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,"
    "  name TEXT NOT NULL,"
    "  bytes BLOB NOT NULL,"
    "  PRIMARY KEY (code, name)"
    ");",

    "CREATE TABLE log ("
    "  number INTEGER PRIMARY KEY,"
    "  entries BLOB NOT NULL CHECK (typeof(entries) = 'blob')"
    ");",
};

static const int64_t VERSION = sizeof MIGRATIONS / sizeof *MIGRATIONS;

static bool has_failed(const Store *store) {
    return store->problem[0] != '\0';
}

void sqlite_fail(Store *store, const char *problem) {
    if (!has_failed(store)) {
        snprintf(store->problem, sizeof store->problem, "%s", problem);
    }
}

static bool check(Store *store, int result) {
    if (result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE) {
        sqlite_fail(store, sqlite3_errmsg(store->database));
    }
    return !has_failed(store);
}

static void execute(Store *store, const char *sql) {
    if (!has_failed(store)) {
        check(store, sqlite3_exec(store->database, sql, NULL, NULL, NULL));
    }
}

/* Statements are constants, so their addresses are enough to tell them apart. */
static sqlite3_stmt *prepare(Store *store, const char *sql) {
    for (int index = 0; index < STATEMENT_LIMIT; index++) {
        Statement *statement = &store->statements[index];
        if (statement->sql == NULL) {
            if (!check(store,
                       sqlite3_prepare_v2(store->database, sql, -1, &statement->prepared, NULL))) {
                return NULL;
            }
            statement->sql = sql;
        }
        if (statement->sql == sql) {
            sqlite3_reset(statement->prepared);
            return statement->prepared;
        }
    }
    sqlite_fail(store, "STATEMENT_LIMIT is too low");
    return NULL;
}

static int bind_parameter(sqlite3_stmt *statement, int place, const Job *job) {
    const char *name = sqlite3_bind_parameter_name(statement, place);
    const struct {
        const char *name;
        int64_t value;
    } numbers[] = {
        {":epoch", job->epoch},
        {":game_ms", job->progress.game_ms},
        {":active_ms", job->progress.active_ms},
        {":last_seq_0", job->progress.last_seq[0]},
        {":last_seq_1", job->progress.last_seq[1]},
        {":owner", job->owner},
        {":seat", job->seat},
        {":wall_ms", job->wall_ms},
        {":expiry_ms", job->wall_ms - ROOM_KEPT_MS},
    };
    for (size_t index = 0; index < sizeof numbers / sizeof *numbers; index++) {
        if (strcmp(name, numbers[index].name) == 0) {
            return sqlite3_bind_int64(statement, place, numbers[index].value);
        }
    }
    const struct {
        const char *name;
        const char *text;
    } texts[] = {{":code", job->code}, {":name", job->holder.name}, {":file", job->media_name}};
    for (size_t index = 0; index < sizeof texts / sizeof *texts; index++) {
        if (strcmp(name, texts[index].name) == 0) {
            return sqlite3_bind_text(statement, place, texts[index].text, -1, SQLITE_STATIC);
        }
    }
    const struct {
        const char *name;
        const void *bytes;
        size_t length;
    } blobs[] = {
        {":hash", job->holder.hash.bytes, TOKEN_HASH_BYTES},
        {":snapshot", job->snapshot.bytes, job->snapshot.length},
        {":journal", job->journal.bytes, job->journal.length},
        {":history", job->history.bytes, job->history.length},
        {":media", job->media.bytes, job->media.length},
    };
    for (size_t index = 0; index < sizeof blobs / sizeof *blobs; index++) {
        if (strcmp(name, blobs[index].name) == 0) {
            return sqlite3_bind_blob64(statement, place, blobs[index].bytes, blobs[index].length,
                                       SQLITE_STATIC);
        }
    }
    return SQLITE_RANGE;
}

sqlite3_stmt *sqlite_next_row(Store *store, sqlite3_stmt *row) {
    int result = sqlite3_step(row);
    return check(store, result) && result == SQLITE_ROW ? row : NULL;
}

sqlite3_stmt *sqlite_query(Store *store, const char *sql, const Job *job) {
    sqlite3_stmt *statement = has_failed(store) ? NULL : prepare(store, sql);
    if (statement == NULL) {
        return NULL;
    }
    for (int place = 1; place <= sqlite3_bind_parameter_count(statement); place++) {
        if (!check(store, bind_parameter(statement, place, job))) {
            return NULL;
        }
    }
    return sqlite_next_row(store, statement);
}

/* Commits, or after any failure rolls back. */
static bool end_transaction(Store *store, char problem[STORE_PROBLEM_SIZE]) {
    for (int index = 0; index < STATEMENT_LIMIT; index++) {
        sqlite3_reset(store->statements[index].prepared);
    }
    execute(store, "COMMIT");
    if (!has_failed(store)) {
        return true;
    }
    sqlite3_exec(store->database, "ROLLBACK", NULL, NULL, NULL);
    memcpy(problem, store->problem, STORE_PROBLEM_SIZE);
    store->problem[0] = '\0';
    return false;
}

int64_t sqlite_read_number(Store *store, const char *sql) {
    sqlite3_stmt *row = sqlite_query(store, sql, &(Job){0});
    int64_t number = row != NULL ? sqlite3_column_int64(row, 0) : 0;
    sqlite3_reset(row);
    return number;
}

static void migrate(Store *store) {
    int64_t version = sqlite_read_number(store, "PRAGMA user_version");
    bool is_new =
        version == 0 && sqlite_read_number(store, "SELECT count(*) FROM sqlite_master") == 0;
    if (!is_new &&
        (sqlite_read_number(store, "PRAGMA application_id") != APPLICATION_ID || version < 1)) {
        sqlite_fail(store, "it is another program's database");
        return;
    }
    if (version > VERSION) {
        sqlite_fail(store, "it was made by a newer escape-server");
    }
    for (; version < VERSION; version++) {
        char stamp[96];
        snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                 APPLICATION_ID, (int)version + 1);
        execute(store, MIGRATIONS[version]);
        execute(store, stamp);
    }
}

/* A file can shrink only if it was built to, so one that was not is rebuilt. With no space for
 * that, it still works, and reuses its free pages. */
static void allow_shrinking(Store *store) {
    if (sqlite_read_number(store, "PRAGMA auto_vacuum") != INCREMENTAL_VACUUM) {
        sqlite3_exec(store->database, "PRAGMA auto_vacuum = INCREMENTAL; VACUUM", NULL, NULL, NULL);
    }
}

/* Until this is done the file keeps its size, and the write-ahead log what was deleted. It does
 * not wait for a reader, such as a backup: the next sweep tries again. */
static void empty_write_ahead_log(Store *store) {
    sqlite3_busy_timeout(store->database, 0);
    sqlite3_wal_checkpoint_v2(store->database, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    sqlite3_busy_timeout(store->database, LOCK_WAIT_MS);
}

Store *store_open(const char *place, char problem[STORE_PROBLEM_SIZE]) {
    Store *store = calloc(1, sizeof *store);
    if (store == NULL) {
        snprintf(problem, STORE_PROBLEM_SIZE, "out of memory");
        return NULL;
    }
    check(store,
          sqlite3_open_v2(place, &store->database,
                          SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL));
    sqlite3_busy_timeout(store->database, LOCK_WAIT_MS);
    execute(store, "BEGIN IMMEDIATE");
    migrate(store);
    if (!end_transaction(store, problem)) {
        store_close(store);
        return NULL;
    }
    /* Only now is the file known to be ours to change. */
    allow_shrinking(store);
    /* FULL makes an ack outlast a power cut. A deleted photo is overwritten, and not left in a free
     * page. The system caches the file too, so SQLite need cache only one commit's pages. */
    execute(store, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
                   "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; "
                   "PRAGMA cache_size = -512; BEGIN");
    if (!end_transaction(store, problem)) {
        store_close(store);
        return NULL;
    }
    return store;
}

bool store_run(Store *store, Job *jobs, char problem[STORE_PROBLEM_SIZE]) {
    execute(store, "BEGIN IMMEDIATE");
    for (Job *job = jobs; job != NULL; job = job->next) {
        job->outcome = sqlite_run_job(store, job);
    }
    sqlite_log_flush(store);
    bool has_swept = store->has_swept;
    store->has_swept = false;
    if (end_transaction(store, problem)) {
        if (has_swept) {
            empty_write_ahead_log(store);
        }
        return true;
    }
    for (Job *job = jobs; job != NULL; job = job->next) {
        job->outcome = JOB_FAILED;
    }
    return false;
}

void store_close(Store *store) {
    if (store == NULL) {
        return;
    }
    for (int index = 0; index < STATEMENT_LIMIT; index++) {
        sqlite3_finalize(store->statements[index].prepared);
    }
    sqlite3_close(store->database);
    free(store);
}
