/* Filling in and translating phrases. */
#include "core/words.h"

#include <string.h>

static void append_bytes(Words *words, const char *bytes, size_t count) {
    if (count >= words->capacity - words->length) {
        words->overflowed = true;
        return;
    }
    memcpy(words->memory + words->length, bytes, count);
    words->length += count;
}

void words_append(Words *words, const char *text) {
    append_bytes(words, text, strlen(text));
}

void words_append_letter(Words *words, char letter) {
    append_bytes(words, &letter, 1);
}

static void append_digits(Words *words, uint32_t number) {
    if (number >= 10) {
        append_digits(words, number / 10);
    }
    words_append_letter(words, (char)('0' + number % 10));
}

void words_append_number(Words *words, int32_t number) {
    if (number < 0) {
        words_append_letter(words, '-');
    }
    append_digits(words, number < 0 ? 0U - (uint32_t)number : (uint32_t)number);
}

const char *words_numbered(Words *words, const char *kind, uint32_t number) {
    words_append(words, kind);
    words_append_letter(words, '.');
    append_digits(words, number);
    return words_finish(words);
}

const char *words_translate(const Words *words, const char *english) {
    bool written_here = (uintptr_t)english - (uintptr_t)words->memory < words->capacity;
    if (words->language == NULL || written_here) {
        return english;
    }
    uint32_t low = 0;
    uint32_t high = words->language->phrase_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        const escape_phrase *phrase = &words->language->phrases[middle];
        if (phrase->english == NULL || phrase->translated == NULL) {
            break;
        }
        int order = strcmp(english, phrase->english);
        if (order == 0) {
            return phrase->translated;
        }
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return english;
}

/* As minutes and seconds: 4:07. */
static void append_duration(Words *words, int32_t seconds) {
    words_append_number(words, seconds / 60);
    words_append(words, seconds % 60 < 10 ? ":0" : ":");
    words_append_number(words, seconds % 60);
}

/* A translation may name a blank that is not there; that one is left empty. */
static void fill_blank(Words *words, const Blank *blanks, int number) {
    while (--number > 0 && blanks->kind != BLANK_END) {
        blanks++;
    }
    switch (blanks->kind) {
    case BLANK_PHRASE:
        words_append(words, words_translate(words, blanks->text));
        break;
    case BLANK_VERBATIM:
        words_append(words, blanks->text);
        break;
    case BLANK_NUMBER:
        words_append_number(words, blanks->number);
        break;
    case BLANK_LETTER:
        words_append_letter(words, (char)blanks->number);
        break;
    case BLANK_DURATION:
        append_duration(words, blanks->number);
        break;
    case BLANK_END:
        break;
    }
}

void words_write(Words *words, const char *english, const Blank *blanks) {
    if (words->capacity == 0) {
        return;
    }
    const char *rest = words_translate(words, english);
    while (*rest != '\0') {
        if (rest[0] == '{' && rest[1] >= '1' && rest[1] <= '4' && rest[2] == '}') {
            fill_blank(words, blanks, rest[1] - '0');
            rest += 3;
            continue;
        }
        const char *brace = strchr(rest + 1, '{');
        size_t count = brace != NULL ? (size_t)(brace - rest) : strlen(rest);
        append_bytes(words, rest, count);
        rest += count;
    }
}

const char *words_finish(Words *words) {
    if (words->length >= words->capacity) {
        words->overflowed = true;
        return "";
    }
    const char *string = words->memory + words->string_start;
    words->memory[words->length++] = '\0';
    words->string_start = words->length;
    return string;
}

const char *words_copy(Words *words, const char *text) {
    words_append(words, text);
    return words_finish(words);
}
