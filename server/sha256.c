/* By OpenSSL's older calls: its newer ones load all its algorithms, which takes 3 MB. */
#include "sha256.h"

#define OPENSSL_API_COMPAT 10101
#include <openssl/sha.h>

void sha256(const void *bytes, size_t count, uint8_t hash[SHA256_BYTES]) {
    SHA256_CTX context;
    SHA256_Init(&context);
    SHA256_Update(&context, bytes, count);
    SHA256_Final(hash, &context);
}
