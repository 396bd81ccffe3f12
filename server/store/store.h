/* Where rooms outlive the server. Use a store from one thread at a time. */
#ifndef SERVER_STORE_STORE_H
#define SERVER_STORE_STORE_H

#include "store/job.h"

enum {
    STORE_PROBLEM_SIZE = 256
};

typedef struct Store Store;

/* Opens the store at `place`, making it if need be. If it cannot, it says why and returns null. */
Store *store_open(const char *place, char problem[STORE_PROBLEM_SIZE]);

/* Runs a list of jobs in order, as one transaction that is on the disk when this returns. If that
 * fails, it marks them all JOB_FAILED, says why and returns false. */
bool store_run(Store *store, Job *jobs, char problem[STORE_PROBLEM_SIZE]);

void store_close(Store *store);

/* Copies the store at `place`, which a server may be using, to a new file. That appears whole or
 * not at all: SIGINT and SIGTERM are taken over, and make it give up. If it cannot, it says why
 * and returns false. */
bool store_back_up(const char *place, const char *copy, char problem[STORE_PROBLEM_SIZE]);

#endif
