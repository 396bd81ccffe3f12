/* The clock, searching, and giving up. */
#ifndef LOAD_BASICS_H
#define LOAD_BASICS_H

#include <cJSON.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <time.h>

#define MILLISECOND_NS INT64_C(1000000)
#define SECOND_NS INT64_C(1000000000)

int64_t clock_ns(clockid_t clock);
int64_t now_ns(void);

/* Prints the reason, and exits with status 1. */
_Noreturn void fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* As realloc, but never null. */
void *resize(void *memory, size_t size);

/* Where the first match in the bytes ends, or null. */
const char *find_after(const char *bytes, const char *end, const char *wanted);
bool begins_with(const char *bytes, size_t length, const char *wanted);

/* Fails if there is no such string. */
const char *text_field(const cJSON *object, const char *name);

#endif
