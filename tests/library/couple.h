/* Games with a game master, on the table of support.h. */
#ifndef TESTS_LIBRARY_COUPLE_H
#define TESTS_LIBRARY_COUPLE_H

#include "library/support.h"

/* Ada and Ben's, until it is changed. */
extern escape_profile profile;

void begin_profile(void);
void set_in_profile(const char *key, const char *text);

/* With the profile as it stands. A null id is the whole story. */
void start_with_master(const char *puzzle_id);
/* With no game master. */
void start_at_tier(const char *puzzle_id, uint32_t tier);

escape_master_report report(void);

/* The host's actions, in the present scene. */
escape_result tell_number(const char *id, int32_t number);
escape_result tell_text(const char *id, const char *text);
void chat(uint32_t seat, const char *text);

#endif
