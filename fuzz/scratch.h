/* A temporary folder that is the fuzzer's home, so that no file of the user's is touched. */
#ifndef FUZZ_SCRATCH_H
#define FUZZ_SCRATCH_H

#include "common/files.h"

/* The first call makes the folder, which is removed at exit. `name` may be "". */
Path scratch_path(const char *name);

/* Removes its files, and keeps its folders. */
void scratch_empty(void);

/* Also makes the file's folder. */
Path scratch_write(const char *name, const void *bytes, size_t length);

bool scratch_holds(const char *name, const void *bytes, size_t length);

#endif
