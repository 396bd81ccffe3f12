/* What the parts of the SQLite store share. */
#ifndef SERVER_STORE_SQLITE_SQLITE_H
#define SERVER_STORE_SQLITE_SQLITE_H

#include "store/store.h"

#include <sqlite3.h>

enum {
    APPLICATION_ID = 0x45546F67, /* "ETog" */
    STATEMENT_LIMIT = 40
};

typedef struct Statement {
    const char *sql;
    sqlite3_stmt *prepared;
} Statement;

typedef struct Sqlite {
    sqlite3 *database;
    Statement statements[STATEMENT_LIMIT];
    /* The first failure in this transaction, after which every query does nothing. */
    char problem[STORE_PROBLEM_SIZE];
    Buffer log_row;    /* this transaction's, until it is flushed */
    int64_t folded_ms; /* when a write last folded the log, since 1970 */
    bool has_swept;    /* in this transaction */
} Sqlite;

/* As store.h's calls of the same names. */
Sqlite *sqlite_open(const char *place, char problem[STORE_PROBLEM_SIZE]);
bool sqlite_run(Sqlite *sqlite, Job *jobs, char problem[STORE_PROBLEM_SIZE]);
void sqlite_close(Sqlite *sqlite);

/* Opens a temporary copy, which is brought up to date while the file itself is only read. */
Sqlite *sqlite_open_copy(const char *place, char problem[STORE_PROBLEM_SIZE]);

/* Null, having said why, unless it is a store's file. */
sqlite3 *sqlite_open_to_read(const char *place, char problem[STORE_PROBLEM_SIZE]);

/* Starts a constant statement, taking its :parameters from the job's fields of the same names.
 * Returns it if it has a row to read, and otherwise null. */
sqlite3_stmt *sqlite_query(Sqlite *sqlite, const char *sql, const Job *job);

/* The same, for the next row. */
sqlite3_stmt *sqlite_next_row(Sqlite *sqlite, sqlite3_stmt *row);

/* The first column of the first row, or 0. */
int64_t sqlite_read_number(Sqlite *sqlite, const char *sql);

void sqlite_fail(Sqlite *sqlite, const char *problem);

JobOutcome sqlite_run_job(Sqlite *sqlite, Job *job);

/* A write is added to a row, which must be flushed before the transaction ends. A room's progress
 * and journal are whole in its own rows only just after a fold. */
void sqlite_log_add(Sqlite *sqlite, const Job *write);
void sqlite_log_flush(Sqlite *sqlite);
void sqlite_log_fold(Sqlite *sqlite);

#endif
