/* What the two halves of the SQLite store share. */
#ifndef SERVER_STORE_SQLITE_H
#define SERVER_STORE_SQLITE_H

#include "store/store.h"

#include <sqlite3.h>

enum {
    STATEMENT_LIMIT = 32
};

typedef struct Statement {
    const char *sql;
    sqlite3_stmt *prepared;
} Statement;

struct Store {
    sqlite3 *database;
    Statement statements[STATEMENT_LIMIT];
    /* The first failure in this transaction, after which every query does nothing. */
    char problem[STORE_PROBLEM_SIZE];
};

/* Starts a constant statement, taking its :parameters from the job's fields of the same names.
 * Returns it if it has a row to read, and otherwise null. */
sqlite3_stmt *sqlite_query(Store *store, const char *sql, const Job *job);

/* The same, for the next row. */
sqlite3_stmt *sqlite_next_row(Store *store, sqlite3_stmt *row);

void sqlite_fail(Store *store, const char *problem);

JobOutcome sqlite_run_job(Store *store, Job *job);

#endif
