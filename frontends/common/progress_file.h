/* The rooms that have been finished on this computer, in a JSON file. A set of rooms has the bit
 * 1 << number for each. */
#ifndef COMMON_PROGRESS_FILE_H
#define COMMON_PROGRESS_FILE_H

#include "common/json_file.h"

#include <stdint.h>

/* With a problem, it gives the rooms that were sound. */
uint32_t progress_load(char problem[FILE_PROBLEM_SIZE]);

/* Adds to the file's rooms, and keeps the rest of it. A file with a problem is left as it is. */
bool progress_store(uint32_t rooms, char problem[FILE_PROBLEM_SIZE]);

#endif
