/* What the parts of the PostgreSQL store share. */
#ifndef SERVER_STORE_POSTGRES_POSTGRES_H
#define SERVER_STORE_POSTGRES_POSTGRES_H

#include "store/job_field.h"
#include "store/store.h"

#include <libpq-fe.h>

enum {
    MOST_PARAMETERS = 8
};

typedef struct Postgres {
    char *url;
    PGconn *link; /* null after a failure, until the next transaction */
    /* The first failure in this transaction, after which every call does nothing. */
    char problem[STORE_PROBLEM_SIZE];
} Postgres;

/* A statement's parameters, in libpq's binary form. It points into itself, so do not copy it. */
typedef struct Parameters {
    int count;
    const char *values[MOST_PARAMETERS];
    int lengths[MOST_PARAMETERS];
    int formats[MOST_PARAMETERS];
    uint8_t numbers[MOST_PARAMETERS][sizeof(int64_t)];
} Parameters;

/* ---- As store.h's calls of the same names ----------------------------------------------- */

Postgres *postgres_open(const char *url, char problem[STORE_PROBLEM_SIZE]);
bool postgres_run(Postgres *postgres, Job *jobs, char problem[STORE_PROBLEM_SIZE]);
void postgres_close(Postgres *postgres);

/* ---- url.c ------------------------------------------------------------------------------ */

const char *postgres_check_url(const char *url);

/* ---- link.c ----------------------------------------------------------------------------- */

void postgres_connect(Postgres *postgres);

void postgres_fail(Postgres *postgres, const char *problem);
bool postgres_has_failed(const Postgres *postgres);

/* Takes what one of libpq's PQsend calls, or the like, has returned. */
void postgres_check(Postgres *postgres, int is_done);

/* Waits for the next result, which must have that status. Null after a failure. */
PGresult *postgres_await(Postgres *postgres, ExecStatusType status);

/* Outside a pipeline: runs a statement that has rows, and gives them. Null after a failure. */
PGresult *postgres_query(Postgres *postgres, const char *sql, const Parameters *parameters);

/* The same, for any number of statements whose rows are not wanted. */
void postgres_execute(Postgres *postgres, const char *sql);

/* After a failure: says why, hangs up, which rolls back, and returns false. */
bool postgres_conclude(Postgres *postgres, char problem[STORE_PROBLEM_SIZE]);

/* ---- values.c --------------------------------------------------------------------------- */

void parameters_add(Parameters *parameters, const Field *field);

/* From the first row. A number is a bigint or a boolean, and 0 if it is null. */
int64_t postgres_read_number(const PGresult *rows, int column);

/* ---- schema.c --------------------------------------------------------------------------- */

void postgres_migrate(Postgres *postgres);

/* ---- jobs.c ----------------------------------------------------------------------------- */

/* Once for each connection. */
void postgres_prepare_jobs(Postgres *postgres);

/* In a pipeline. The answers come in the order in which the jobs were sent. */
void postgres_send_job(Postgres *postgres, const Job *job);
void postgres_read_answer(Postgres *postgres, Job *job);

#endif
