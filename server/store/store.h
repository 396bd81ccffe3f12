/* Where rooms outlive the server: an SQLite file, or PostgreSQL. Any call may wait for a disk or a
 * network. Use a store from one thread at a time. */
#ifndef SERVER_STORE_STORE_H
#define SERVER_STORE_STORE_H

#include "store/job.h"

enum {
    STORE_PROBLEM_SIZE = 512
};

/* It has one of the two. */
typedef struct Store {
    struct Sqlite *sqlite;
    struct Postgres *postgres;
} Store;

/* Whether `place` is a URL, which servers on other machines can use too, and not a file. */
bool store_is_shared(const char *place);

/* What is wrong with the way that `place` is written, or null. It repeats no part of it. */
const char *store_check_place(const char *place);

/* Opens the store at `place`, making it if need be. If it cannot, it says why and returns null. */
Store *store_open(const char *place, char problem[STORE_PROBLEM_SIZE]);

/* Runs a list of jobs in order, as one transaction that is on the disk when this returns. If that
 * fails, it marks them all JOB_FAILED, says why and returns false. A shared store may yet commit
 * such a transaction, later, so its caller must not use the same `owner` again. */
bool store_run(Store *store, Job *jobs, char problem[STORE_PROBLEM_SIZE]);

void store_close(Store *store);

/* Copies the file at `place`, which a server may be using, to a new one. That appears whole or
 * not at all: SIGINT and SIGTERM are taken over, and make it give up. If it cannot, it says why
 * and returns false. */
bool store_back_up(const char *place, const char *copy, char problem[STORE_PROBLEM_SIZE]);

#endif
