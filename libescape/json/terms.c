/* The spelling of a game's terms. */
#include "json/terms.h"

#include <string.h>

enum {
    GROUP_DIGITS = 4
};

/* With those that a messenger or a word processor puts in their place. */
static const char *const SPACES[] = {" ",        "\t",       "\r",       "\n",       u8"\u00A0",
                                     u8"\u2009", u8"\u200B", u8"\u202F", u8"\u3000", NULL};
static const char *const DASHES[] = {"-",        u8"\u2010", u8"\u2011", u8"\u2012",
                                     u8"\u2013", u8"\u2014", u8"\u2212", NULL};

const char *const HINT_PREFERENCES[] = {
    [ESCAPE_ASSISTS_WHEN_STUCK] = "when_stuck",
    [ESCAPE_ASSISTS_EARLY] = "early",
    [ESCAPE_ASSISTS_NEVER] = "never",
    NULL,
};

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/* False if the number would then be too large. */
static bool append_digit(uint64_t *number, char letter) {
    uint64_t digit = (uint64_t)(letter - '0');
    if (*number > (UINT64_MAX - digit) / 10) {
        return false;
    }
    *number = *number * 10 + digit;
    return true;
}

bool terms_read_number(const char *text, uint64_t *number) {
    *number = 0;
    for (const char *letter = text; *letter != '\0'; letter++) {
        if (!is_digit(*letter) || !append_digit(number, *letter)) {
            return false;
        }
    }
    return text[0] != '\0';
}

/* The length of whichever of these the text starts with, or 0. */
static size_t measure_mark(const char *text, const char *const *marks) {
    for (; *marks != NULL; marks++) {
        if (strncmp(text, *marks, strlen(*marks)) == 0) {
            return strlen(*marks);
        }
    }
    return 0;
}

const char *terms_read_seed(const char *text, uint64_t *seed) {
    static const char NO_NUMBER[] =
        "A seed is a whole number: digits, with spaces or dashes between them if you like.";
    uint64_t number = 0;
    bool has_digit = false;
    while (*text != '\0') {
        /* A dash before the first digit would be a minus sign. */
        size_t length = measure_mark(text, SPACES) + (has_digit ? measure_mark(text, DASHES) : 0);
        if (length > 0) {
            text += length;
            continue;
        }
        if (!is_digit(*text)) {
            return NO_NUMBER;
        }
        if (!append_digit(&number, *text++)) {
            return "That seed is too large: the largest is 1844-6744-0737-0955-1615.";
        }
        has_digit = true;
    }
    if (!has_digit) {
        return NO_NUMBER;
    }
    *seed = number;
    return NULL;
}

void terms_write_seed(uint64_t seed, char text[SEED_TEXT_SIZE]) {
    char *start = text + SEED_TEXT_SIZE;
    *--start = '\0';
    for (int count = 0; count == 0 || seed > 0; count++) {
        if (count > 0 && count % GROUP_DIGITS == 0) {
            *--start = '-';
        }
        *--start = (char)('0' + seed % 10);
        seed /= 10;
    }
    memmove(text, start, strlen(start) + 1);
}

uint32_t terms_room_count(void) {
    escape_puzzle_info last = {.size = sizeof last};
    for (uint32_t index = 0; escape_puzzle_at(index) != NULL; index++) {
        escape_puzzle_describe(escape_puzzle_at(index), &last);
    }
    return last.room;
}
