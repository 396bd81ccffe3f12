/* Holding a host's strings to what views promise of theirs. */
#include "core/typed_text.h"
#include "own/own.h"

bool own_is_name(const char *name) {
    if (name == NULL || name[0] < 'a' || name[0] > 'z') {
        return false;
    }
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return length <= ESCAPE_OWN_NAME_BYTES && name[length] == '\0';
}

static bool is_control(uint32_t character) {
    return (character < ' ' && character != '\n') || (character >= 0x7F && character < 0xA0);
}

size_t own_prose_length(const char *text, size_t capacity) {
    size_t length = 0;
    for (;;) {
        uint32_t character = 0;
        size_t size = text_decode(text + length, &character);
        if (size == 0 || is_control(character) || length + size >= capacity) {
            return length;
        }
        length += size;
    }
}

bool own_is_prose(const char *text, size_t capacity) {
    return text != NULL && text[own_prose_length(text, capacity)] == '\0';
}
