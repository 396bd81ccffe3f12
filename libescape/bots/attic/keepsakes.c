/* Knowing the keepsakes, and reading what is written about them. */
#include "bots/attic/keepsakes.h"

const Lore KEEPSAKE_LORE[] = {
    {"music box", "little_music_box", "music", "waltz sings tune"},
    {"photo frame", "photo_frame", "photo photograph frame", "young glass sides"},
    {"rosary", "rosary", "rosary", "bead prayer church"},
    {"inkwell", "inkwell", "inkwell ink", "pen pond"},
    {"jewel box", "jewellery_box", "jewellery jewelry jewel", "sleeps pearl"},
    {"journal", "journal", "journal diary", "told page"},
    {"apron", "apron", "apron", "floury baking"},
    {"mirror", "mirror", "mirror", "smiles aged"},
    {"doily", "doily", "doily", "lace hole"},
    {"glasses", "spectacles", "spectacles glasses specs", "nose print"},
    {"globe", "globe", "globe", "world spin sea"},
    {"fan", "fan", "fan", "breeze cooled"},
    {"pipe", "pipe", "pipe", "puffed smoke"},
    {"thimble", "thimble", "thimble", "helmet needle"},
    {"clock", "clock", "clock", "hands woke"},
    {.spoken = NULL},
};

int keepsakes_count_lines(const escape_view *view) {
    Phrase about;
    phrase_read(&about, see(view, "about")->text);
    for (int index = 0; index < about.count; index++) {
        int number = phrase_number_at(&about, index);
        if (number >= 2 * SHORTEST_OWN_NAME && number <= MOST_LINES) {
            return number;
        }
    }
    int count = 0;
    while (count < MOST_LINES && is_there(see_nth(view, "line", count))) {
        count++;
    }
    return count;
}

int keepsakes_read_pencilled(const escape_view *view, char letters[MOST_LINES + 1]) {
    int count = 0;
    int first_length = 0;
    for (const char *mark = see(view, "pencilled")->text; *mark != '\0'; mark++) {
        if (*mark == '+') {
            first_length = count;
        } else if (*mark == '_' && count < MOST_LINES) {
            count++;
        } else if (*mark != ' ' && count < MOST_LINES) {
            letters[count++] = *mark;
        }
    }
    return first_length;
}

Sentence keepsakes_finding(int line, int keepsake, char mark) {
    Sentence finding = {""};
    sentence_add(&finding, "Line %d, the %s: ", line + 1, KEEPSAKE_LORE[keepsake].spoken);
    if (mark == STAR) {
        sentence_add(&finding, "only a star.");
    } else {
        sentence_add(&finding, "%c.", mark);
    }
    return finding;
}
