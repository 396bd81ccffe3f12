/* The SQLite store: its file, its tables, and its transactions. */
#include "store/job_field.h"
#include "store/sqlite/sqlite.h"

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

static bool has_failed(const Sqlite *sqlite) {
    return sqlite->problem[0] != '\0';
}

void sqlite_fail(Sqlite *sqlite, const char *problem) {
    if (!has_failed(sqlite)) {
        snprintf(sqlite->problem, sizeof sqlite->problem, "%s", problem);
    }
}

static bool check(Sqlite *sqlite, int result) {
    if (result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE) {
        sqlite_fail(sqlite, sqlite3_errmsg(sqlite->database));
    }
    return !has_failed(sqlite);
}

static void execute(Sqlite *sqlite, const char *sql) {
    if (!has_failed(sqlite)) {
        check(sqlite, sqlite3_exec(sqlite->database, sql, NULL, NULL, NULL));
    }
}

/* Statements are constants, so their addresses are enough to tell them apart. */
static sqlite3_stmt *prepare(Sqlite *sqlite, const char *sql) {
    for (int index = 0; index < STATEMENT_LIMIT; index++) {
        Statement *statement = &sqlite->statements[index];
        if (statement->sql == NULL) {
            if (!check(sqlite,
                       sqlite3_prepare_v2(sqlite->database, sql, -1, &statement->prepared, NULL))) {
                return NULL;
            }
            statement->sql = sql;
        }
        if (statement->sql == sql) {
            sqlite3_reset(statement->prepared);
            return statement->prepared;
        }
    }
    sqlite_fail(sqlite, "STATEMENT_LIMIT is too low");
    return NULL;
}

static int bind_parameter(sqlite3_stmt *statement, int place, const Job *job) {
    Field field = job_field(job, sqlite3_bind_parameter_name(statement, place) + strlen(":"));
    switch (field.kind) {
    case FIELD_NUMBER:
        return sqlite3_bind_int64(statement, place, field.number);
    case FIELD_TEXT:
        return sqlite3_bind_text(statement, place, field.bytes, -1, SQLITE_STATIC);
    case FIELD_BYTES:
        return sqlite3_bind_blob64(statement, place, field.bytes, field.length, SQLITE_STATIC);
    case FIELD_UNKNOWN:
        break;
    }
    return SQLITE_RANGE;
}

sqlite3_stmt *sqlite_next_row(Sqlite *sqlite, sqlite3_stmt *row) {
    int result = sqlite3_step(row);
    return check(sqlite, result) && result == SQLITE_ROW ? row : NULL;
}

sqlite3_stmt *sqlite_query(Sqlite *sqlite, const char *sql, const Job *job) {
    sqlite3_stmt *statement = has_failed(sqlite) ? NULL : prepare(sqlite, sql);
    if (statement == NULL) {
        return NULL;
    }
    for (int place = 1; place <= sqlite3_bind_parameter_count(statement); place++) {
        if (!check(sqlite, bind_parameter(statement, place, job))) {
            return NULL;
        }
    }
    return sqlite_next_row(sqlite, statement);
}

/* Commits, or after any failure rolls back. */
static bool end_transaction(Sqlite *sqlite, char problem[STORE_PROBLEM_SIZE]) {
    for (int index = 0; index < STATEMENT_LIMIT; index++) {
        sqlite3_reset(sqlite->statements[index].prepared);
    }
    execute(sqlite, "COMMIT");
    if (!has_failed(sqlite)) {
        return true;
    }
    sqlite3_exec(sqlite->database, "ROLLBACK", NULL, NULL, NULL);
    memcpy(problem, sqlite->problem, STORE_PROBLEM_SIZE);
    sqlite->problem[0] = '\0';
    return false;
}

int64_t sqlite_read_number(Sqlite *sqlite, const char *sql) {
    sqlite3_stmt *row = sqlite_query(sqlite, sql, &(Job){0});
    int64_t number = row != NULL ? sqlite3_column_int64(row, 0) : 0;
    sqlite3_reset(row);
    return number;
}

static void migrate(Sqlite *sqlite) {
    int64_t version = sqlite_read_number(sqlite, "PRAGMA user_version");
    bool is_new =
        version == 0 && sqlite_read_number(sqlite, "SELECT count(*) FROM sqlite_master") == 0;
    if (!is_new &&
        (sqlite_read_number(sqlite, "PRAGMA application_id") != APPLICATION_ID || version < 1)) {
        sqlite_fail(sqlite, "it is another program's database");
        return;
    }
    if (version > VERSION) {
        sqlite_fail(sqlite, "it was made by a newer escape-server");
    }
    for (; version < VERSION; version++) {
        char stamp[96];
        snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                 APPLICATION_ID, (int)version + 1);
        execute(sqlite, MIGRATIONS[version]);
        execute(sqlite, stamp);
    }
}

