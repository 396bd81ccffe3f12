/* What may be wrong with one part that a host's rules show. */
#ifndef OWN_PARTS_H
#define OWN_PARTS_H

#include "own/own.h"

/* Null if nothing is. Its kind must be a name. */
const char *own_problem_with_part(const escape_part *part);

/* Of its strings and points. */
size_t own_part_bytes(const escape_part *part);

static inline int32_t own_part_maximum(const escape_part *part) {
    return part->role == ESCAPE_ROLE_TOGGLE || part->role == ESCAPE_ROLE_HOLD ? 1 : part->maximum;
}

#endif
