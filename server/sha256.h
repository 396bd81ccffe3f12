/* SHA-256, for tokens and for addresses. */
#ifndef SERVER_SHA256_H
#define SERVER_SHA256_H

#include <stddef.h>
#include <stdint.h>

enum {
    SHA256_BYTES = 32
};

void sha256(const void *bytes, size_t count, uint8_t hash[SHA256_BYTES]);

#endif
