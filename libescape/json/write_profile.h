/* A profile as JSON. */
#ifndef JSON_WRITE_PROFILE_H
#define JSON_WRITE_PROFILE_H

#include "json/writer.h"

#include <escape/profile.h>

/* One object, with its "version". What is empty is left out. */
void json_write_profile(JsonWriter *writer, const escape_profile *profile);

#endif
