/* The game's other programs and files. They are found from where this program lies, so that an
 * installation can be moved. */
#ifndef PROGRAMS_INSTALLED_H
#define PROGRAMS_INSTALLED_H

#include <stdbool.h>
#include <stddef.h>

/* The path of the program of this name, beside this one. False if none can be run there. */
bool installed_program(const char *name, char *path, size_t capacity);

/* The path of "assets" or "web"; if it is missing, where it should be; or else "". */
void installed_folder(const char *name, char *path, size_t capacity);

#endif
