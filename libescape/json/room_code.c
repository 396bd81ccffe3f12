/* Reading a room code as people type it. */
#include "json/room_code.h"

#include <string.h>

/* Phones and word processors turn a typed space or dash into one of the later ones. */
static const char *const SEPARATORS[] = {
    " ", "-", "\t", "\r", "\n", "\xC2\xA0", "\xE2\x80\x91", "\xE2\x80\x93", "\xE2\x80\x94"};

static size_t separator_length(const char *text, size_t length) {
    for (size_t index = 0; index < sizeof SEPARATORS / sizeof *SEPARATORS; index++) {
        size_t size = strlen(SEPARATORS[index]);
        if (size <= length && memcmp(text, SEPARATORS[index], size) == 0) {
            return size;
        }
    }
    return 0;
}

bool room_code_read(const char *typed, size_t length, char code[ROOM_CODE_SIZE]) {
    char read[ROOM_CODE_SIZE] = "";
    size_t count = 0;
    for (size_t offset = 0; offset < length;) {
        size_t skipped = separator_length(typed + offset, length - offset);
        if (skipped > 0) {
            offset += skipped;
            continue;
        }
        char letter = typed[offset++];
        if (letter >= 'a' && letter <= 'z') {
            letter = (char)(letter - 'a' + 'A');
        }
        if (letter == '\0' || strchr(ROOM_CODE_ALPHABET, letter) == NULL ||
            count == ROOM_CODE_LONGEST) {
            return false;
        }
        read[count++] = letter;
    }
    if (count < ROOM_CODE_SHORTEST) {
        return false;
    }
    memcpy(code, read, sizeof read);
    return true;
}

const char *room_code_advice(const char *typed, size_t length) {
    if (length <= ROOM_CODE_LONGEST && strcspn(typed, "01oOiI") < length) {
        return "A room code never has 0, O, 1 or I in it. Check it with your partner.";
    }
    return "A room code is four letters and digits, such as XM4K. Type it, or paste the link.";
}
