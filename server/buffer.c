/* Growing a buffer. */
#include "buffer.h"

#include <stdlib.h>
#include <string.h>

bool buffer_reserve(Buffer *buffer, size_t capacity) {
    if (capacity <= buffer->capacity) {
        return true;
    }
    size_t grown = buffer->capacity * 2 > capacity ? buffer->capacity * 2 : capacity;
    uint8_t *bytes = realloc(buffer->bytes, grown);
    if (bytes == NULL) {
        return false;
    }
    buffer->bytes = bytes;
    buffer->capacity = grown;
    return true;
}

bool buffer_append(Buffer *buffer, const void *bytes, size_t count) {
    if (count == 0) {
        return true;
    }
    if (!buffer_reserve(buffer, buffer->length + count)) {
        return false;
    }
    memcpy(buffer->bytes + buffer->length, bytes, count);
    buffer->length += count;
    return true;
}

void buffer_clear(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
