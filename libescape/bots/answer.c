/* Letters and words that are answers, among those that are only talk. */
#include "bots/answer.h"

#include "bots/stance.h"

#include <string.h>

enum {
    SHORTEST_SPELLING = 3
};

#define EVERYDAY_WORDS                                                                             \
    FILLERS " glowing shimmering shimmer glow shining hidden letter word name line list ready "    \
            "done right wrong correct there here them they theyre those these again first last "   \
            "skip stop back good great nice lovely perfect brilliant awesome amazing excellent "   \
            "thank cheers hello hard easy tricky weird strange stuck nothing something anything "  \
            "everything another other more done finished sealed written really mine yours hers "   \
            "gran grandpa grandma which where when with have whoops nope continue waiting both"

static bool is_lone(const Phrase *phrase, int index) {
    return index >= 0 && index < phrase->count && phrase->words[index].text[0] >= 'a' &&
           phrase->words[index].text[1] == '\0';
}

static char capital_of(char letter) {
    return (char)(letter - 'a' + 'A');
}

/* "A", "I" and "u" are words as well, so they must stand where only a letter would. */
static bool is_letter(const Phrase *phrase, int index) {
    if (!is_lone(phrase, index) || !phrase_word_is(phrase, index, "a i u")) {
        return is_lone(phrase, index);
    }
    if (phrase->words[index].ends_clause) {
        return !phrase_follows(phrase, index, "can do did am should shall have thank");
    }
    bool is_in_a_run =
        is_lone(phrase, index + 1) &&
        (is_lone(phrase, index - 1) ||
         (is_lone(phrase, index + 2) && !phrase_word_is(phrase, index + 3, "think")));
    return is_in_a_run || phrase_follows(phrase, index, "an letter") ||
           phrase_word_is(phrase, index + 1, "is for under on and again") ||
           phrase_is_figure(phrase, index + 1) ||
           (phrase_word_is(phrase, index + 1, "i") && phrase_word_is(phrase, index + 2, "think"));
}

int answer_letters(const Phrase *phrase, char letters[PHRASE_WORD_LIMIT + 1]) {
    int count = 0;
    for (int index = 0; index < phrase->count; index++) {
        if (is_letter(phrase, index) && phrase->words[index].stance == STATED) {
            letters[count++] = capital_of(phrase->words[index].text[0]);
        }
    }
    letters[count] = '\0';
    return count;
}

static size_t read_spelling(const Phrase *phrase, char answer[WORD_SIZE]) {
    size_t longest = 0;
    char run[WORD_SIZE];
    size_t length = 0;
    for (int index = 0; index < phrase->count; index++) {
        if (!is_letter(phrase, index) || length + 1 == sizeof run) {
            length = 0;
            continue;
        }
        run[length++] = capital_of(phrase->words[index].text[0]);
        if (length > longest) {
            longest = length;
            memcpy(answer, run, length);
            answer[length] = '\0';
        }
    }
    return longest;
}

bool answer_at(const Phrase *phrase, int index, char answer[WORD_SIZE]) {
    if (index >= phrase->count || phrase_is_figure(phrase, index) ||
        phrase_number_at(phrase, index) != NOTHING ||
        phrase_word_is(phrase, index, EVERYDAY_WORDS)) {
        return false;
    }
    memset(answer, 0, WORD_SIZE);
    for (int letter = 0; phrase->words[index].text[letter] != '\0'; letter++) {
        answer[letter] = capital_of(phrase->words[index].text[letter]);
    }
    return true;
}

static Certainty certainty_at(const Phrase *phrase, int index) {
    const Word *word = &phrase->words[index];
    if (!word->ends_clause && !phrase_word_is(phrase, index + 1, "please i down for then")) {
        return NO_ANSWER;
    }
    bool follows_is = phrase_word_is(phrase, index - 1, "is was");
    if (phrase->count == 1 || phrase_word_is(phrase, index - 1, "spell write enter type down") ||
        (follows_is &&
         phrase_word_is(phrase, index - 2, "word name answer hers his gran grandpa") &&
         (index < 3 ||
          phrase_word_is(phrase, index - 3, "the hidden secret her his gran grandpa") ||
          phrase_starts_clause(phrase, index - 2)))) {
        return SURELY_AN_ANSWER;
    }
    if (phrase_word_is(phrase, index - 1, "its be try shes hes called") ||
        (follows_is && phrase_word_is(phrase, index - 2, "it she he"))) {
        return word->is_capitalised || word->is_quoted ? SURELY_AN_ANSWER : PERHAPS_AN_ANSWER;
    }
    bool is_named = word->is_capitalised && !phrase_word_is(phrase, index - 1, "hi hello thanks");
    return phrase_starts_clause(phrase, index) || is_named ? PERHAPS_AN_ANSWER : NO_ANSWER;
}

Certainty answer_word(const Phrase *phrase, size_t shortest, size_t longest,
                      char answer[WORD_SIZE]) {
    Phrase stated = stance_only(phrase, STATED);
    size_t spelled = read_spelling(&stated, answer);
    if (spelled >= SHORTEST_SPELLING) {
        return spelled >= shortest && spelled <= longest ? SURELY_AN_ANSWER : NO_ANSWER;
    }
    Phrase undenied = stance_only(phrase, STATED | OPEN);
    Certainty best = NO_ANSWER;
    for (int index = 0; index < undenied.count; index++) {
        Certainty certainty = certainty_at(&undenied, index);
        if (certainty == SURELY_AN_ANSWER && undenied.words[index].stance == OPEN) {
            certainty = PERHAPS_AN_ANSWER;
        }
        size_t length = strlen(undenied.words[index].text);
        if (certainty > best && length >= shortest && length <= longest &&
            answer_at(&undenied, index, answer)) {
            best = certainty;
        }
    }
    return best;
}
