/* One stroke's points, as saves and replays hold them. */
#ifndef CORE_STROKE_H
#define CORE_STROKE_H

#include "core/bytes.h"

#include <escape/view.h>

void stroke_write(ByteWriter *writer, const escape_point *points, uint32_t count);
uint32_t stroke_read(ByteReader *reader, escape_point points[ESCAPE_STROKE_POINTS]);

#endif