/* A file can shrink only if it was built to, so one that was not is rebuilt. With no space for
 * that, it still works, and reuses its free pages. */
static void allow_shrinking(Sqlite *sqlite) {
    if (sqlite_read_number(sqlite, "PRAGMA auto_vacuum") != INCREMENTAL_VACUUM) {
        sqlite3_exec(sqlite->database, "PRAGMA auto_vacuum = INCREMENTAL; VACUUM", NULL, NULL,
                     NULL);
    }
}

/* Until this is done the file keeps its size, and the write-ahead log what was deleted. It does
 * not wait for a reader, such as a backup: the next sweep tries again. */
static void empty_write_ahead_log(Sqlite *sqlite) {
    sqlite3_busy_timeout(sqlite->database, 0);
    sqlite3_wal_checkpoint_v2(sqlite->database, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    sqlite3_busy_timeout(sqlite->database, LOCK_WAIT_MS);
}

static void fill_from(Sqlite *sqlite, sqlite3 *source) {
    sqlite3_backup *backup = sqlite3_backup_init(sqlite->database, "main", source, "main");
    int result = backup != NULL ? sqlite3_backup_step(backup, -1) : SQLITE_NOMEM;
    sqlite3_backup_finish(backup);
    if (result != SQLITE_DONE) {
        sqlite_fail(sqlite, sqlite3_errstr(result));
    }
}

/* With a source, it begins as a copy of that. */
static Sqlite *open_and_migrate(const char *place, sqlite3 *source,
                                char problem[STORE_PROBLEM_SIZE]) {
    Sqlite *sqlite = calloc(1, sizeof *sqlite);
    if (sqlite == NULL) {
        snprintf(problem, STORE_PROBLEM_SIZE, "out of memory");
        return NULL;
    }
    check(sqlite,
          sqlite3_open_v2(place, &sqlite->database,
                          SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL));
    sqlite3_busy_timeout(sqlite->database, LOCK_WAIT_MS);
    if (source != NULL && !has_failed(sqlite)) {
        fill_from(sqlite, source);
    }
    execute(sqlite, "BEGIN IMMEDIATE");
    migrate(sqlite);
    if (!end_transaction(sqlite, problem)) {
        sqlite_close(sqlite);
        return NULL;
    }
    return sqlite;
}

Sqlite *sqlite_open_copy(const char *place, char problem[STORE_PROBLEM_SIZE]) {
    sqlite3 *source = sqlite_open_to_read(place, problem);
    Sqlite *copy = source != NULL ? open_and_migrate("", source, problem) : NULL;
    sqlite3_close(source);
    return copy;
}

Sqlite *sqlite_open(const char *place, char problem[STORE_PROBLEM_SIZE]) {
    Sqlite *sqlite = open_and_migrate(place, NULL, problem);
    if (sqlite == NULL) {
        return NULL;
    }
    /* Only now is the file known to be ours to change. */
    allow_shrinking(sqlite);
    /* FULL makes an ack outlast a power cut. A deleted photo is overwritten, and not left in a free
     * page. The system caches the file too, so SQLite need cache only one commit's pages. */
    execute(sqlite, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
                    "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; "
                    "PRAGMA cache_size = -512; BEGIN");
    if (!end_transaction(sqlite, problem)) {
        sqlite_close(sqlite);
        return NULL;
    }
    return sqlite;
}

bool sqlite_run(Sqlite *sqlite, Job *jobs, char problem[STORE_PROBLEM_SIZE]) {
    execute(sqlite, "BEGIN IMMEDIATE");
    for (Job *job = jobs; job != NULL; job = job->next) {
        job->outcome = sqlite_run_job(sqlite, job);
    }
    sqlite_log_flush(sqlite);
    bool has_swept = sqlite->has_swept;
    sqlite->has_swept = false;
    bool is_stored = end_transaction(sqlite, problem);
    if (is_stored && has_swept) {
        empty_write_ahead_log(sqlite);
    }
    return is_stored;
}

void sqlite_close(Sqlite *sqlite) {
    if (sqlite == NULL) {
        return;
    }
    for (int index = 0; index < STATEMENT_LIMIT; index++) {
        sqlite3_finalize(sqlite->statements[index].prepared);
    }
    sqlite3_close(sqlite->database);
    free(sqlite);
}
