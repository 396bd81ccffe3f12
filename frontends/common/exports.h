/* Where things go that a player takes away. */
#ifndef COMMON_EXPORTS_H
#define COMMON_EXPORTS_H

#include "common/files.h"

#include <glib.h>

/* A name that is not yet taken, in the player's pictures or documents, or else their home. */
Path exports_choose_path(GUserDirectory kind, const char *stem, const char *ending);

/* A path as short as it can be shown, for g_free. */
char *exports_word_place(const char *path);

#endif
