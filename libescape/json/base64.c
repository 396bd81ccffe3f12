/* Base64, both ways. */
#include "json/base64.h"

#include <string.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void base64_encode(const uint8_t *bytes, size_t length, char *text) {
    for (size_t start = 0; start < length; start += 3) {
        size_t count = length - start < 3 ? length - start : 3;
        uint32_t group = 0;
        for (size_t index = 0; index < 3; index++) {
            group = group << 8 | (index < count ? bytes[start + index] : 0U);
        }
        for (size_t index = 0; index < 4; index++) {
            *text++ = (char)(index <= count ? DIGITS[group >> (18 - 6 * index) & 63] : '=');
        }
    }
    *text = '\0';
}

bool base64_decode(const char *text, uint8_t *bytes, size_t capacity, size_t *length) {
    uint32_t bits = 0;
    int bit_count = 0;
    *length = 0;
    for (; *text != '\0' && *text != '='; text++) {
        if (*text == '\r' || *text == '\n') {
            continue;
        }
        const char *digit = strchr(DIGITS, *text);
        if (digit == NULL) {
            return false;
        }
        bits = bits << 6 | (uint32_t)(digit - DIGITS);
        bit_count += 6;
        if (bit_count >= 8) {
            if (*length == capacity) {
                return false;
            }
            bit_count -= 8;
            bytes[(*length)++] = (uint8_t)(bits >> bit_count);
        }
    }
    return text[strspn(text, "=\r\n")] == '\0';
}
