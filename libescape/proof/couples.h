/* The couples that personal deals are for. */
#ifndef PROOF_COUPLES_H
#define PROOF_COUPLES_H

#include <escape/profile.h>

/* The profile of one, for any number. Some have names that are hard to type. */
void proof_make_profile(escape_profile *profile, int number, uint32_t tier);

#endif
