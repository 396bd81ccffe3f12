/* The connection, and waiting on it. No wait is endless, as a cut cable tells nobody. */
#include "store/postgres/postgres.h"

#include <ctype.h>
#include <errno.h>
#include <poll.h>
#include <string.h>

enum {
    SILENCE_MS = 10 * 1000
};

/* The jobs need each statement to see what has been committed, and an ack promises the disk. */
static const char SESSION_SETTINGS[] = "SET search_path = escape_together;"
                                       "SET default_transaction_isolation = 'read committed';"
                                       "SET jit = off;"
                                       "SELECT set_config('synchronous_commit', 'on', false)"
                                       "  WHERE current_setting('synchronous_commit') = 'off'";

bool postgres_has_failed(const Postgres *postgres) {
    return postgres->problem[0] != '\0';
}

/* libpq's messages have several lines, and end in a stop or a question mark. */
void postgres_fail(Postgres *postgres, const char *problem) {
    if (postgres_has_failed(postgres)) {
        return;
    }
    size_t length = 0;
    problem = problem[0] != '\0' ? problem : "PostgreSQL's answer was not the one expected";
    for (; problem[0] != '\0' && length + 1 < sizeof postgres->problem; problem++) {
        if (!isspace((unsigned char)problem[0])) {
            postgres->problem[length++] = problem[0];
        } else if (problem[1] != '\0' && !isspace((unsigned char)problem[1])) {
            postgres->problem[length++] = ' ';
        }
    }
    postgres->problem[length] = '\0';
}

void postgres_check(Postgres *postgres, int is_done) {
    if (!is_done) {
        postgres_fail(postgres, PQerrorMessage(postgres->link));
    }
}

bool postgres_conclude(Postgres *postgres, char problem[STORE_PROBLEM_SIZE]) {
    if (!postgres_has_failed(postgres)) {
        return true;
    }
    memcpy(problem, postgres->problem, STORE_PROBLEM_SIZE);
    postgres->problem[0] = '\0';
    PQfinish(postgres->link);
    postgres->link = NULL;
    return false;
}

/* It reads while it writes, or each end could wait for the other to. */
static void exchange(Postgres *postgres) {
    int has_more = PQflush(postgres->link);
    postgres_check(postgres, has_more >= 0);
    if (postgres_has_failed(postgres) || !PQisBusy(postgres->link)) {
        return;
    }
    struct pollfd socket = {.fd = PQsocket(postgres->link),
                            .events = has_more ? POLLIN | POLLOUT : POLLIN};
    int ready_count = poll(&socket, 1, SILENCE_MS);
    if (ready_count == 0) {
        postgres_fail(postgres, "PostgreSQL has said nothing for ten seconds");
    } else if (ready_count < 0 && errno != EINTR) {
        postgres_fail(postgres, strerror(errno));
    } else {
        postgres_check(postgres, PQconsumeInput(postgres->link));
    }
}

/* Null at the end of a statement's results, too. */
static PGresult *next_result(Postgres *postgres) {
    while (!postgres_has_failed(postgres) && PQisBusy(postgres->link)) {
        exchange(postgres);
    }
    PGresult *result = postgres_has_failed(postgres) ? NULL : PQgetResult(postgres->link);
    if (result != NULL && PQresultStatus(result) == PGRES_FATAL_ERROR) {
        /* The details may quote a row, which holds names and codes. */
        const char *headline = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
        postgres_fail(postgres, headline != NULL ? headline : PQresultErrorMessage(result));
    }
    return result;
}

static void pass_over_results(Postgres *postgres) {
    for (PGresult *result = next_result(postgres); result != NULL; result = next_result(postgres)) {
        PQclear(result);
    }
}

PGresult *postgres_await(Postgres *postgres, ExecStatusType status) {
    PGresult *result = next_result(postgres);
    postgres_check(postgres, PQresultStatus(result) == status);
    if (status != PGRES_PIPELINE_SYNC) {
        pass_over_results(postgres);
    }
    if (postgres_has_failed(postgres)) {
        PQclear(result);
        return NULL;
    }
    return result;
}

PGresult *postgres_query(Postgres *postgres, const char *sql, const Parameters *parameters) {
    if (!postgres_has_failed(postgres)) {
        postgres_check(postgres, PQsendQueryParams(postgres->link, sql, parameters->count, NULL,
                                                   parameters->values, parameters->lengths,
                                                   parameters->formats, 1));
    }
    return postgres_await(postgres, PGRES_TUPLES_OK);
}

void postgres_execute(Postgres *postgres, const char *sql) {
    if (!postgres_has_failed(postgres)) {
        postgres_check(postgres, PQsendQuery(postgres->link, sql));
        pass_over_results(postgres);
    }
}

/* They would go to standard error, which is the log. */
static void ignore_notice(void *unused, const char *notice) {
    (void)unused;
    (void)notice;
}

void postgres_connect(Postgres *postgres) {
    /* What the URL says overrides what comes before it. */
    const char *const keys[] = {"connect_timeout", "target_session_attrs",
                                "fallback_application_name", "dbname", NULL};
    const char *const values[] = {"3", "read-write", "escape-server", postgres->url, NULL};
    postgres->link = PQconnectdbParams(keys, values, true);
    postgres_check(postgres, PQstatus(postgres->link) == CONNECTION_OK &&
                                 PQsetnonblocking(postgres->link, true) == 0);
    PQsetNoticeProcessor(postgres->link, ignore_notice, NULL);
    postgres_execute(postgres, SESSION_SETTINGS);
}
