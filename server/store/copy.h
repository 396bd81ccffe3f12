/* Moving a host's rooms from one machine to many. */
#ifndef SERVER_STORE_COPY_H
#define SERVER_STORE_COPY_H

#include "store/store.h"

typedef struct CopyCounts {
    int64_t copied;
    int64_t left; /* as PostgreSQL has a room with the same code */
} CopyCounts;

/* Adds the rooms of an SQLite file, which is only read, to PostgreSQL in one transaction. If it
 * cannot, it says why and returns false. */
bool store_copy(const char *file, const char *url, CopyCounts *counts,
                char problem[STORE_PROBLEM_SIZE]);

#endif
