/* The save slots, as files. */
#ifndef COMMON_SAVE_FILES_H
#define COMMON_SAVE_FILES_H

#include "app/app.h"

/* Tells the app what each slot holds. */
void save_files_report(App *app);

/* The bytes, for the caller to free; or null, with errno set. */
uint8_t *save_files_read(int slot, size_t *length);

/* A file there that cannot be opened is set aside, never overwritten; and so is an unfinished game
 * whose autosave another takes. False, with errno set. */
bool save_files_write(App *app, int slot, const uint8_t *save, size_t length);

#endif
