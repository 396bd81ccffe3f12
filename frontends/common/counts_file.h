/* The anonymous counts of a player who shares them: all so far, and those not yet sent. */
#ifndef COMMON_COUNTS_FILE_H
#define COMMON_COUNTS_FILE_H

#include "app/app.h"

#include <cjson/cJSON.h>

/* A file that cannot be read is left as it is. */
void counts_file_add(const Counts *counts);

/* Those that are not sent yet; and noting that some have been. */
Counts counts_file_unsent(void);
void counts_file_note_sent(const Counts *counts);

void counts_file_remove(void);

/* For cJSON_Delete. */
cJSON *counts_as_json(const Counts *counts);

#endif
