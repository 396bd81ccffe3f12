/* A stroke's points as bytes. */
#include "core/stroke.h"

#include "core/move.h"

void stroke_write(ByteWriter *writer, const escape_point *points, uint32_t count) {
    bytes_write(writer, count, 2);
    for (uint32_t index = 0; index < count; index++) {
        bytes_write(writer, (uint16_t)points[index].x, 2);
        bytes_write(writer, (uint16_t)points[index].y, 2);
    }
}

uint32_t stroke_read(ByteReader *reader, escape_point points[ESCAPE_STROKE_POINTS]) {
    uint32_t count = (uint32_t)bytes_read(reader, 2);
    if (!bytes_require(reader, count >= 1 && count <= ESCAPE_STROKE_POINTS)) {
        return 0;
    }
    for (uint32_t index = 0; index < count; index++) {
        points[index].x = (int16_t)bytes_read_signed(reader, 2);
        points[index].y = (int16_t)bytes_read_signed(reader, 2);
        bytes_require(reader, is_on_stage(points[index]));
    }
    return count;
}
