/* Folding "Zoë" and "O'Brien" into plain capitals, and what stands in for text that will not fold.
 */
#include "story/attic/our_words.h"

#include "core/typed_text.h"

enum {
    FIRST_ACCENTED = 0xC0,
    CUT_NAME_LETTERS = 5,
    WORDS_PER_MILESTONE = 3
};

/* The letter under each character from FIRST_ACCENTED on. */
static const char UNACCENTED[] = "AAAAAA?CEEEEIIIIDNOOOOO?OUUUUY??AAAAAA?CEEEEIIIIDNOOOOO?OUUUUY?Y"
                                 "AAAAAACCCCCCCCDDDDEEEEEEEEEEGGGGGGGGHHHHIIIIIIIIII??JJKKKLLLLLLL"
                                 "LLLNNNNNNNNNOOOOOO??RRRRRRSSSSSSSSTTTTTTUUUUUUUUUUUUWWYYYZZZZZZS";

typedef struct Folding {
    uint32_t first;
    uint32_t last;
    const char *letters;
} Folding;

static const Folding FOLDINGS[] = {
    /* Marks that are not spelt out, and accents that follow their letter. */
    {' ', ' ', ""},
    {'\'', '\'', ""},
    {'-', '.', ""},
    {0x2018, 0x2019, ""},
    {0x300, 0x36F, ""},
    /* Two letters in one. */
    {0xC6, 0xC6, "AE"},
    {0xE6, 0xE6, "AE"},
    {0xDE, 0xDE, "TH"},
    {0xFE, 0xFE, "TH"},
    {0xDF, 0xDF, "SS"},
    {0x132, 0x133, "IJ"},
    {0x152, 0x153, "OE"},
    /* Romanian and Vietnamese. */
    {0x218, 0x219, "S"},
    {0x21A, 0x21B, "T"},
    {0x1A0, 0x1A1, "O"},
    {0x1AF, 0x1B0, "U"},
    {0x1EA0, 0x1EB7, "A"},
    {0x1EB8, 0x1EC7, "E"},
    {0x1EC8, 0x1ECB, "I"},
    {0x1ECC, 0x1EE3, "O"},
    {0x1EE4, 0x1EF1, "U"},
    {0x1EF2, 0x1EF9, "Y"},
};

static const char MILESTONE_WORDS[ESCAPE_MILESTONE_COUNT][WORDS_PER_MILESTONE][LONGEST_WORD + 1] = {
    [ESCAPE_MILESTONE_JUST_BECAUSE] = {"TOGETHER", "ADVENTURE", "LAUGHTER"},
    [ESCAPE_MILESTONE_FIRST_DATE] = {"BEGINNING", "BUTTERFLY", "SMITTEN"},
    [ESCAPE_MILESTONE_ENGAGED] = {"PROMISE", "BETROTHED", "TOMORROW"},
    [ESCAPE_MILESTONE_MARRIED] = {"CHERISH", "DEVOTION", "BELOVED"},
    [ESCAPE_MILESTONE_ANNIVERSARY] = {"FOREVER", "EVERGREEN", "CONSTANT"},
    [ESCAPE_MILESTONE_OTHER] = {"CELEBRATE", "TREASURE", "STARLIGHT"},
};

static const char PET_NAMES[][CUT_NAME_LETTERS + 1] = {"HONEY", "ANGEL", "PETAL",
                                                       "SUGAR", "HEART", "PEACH"};

/* Writes what stands for a character. Whatever has no plain letters is left as something else. */
static size_t fold_character(uint32_t character, char *folded) {
    for (int index = 0; index < COUNT_OF(FOLDINGS); index++) {
        const Folding *folding = &FOLDINGS[index];
        if (character >= folding->first && character <= folding->last) {
            size_t length = strlen(folding->letters);
            memcpy(folded, folding->letters, length);
            return length;
        }
    }
    if (character < FIRST_ACCENTED) {
        folded[0] = (char)character;
    } else {
        uint32_t index = character - FIRST_ACCENTED;
        folded[0] = (char)(index < sizeof UNACCENTED - 1 ? UNACCENTED[index] : '?');
    }
    return 1;
}

/* Reads clean text up to any of the `stops`. No character grows, so it all fits. */
static escape_result read_folded(const char *text, const char *stops, char *letters,
                                 size_t capacity) {
    char folded[ESCAPE_TEXT_BYTES + 1];
    size_t length = 0;
    while (strchr(stops, *text) == NULL) {
        uint32_t character = 0;
        size_t size = text_decode(text, &character);
        if (size == 0) {
            return ESCAPE_TEXT_NOT_UTF8;
        }
        length += fold_character(character, folded + length);
        text += size;
    }
    folded[length] = '\0';
    return length > 0 ? text_read_letters(folded, letters, capacity) : ESCAPE_LETTERS_ONLY;
}

escape_result our_words_read(const char *text, bool is_ours, char *letters, size_t capacity) {
    return is_ours ? read_folded(text, "", letters, capacity)
                   : text_read_letters(text, letters, capacity);
}

bool our_word(const escape_couple *couple, Dice *dice, char word[LONGEST_WORD + 1]) {
    if (!has_both_names(couple) && couple->word[0] == '\0' &&
        couple->milestone == ESCAPE_MILESTONE_JUST_BECAUSE) {
        return false;
    }
    if (read_folded(couple->word, "", word, LONGEST_WORD + 1) != ESCAPE_OK ||
        strlen(word) < SHORTEST_WORD) {
        text_store(word, LONGEST_WORD + 1,
                   MILESTONE_WORDS[couple->milestone][dice_below(dice, WORDS_PER_MILESTONE)]);
    }
    return true;
}

bool is_milestone_word(const char *word) {
    for (int milestone = 0; milestone < ESCAPE_MILESTONE_COUNT; milestone++) {
        for (int index = 0; index < WORDS_PER_MILESTONE; index++) {
            if (strcmp(word, MILESTONE_WORDS[milestone][index]) == 0) {
                return true;
            }
        }
    }
    return false;
}

Names our_names(const escape_couple *couple, Dice *dice) {
    char names[ESCAPE_SEAT_COUNT][ESCAPE_NAME_BYTES + 1] = {"", ""};
    uint8_t pet_names[ESCAPE_SEAT_COUNT];
    dice_draw(dice, pet_names, ESCAPE_SEAT_COUNT, COUNT_OF(PET_NAMES));
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        if (read_folded(couple->names[seat], " -", names[seat], sizeof names[0]) != ESCAPE_OK ||
            strlen(names[seat]) < SHORTEST_OWN_NAME || strcmp(names[0], names[1]) == 0) {
            text_store(names[seat], sizeof names[0], PET_NAMES[pet_names[seat]]);
        }
    }
    while (strlen(names[0]) + strlen(names[1]) > MOST_NAME_LETTERS) {
        names[strlen(names[1]) > strlen(names[0])][CUT_NAME_LETTERS] = '\0';
    }
    int first = dice_below(dice, ESCAPE_SEAT_COUNT);
    Names ours;
    text_store(ours.first, sizeof ours.first, names[first]);
    text_store(ours.second, sizeof ours.second, names[1 - first]);
    return ours;
}
