/* Reading a profile from JSON that cannot be trusted. */
#ifndef JSON_READ_PROFILE_H
#define JSON_READ_PROFILE_H

#include "json/reader.h"

#include <escape/profile.h>

enum {
    PROFILE_PROBLEM_SIZE = 200
};

/* Sets the fields that the object has, and passes over unknown keys and nulls. With a problem,
 * which names the key, it changes nothing. */
bool json_read_profile(const cJSON *object, escape_profile *profile,
                       char problem[PROFILE_PROBLEM_SIZE]);

#endif
