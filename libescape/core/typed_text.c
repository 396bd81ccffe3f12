/* Cleaning what a player typed. */
#include "core/typed_text.h"

#include <string.h>

size_t text_decode(const char *text, uint32_t *character) {
    static const uint32_t LEAST_OF_LENGTH[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)text;
    if (bytes[0] < 0x80) {
        *character = bytes[0];
        return 1;
    }
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8) {
        return 0;
    }
    size_t length = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    uint32_t code = bytes[0] & (0x7FU >> length);
    for (size_t index = 1; index < length; index++) {
        if ((bytes[index] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[index] & 0x3FU);
    }
    bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < LEAST_OF_LENGTH[length] || code > 0x10FFFF || is_surrogate) {
        return 0;
    }
    *character = code;
    return length;
}

/* Control characters count as spaces: kept, they could drive the partner's terminal. */
static bool is_space(uint32_t character) {
    return character <= ' ' || (character >= 0x7F && character <= 0xA0) || character == 0x2028 ||
           character == 0x2029 || character == 0x3000;
}

/* Direction overrides would reorder the text around a name. The last is the byte-order mark. */
static bool is_dropped(uint32_t character) {
    return (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069) || character == 0xFEFF;
}

escape_result escape_clean_text(const char *text, char *clean, size_t capacity) {
    if (text == NULL || clean == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    char kept[ESCAPE_TEXT_BYTES];
    size_t length = 0;
    size_t spaces = 0; /* held back until something follows them */
    while (*text != '\0') {
        uint32_t character = 0;
        size_t size = text_decode(text, &character);
        if (size == 0) {
            return ESCAPE_TEXT_NOT_UTF8;
        }
        if (is_space(character)) {
            spaces += length > 0 ? 1 : 0;
        } else if (!is_dropped(character)) {
            size_t needed = length + spaces + size;
            if (needed > sizeof kept || needed >= capacity) {
                return ESCAPE_TEXT_TOO_LONG;
            }
            memset(kept + length, ' ', spaces);
            memcpy(kept + length + spaces, text, size);
            length = needed;
            spaces = 0;
        }
        text += size;
    }
    if (length == 0) {
        return ESCAPE_TEXT_EMPTY;
    }
    memcpy(clean, kept, length);
    clean[length] = '\0';
    return ESCAPE_OK;
}

bool text_is_clean(const char *text) {
    char clean[ESCAPE_TEXT_BYTES + 1];
    return text[0] == '\0' ||
           (escape_clean_text(text, clean, sizeof clean) == ESCAPE_OK && strcmp(text, clean) == 0);
}

static bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

escape_result text_read_letters(const char *text, char *letters, size_t capacity) {
    char read[ESCAPE_TEXT_BYTES + 1];
    size_t length = 0;
    for (; *text != '\0'; text++) {
        char letter = (char)(*text >= 'a' && *text <= 'z' ? *text - 'a' + 'A' : *text);
        if (letter == ' ') {
            continue;
        }
        if (!is_capital(letter)) {
            return ESCAPE_LETTERS_ONLY;
        }
        if (length + 1 >= capacity || length + 1 >= sizeof read) {
            return ESCAPE_TEXT_TOO_LONG;
        }
        read[length++] = letter;
    }
    read[length] = '\0';
    text_store(letters, capacity, read);
    return ESCAPE_OK;
}

bool text_is_letters(const char *text) {
    while (is_capital(*text)) {
        text++;
    }
    return *text == '\0';
}

void text_store(char *stored, size_t capacity, const char *text) {
    size_t length = 0;
    for (; length + 1 < capacity && text[length] != '\0'; length++) {
        stored[length] = text[length];
    }
    memset(stored + length, 0, capacity - length);
}
