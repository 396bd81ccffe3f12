/* Passes each call to the store that the place names. */
#include "store/store.h"

#include "store/postgres/postgres.h"
#include "store/sqlite/sqlite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool store_is_shared(const char *place) {
    return strstr(place, "://") != NULL;
}

/* It would become the name of a new file, and a complaint about that would show its password. */
static bool is_mistyped_url(const char *place) {
    const char *colon = strchr(place, ':');
    return (colon != NULL &&
            (strchr(colon, '@') != NULL || strncmp(place, "postgres", strlen("postgres")) == 0)) ||
           strstr(place, "host=") != NULL || strstr(place, "dbname=") != NULL ||
           strstr(place, "password=") != NULL;
}

const char *store_check_place(const char *place) {
    return store_is_shared(place) || is_mistyped_url(place) ? postgres_check_url(place) : NULL;
}

Store *store_open(const char *place, char problem[STORE_PROBLEM_SIZE]) {
    Store *store = calloc(1, sizeof *store);
    if (store == NULL) {
        snprintf(problem, STORE_PROBLEM_SIZE, "out of memory");
        return NULL;
    }
    if (store_is_shared(place)) {
        store->postgres = postgres_open(place, problem);
    } else {
        store->sqlite = sqlite_open(place, problem);
    }
    if (store->postgres == NULL && store->sqlite == NULL) {
        free(store);
        return NULL;
    }
    return store;
}

bool store_run(Store *store, Job *jobs, char problem[STORE_PROBLEM_SIZE]) {
    bool is_stored = store->postgres != NULL ? postgres_run(store->postgres, jobs, problem)
                                             : sqlite_run(store->sqlite, jobs, problem);
    for (Job *job = jobs; job != NULL && !is_stored; job = job->next) {
        job->outcome = JOB_FAILED;
    }
    return is_stored;
}

void store_close(Store *store) {
    if (store != NULL) {
        postgres_close(store->postgres);
        sqlite_close(store->sqlite);
        free(store);
    }
}
