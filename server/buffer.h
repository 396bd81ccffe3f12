/* A run of bytes that grows. All zero is an empty one. */
#ifndef SERVER_BUFFER_H
#define SERVER_BUFFER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Buffer {
    uint8_t *bytes;
    size_t length;
    size_t capacity;
} Buffer;

/* These return false, and change nothing, when memory runs out. */
bool buffer_reserve(Buffer *buffer, size_t capacity);
bool buffer_append(Buffer *buffer, const void *bytes, size_t count);

/* Frees its memory, and leaves it empty. */
void buffer_clear(Buffer *buffer);

#endif
