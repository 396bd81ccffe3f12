/* The PostgreSQL store: opening it, and its transactions. Each of those takes one round trip. */
#include "store/postgres/postgres.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Postgres *postgres_open(const char *url, char problem[STORE_PROBLEM_SIZE]) {
    Postgres *postgres = calloc(1, sizeof *postgres);
    if (postgres == NULL || (postgres->url = strdup(url)) == NULL) {
        snprintf(problem, STORE_PROBLEM_SIZE, "out of memory");
        free(postgres);
        return NULL;
    }
    postgres_connect(postgres);
    postgres_migrate(postgres);
    postgres_prepare_jobs(postgres);
    if (!postgres_conclude(postgres, problem)) {
        postgres_close(postgres);
        return NULL;
    }
    return postgres;
}

static void send_command(Postgres *postgres, const char *sql) {
    postgres_check(postgres, PQsendQueryParams(postgres->link, sql, 0, NULL, NULL, NULL, NULL, 0));
}

static void send_transaction(Postgres *postgres, const Job *jobs) {
    postgres_check(postgres, PQenterPipelineMode(postgres->link));
    send_command(postgres, "BEGIN");
    for (const Job *job = jobs; job != NULL; job = job->next) {
        postgres_send_job(postgres, job);
    }
    if (!postgres_has_failed(postgres)) {
        send_command(postgres, "COMMIT");
        postgres_check(postgres, PQpipelineSync(postgres->link));
    }
}

static void read_transaction(Postgres *postgres, Job *jobs) {
    PQclear(postgres_await(postgres, PGRES_COMMAND_OK));
    for (Job *job = jobs; job != NULL; job = job->next) {
        postgres_read_answer(postgres, job);
    }
    PQclear(postgres_await(postgres, PGRES_COMMAND_OK));
    PQclear(postgres_await(postgres, PGRES_PIPELINE_SYNC));
}

bool postgres_run(Postgres *postgres, Job *jobs, char problem[STORE_PROBLEM_SIZE]) {
    if (postgres->link == NULL) {
        postgres_connect(postgres);
        postgres_prepare_jobs(postgres);
    }
    if (!postgres_has_failed(postgres)) {
        send_transaction(postgres, jobs);
        read_transaction(postgres, jobs);
    }
    return postgres_conclude(postgres, problem);
}

void postgres_close(Postgres *postgres) {
    if (postgres != NULL) {
        PQfinish(postgres->link);
        free(postgres->url);
        free(postgres);
    }
}
