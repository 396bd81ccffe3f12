/* The tone of a message, from a few lists of words. It errs towards noticing nothing. */
#include "core/basics.h"

#include <escape/master.h>

#include <string.h>

enum {
    PLAIN_SIZE = ESCAPE_TEXT_BYTES + 3
};

/* Each is matched as whole words, in small letters and without apostrophes. "Wrong", "no" and
 * "stop" are not here, as puzzles call for them. */
static const char *const HARSH[] = {" your fault ",
                                    " stupid ",
                                    " idiot ",
                                    " useless ",
                                    " shut up ",
                                    " hate this ",
                                    " hate you ",
                                    " give up ",
                                    " giving up ",
                                    " ugh ",
                                    " argh ",
                                    " ffs ",
                                    " wtf ",
                                    " damn ",
                                    " so annoying ",
                                    " frustrating ",
                                    " frustrated ",
                                    " fed up ",
                                    " impossible ",
                                    " not listening ",
                                    " never listen ",
                                    " already told you ",
                                    " for gods sake ",
                                    " whatever ",
                                    " hopeless ",
                                    " this sucks ",
                                    "\xF0\x9F\x98\xA1",
                                    "\xF0\x9F\x98\xA0",
                                    "\xF0\x9F\x98\xA4",
                                    NULL};

static const char *const WARM[] = {
    " well done ",  " nice ",           " great ",          " brilliant ", " perfect ",
    " love you ",   " thanks ",         " thank you ",      " yay ",       " good job ",
    " we did it ",  " amazing ",        " clever ",         " awesome ",   " lovely ",
    "\xE2\x9D\xA4", "\xF0\x9F\x91\x8D", "\xF0\x9F\xA5\xB0", NULL};

static const char *const PLAYFUL[] = {" haha",
                                      " hehe",
                                      " lol ",
                                      " lmao ",
                                      " oops ",
                                      " silly ",
                                      " tease ",
                                      "\xF0\x9F\x98\x82",
                                      "\xF0\x9F\xA4\xA3",
                                      "\xF0\x9F\x98\x9C",
                                      "\xF0\x9F\x98\x89",
                                      NULL};

static const char *const COMPETITIVE[] = {
    " i win ",       " beat you ", " told you so ", " too slow ",     " hurry up ", " keep up ",
    " i was right ", " race you ", " my point ",    " got it first ", NULL};

static const char *const DENIALS[] = {" not", " dont", " never", " isnt", " wont", " nothing is"};

static bool is_part_of_word(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
           (uint8_t)letter >= 0x80;
}

/* Small letters, with one space before and after each word. */
static void make_plain(const char *text, char plain[PLAIN_SIZE]) {
    static const char CURLY_APOSTROPHE[] = "\xE2\x80\x99";
    size_t length = 0;
    plain[length++] = ' ';
    for (; *text != '\0' && length + 2 < PLAIN_SIZE; text++) {
        char letter = (char)(*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text);
        if (strncmp(text, CURLY_APOSTROPHE, sizeof CURLY_APOSTROPHE - 1) == 0) {
            text += sizeof CURLY_APOSTROPHE - 2;
        } else if (is_part_of_word(letter)) {
            plain[length++] = letter;
        } else if (letter != '\'' && plain[length - 1] != ' ') {
            plain[length++] = ' ';
        }
    }
    plain[length++] = ' ';
    plain[length] = '\0';
}

static bool is_denied(const char *plain, size_t place) {
    for (int index = 0; index < COUNT_OF(DENIALS); index++) {
        size_t length = strlen(DENIALS[index]);
        if (place >= length && memcmp(plain + place - length, DENIALS[index], length) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_any(const char *plain, const char *const *phrases) {
    for (; *phrases != NULL; phrases++) {
        for (size_t place = 0; plain[place] != '\0'; place++) {
            if (strncmp(plain + place, *phrases, strlen(*phrases)) == 0 &&
                !is_denied(plain, place)) {
                return true;
            }
        }
    }
    return false;
}

/* What is said with a laugh is not harsh. */
uint32_t escape_chat_flags(const char *text) {
    char plain[PLAIN_SIZE];
    make_plain(text != NULL ? text : "", plain);
    bool is_playful = has_any(plain, PLAYFUL);
    return (has_any(plain, HARSH) && !is_playful ? ESCAPE_CHAT_HARSH : 0U) |
           (has_any(plain, WARM) ? ESCAPE_CHAT_WARM : 0U) |
           (is_playful ? ESCAPE_CHAT_PLAYFUL : 0U) |
           (has_any(plain, COMPETITIVE) ? ESCAPE_CHAT_COMPETITIVE : 0U);
}
