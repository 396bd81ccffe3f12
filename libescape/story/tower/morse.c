/* The telegraph's alphabet, which is Morse's. */
#include "story/tower/morse.h"

#include <string.h>

const Code CODES[LETTER_COUNT] = {
    {".-", "A • –", TEXT("A: short long")},
    {"-...", "B – • • •", TEXT("B: long short short short")},
    {"-.-.", "C – • – •", TEXT("C: long short long short")},
    {"-..", "D – • •", TEXT("D: long short short")},
    {".", "E •", TEXT("E: short")},
    {"..-.", "F • • – •", TEXT("F: short short long short")},
    {"--.", "G – – •", TEXT("G: long long short")},
    {"....", "H • • • •", TEXT("H: short short short short")},
    {"..", "I • •", TEXT("I: short short")},
    {".---", "J • – – –", TEXT("J: short long long long")},
    {"-.-", "K – • –", TEXT("K: long short long")},
    {".-..", "L • – • •", TEXT("L: short long short short")},
    {"--", "M – –", TEXT("M: long long")},
    {"-.", "N – •", TEXT("N: long short")},
    {"---", "O – – –", TEXT("O: long long long")},
    {".--.", "P • – – •", TEXT("P: short long long short")},
    {"--.-", "Q – – • –", TEXT("Q: long long short long")},
    {".-.", "R • – •", TEXT("R: short long short")},
    {"...", "S • • •", TEXT("S: short short short")},
    {"-", "T –", TEXT("T: long")},
    {"..-", "U • • –", TEXT("U: short short long")},
    {"...-", "V • • • –", TEXT("V: short short short long")},
    {".--", "W • – –", TEXT("W: short long long")},
    {"-..-", "X – • • –", TEXT("X: long short short long")},
    {"-.--", "Y – • – –", TEXT("Y: long short long long")},
    {"--..", "Z – – • •", TEXT("Z: long long short short")},
};

char morse_letter(const char *beats) {
    for (int index = 0; index < LETTER_COUNT; index++) {
        if (strcmp(CODES[index].beats, beats) == 0) {
            return (char)('A' + index);
        }
    }
    return '\0';
}

void morse_draw(Words *words, const char *beats) {
    for (const char *beat = beats; *beat != '\0'; beat++) {
        words_append(words, beat == beats ? "" : " ");
        words_append(words, *beat == SHORT_BEAT ? "•" : "–");
    }
}

void morse_say(Words *words, const char *beats) {
    for (const char *beat = beats; *beat != '\0'; beat++) {
        words_append(words, beat == beats ? "" : " ");
        WRITE(words, *beat == SHORT_BEAT ? TEXT("short") : TEXT("long"));
    }
}
