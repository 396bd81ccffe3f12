/* Dealing the secret alphabet, and writing it out. */
#include "story/tower/secret_alphabet.h"

enum {
    PAIR_COUNT = LETTER_COUNT / 2
};

/* Each of the shorter codes is paired with a longer, so that no letter stands for itself. */
void secret_alphabet_deal(uint8_t alphabet[LETTER_COUNT], Dice *dice) {
    static const char SHORTER[] = "ADEGIMNORSTUW";
    static const char LONGER[] = "BCFHJKLPQVXYZ";
    uint8_t partners[PAIR_COUNT];
    dice_draw(dice, partners, PAIR_COUNT, PAIR_COUNT);
    for (int pair = 0; pair < PAIR_COUNT; pair++) {
        int shorter = SHORTER[pair] - 'A';
        int longer = LONGER[partners[pair]] - 'A';
        alphabet[shorter] = (uint8_t)longer;
        alphabet[longer] = (uint8_t)shorter;
    }
}

void secret_alphabet_show(const uint8_t alphabet[LETTER_COUNT], const Look *look) {
    const char *sheet = look_add_sheet(look, "secret", TEXT("The secret alphabet"), "letter_paper");
    for (int half = 0; half < 2; half++) {
        int first = half * PAIR_COUNT;
        for (int letter = first; letter < first + PAIR_COUNT; letter++) {
            words_append(look->words, letter == first ? "" : ", ");
            words_append_letter(look->words, (char)('A' + letter));
            words_append_letter(look->words, '=');
            words_append_letter(look->words, (char)('A' + alphabet[letter]));
        }
        look_add_clue_line(look, sheet, "pairs", half + 1, words_finish(look->words));
    }
}
