/* Bytes inside a JSON string, as RFC 4648 base64. */
#ifndef JSON_BASE64_H
#define JSON_BASE64_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The memory that the text for this many bytes needs, with its terminator. */
#define BASE64_SIZE(length) (((size_t)(length) + 2) / 3 * 4 + 1)

/* `text` must hold BASE64_SIZE(length). */
void base64_encode(const uint8_t *bytes, size_t length, char *text);

/* Line breaks and missing padding are forgiven. False if it is not base64, or does not fit. */
bool base64_decode(const char *text, uint8_t *bytes, size_t capacity, size_t *length);

#endif
