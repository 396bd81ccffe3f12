/* A design as a code, such as "fox-48r-3k9x2m7": the picture, the count with an "r" for rotation,
 * and the seed with a check digit. A photo is "photo" and its aspect, as in "photo1333". */
#include "nook/model/design.h"

#include "core/words.h"

#include <string.h>

enum {
    SEED_DIGITS = 6,
    BASE = 32,
    CODE_WORDS = 3,
    WORD_SIZE = 16
};

/* The letters that look like digits are left out, and are read as those digits. */
static const char DIGITS[BASE + 1] = "0123456789abcdefghjkmnpqrstvwxyz";
static const char PHOTO_WORD[] = "photo";

/* The weights are odd, so any one wrong digit of the seed changes it. */
static char check_digit(const Design *design) {
    uint32_t sum = design->picture + 3U * (uint32_t)design->piece_count +
                   5U * design->has_rotation + 7U * (uint32_t)design->aspect;
    for (uint32_t place = 0; place < SEED_DIGITS; place++) {
        sum += (2 * place + 9) * (design->seed >> 5 * place & (BASE - 1));
    }
    return DIGITS[sum % BASE];
}

void code_write(const Design *design, char code[ESCAPE_NOOK_CODE_SIZE]) {
    Words words = {.capacity = ESCAPE_NOOK_CODE_SIZE};
    words.memory = code;
    if (design->picture == OWN_PHOTO) {
        words_append(&words, PHOTO_WORD);
        words_append_number(&words, design->aspect);
    } else {
        words_append(&words, PICTURES[design->picture].word);
    }
    words_append(&words, "-");
    words_append_number(&words, design->piece_count);
    words_append(&words, design->has_rotation ? "r-" : "-");
    for (int place = SEED_DIGITS - 1; place >= 0; place--) {
        words_append_letter(&words, DIGITS[design->seed >> 5 * place & (BASE - 1)]);
    }
    words_append_letter(&words, check_digit(design));
    words_finish(&words);
}

/* ---- Reading ---------------------------------------------------------------------------- */

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/* A small letter or a digit, or 0 for anything else. */
static char folded(char letter) {
    if (letter >= 'A' && letter <= 'Z') {
        return (char)(letter - 'A' + 'a');
    }
    return (char)(is_digit(letter) || (letter >= 'a' && letter <= 'z') ? letter : '\0');
}

/* Anything but a letter or a digit parts them, so a link, quotes or a long dash do no harm. */
static void take_last_words(const char *text, char words[CODE_WORDS][WORD_SIZE]) {
    size_t end = strlen(text);
    memset(words, 0, (size_t)CODE_WORDS * WORD_SIZE);
    for (int word = CODE_WORDS - 1; word >= 0; word--) {
        while (end > 0 && folded(text[end - 1]) == '\0') {
            end--;
        }
        size_t start = end;
        while (start > 0 && folded(text[start - 1]) != '\0') {
            start--;
        }
        for (size_t index = 0; index < end - start && index < WORD_SIZE - 1; index++) {
            words[word][index] = folded(text[start + index]);
        }
        end = start;
    }
}

/* Reads up to four digits, and returns what follows them. */
static const char *read_number(const char *text, int16_t *number) {
    *number = 0;
    for (int count = 0; count < 4 && is_digit(*text); count++) {
        *number = (int16_t)(*number * 10 + (*text++ - '0'));
    }
    return text;
}

static bool read_picture(const char *word, Design *design) {
    if (strncmp(word, PHOTO_WORD, strlen(PHOTO_WORD)) == 0) {
        design->picture = OWN_PHOTO;
        return *read_number(word + strlen(PHOTO_WORD), &design->aspect) == '\0' &&
               design->aspect >= NARROWEST_ASPECT && design->aspect <= WIDEST_ASPECT;
    }
    for (int picture = 0; picture < PICTURE_COUNT; picture++) {
        if (strcmp(word, PICTURES[picture].word) == 0) {
            design->picture = (uint8_t)picture;
            design->aspect = (int16_t)picture_aspect(picture);
            return true;
        }
    }
    return false;
}

static bool read_count(const char *word, Design *design) {
    const char *rest = read_number(word, &design->piece_count);
    design->has_rotation = strcmp(rest, "r") == 0;
    return (design->has_rotation || *rest == '\0') &&
           design->piece_count >= ESCAPE_NOOK_LEAST_PIECES && design->piece_count <= MOST_PIECES;
}

static char as_digit(char letter) {
    if (letter == 'i' || letter == 'l') {
        return '1';
    }
    return (char)(letter == 'o' ? '0' : letter);
}

static bool read_seed(const char *word, Design *design) {
    if (strlen(word) != SEED_DIGITS + 1) {
        return false;
    }
    for (int place = 0; place < SEED_DIGITS; place++) {
        const char *digit = strchr(DIGITS, as_digit(word[place]));
        if (digit == NULL) {
            return false;
        }
        design->seed = design->seed * BASE + (uint32_t)(digit - DIGITS);
    }
    return as_digit(word[SEED_DIGITS]) == check_digit(design);
}

bool code_read(const char *text, Design *design) {
    char words[CODE_WORDS][WORD_SIZE];
    take_last_words(text, words);
    Design read;
    memset(&read, 0, sizeof read);
    if (!read_picture(words[0], &read) || !read_count(words[1], &read) ||
        !read_seed(words[2], &read)) {
        return false;
    }
    *design = read;
    return true;
}

escape_result escape_nook_code(uint32_t piece_count, uint32_t has_rotation, uint64_t seed,
                               char code[ESCAPE_NOOK_CODE_SIZE]) {
    if (piece_count < ESCAPE_NOOK_LEAST_PIECES || piece_count > MOST_PIECES || has_rotation > 1 ||
        code == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    Design design = {.seed = (uint32_t)(seed & LAST_SEED),
                     .piece_count = (int16_t)piece_count,
                     .aspect = (int16_t)picture_aspect(0),
                     .has_rotation = has_rotation == 1};
    code_write(&design, code);
    return ESCAPE_OK;
}
