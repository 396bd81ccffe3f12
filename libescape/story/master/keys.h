/* A couple's fields by their keys, and in a save. */
#ifndef MASTER_KEYS_H
#define MASTER_KEYS_H

#include "core/fields.h"

#include <escape/master.h>

/* As escape_profile_set, but no evening's key is known. */
escape_result couple_set(escape_couple *couple, const char *path, const char *text);

bool is_media_name(const char *name);

void couple_write(ByteWriter *writer, const escape_couple *couple);
void couple_read(ByteReader *reader, escape_couple *couple);

/* A copy with every field checked and nothing after the end of any text. */
escape_result couple_copy(escape_couple *copy, const escape_couple *couple);

#endif
