/* A file's name as a person types it, or as a terminal writes one that is dropped on it. */
#ifndef TERMINAL_TYPED_PATH_H
#define TERMINAL_TYPED_PATH_H

#include "common/files.h"

/* It may begin with ~ or file://, and be quoted or escaped as for a shell. */
Path typed_path_read(const char *typed);

/* Adds what all the names that begin so have in common, and lists the first few, a line each. */
void typed_path_complete(char *typed, size_t capacity, char *names, size_t names_capacity);

#endif
