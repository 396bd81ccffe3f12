/* A job's fields by name, which is how a statement asks for them. */
#ifndef SERVER_STORE_JOB_FIELD_H
#define SERVER_STORE_JOB_FIELD_H

#include "store/job.h"

typedef enum FieldKind {
    FIELD_UNKNOWN,
    FIELD_NUMBER,
    FIELD_TEXT,
    FIELD_BYTES
} FieldKind;

typedef struct Field {
    FieldKind kind;
    int64_t number;
    const void *bytes; /* the job's own; null for an empty buffer */
    size_t length;
} Field;

Field job_field(const Job *job, const char *name);

#endif
