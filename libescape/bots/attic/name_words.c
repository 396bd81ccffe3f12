/* Finding names in a sentence, for a bot that knows none but can check them against its letters. */
#include "bots/attic/name_words.h"

#include "bots/stance.h"

#include <escape/escape.h>

#include <string.h>

static const char *const OWNERS[] = {
    [ESCAPE_EXPLORER] = "her hers she shes gran grandma granny grandmother",
    [ESCAPE_ANALYST] = "his him he hes grandpa grandad granddad grandfather"};

static bool spelling_is_whole(const Spelling *spelling) {
    return (int)strlen(spelling->letters) == spelling->count;
}

static int longest_name(const Spelling *spelling) {
    return spelling->count - spelling->shortest_name;
}

static bool name_at(const Phrase *phrase, int index, const Spelling *spelling,
                    char name[WORD_SIZE]) {
    return answer_at(phrase, index, name) && (int)strlen(name) >= spelling->shortest_name &&
           (int)strlen(name) <= longest_name(spelling);
}

/* How many of the known letters a name has right at the start of the list, or at its end; or
 * NOTHING if it has any wrong. */
static int agreement(const Spelling *spelling, const char *name, int role) {
    const char *known =
        spelling->letters + (role == ESCAPE_EXPLORER ? 0 : spelling->count - (int)strlen(name));
    int count = 0;
    for (int index = 0; name[index] != '\0'; index++) {
        if (known[index] != 0 && known[index] != name[index]) {
            return NOTHING;
        }
        count += known[index] != 0;
    }
    return count;
}

/* "Marie and James": hers comes first, unless the letters say otherwise. */
static Certainty read_pair(const Phrase *phrase, const Spelling *spelling, int role, char *name) {
    for (int index = 0; index < phrase->count; index++) {
        int other = index + (phrase_word_is(phrase, index + 1, "and") ? 2 : 1);
        char names[2][WORD_SIZE];
        if (!name_at(phrase, index, spelling, names[0]) ||
            !name_at(phrase, other, spelling, names[1]) ||
            (int)(strlen(names[0]) + strlen(names[1])) != spelling->count) {
            continue;
        }
        int as_said = agreement(spelling, names[0], ESCAPE_EXPLORER);
        int swapped = agreement(spelling, names[1], ESCAPE_EXPLORER);
        bool is_swapped = swapped > 0 && swapped > as_said;
        bool look_like_names =
            (phrase->words[index].is_capitalised && phrase->words[other].is_capitalised) ||
            as_said > 0 || is_swapped;
        if (look_like_names || other == index + 2) {
            memcpy(name, names[(role == ESCAPE_ANALYST) != is_swapped], WORD_SIZE);
            return look_like_names ? SURELY_AN_ANSWER : PERHAPS_AN_ANSWER;
        }
    }
    return NO_ANSWER;
}

/* The length of her name, from "after the H", "his starts with J" or "after 5"; or NOTHING. */
static int read_split(const Phrase *phrase, const Spelling *spelling) {
    bool is_his_start = phrase_has(phrase, "before start begin");
    bool is_about_him = phrase_has(phrase, OWNERS[ESCAPE_ANALYST]);
    if (phrase_has(phrase, "line") && !phrase_has(phrase, "after before end start begin")) {
        return NOTHING;
    }
    if (is_about_him && !is_his_start) {
        return NOTHING;
    }
    char given[PHRASE_WORD_LIMIT + 1];
    int letter_count = answer_letters(phrase, given);
    int split = NOTHING;
    for (int length = spelling->shortest_name; length <= longest_name(spelling); length++) {
        int mark = is_his_start ? length + 1 : length;
        bool fits = letter_count == 1 && spelling->letters[mark - 1] == given[0];
        for (int index = 0; index < phrase->count && letter_count == 0; index++) {
            fits = fits || (phrase_number_at(phrase, index) == mark &&
                            phrase_has(phrase, "after before end start begin letter"));
        }
        if (fits && split != NOTHING) {
            return NOTHING;
        }
        split = fits ? length : split;
    }
    return split;
}

/* The same, from a name that the letters bear out. The Analyst waits for hers to be entered. */
static int split_by_name(const Phrase *phrase, const Spelling *spelling, int role) {
    for (int index = 0; index < phrase->count; index++) {
        char name[WORD_SIZE];
        if (!name_at(phrase, index, spelling, name)) {
            continue;
        }
        if (role == ESCAPE_EXPLORER && agreement(spelling, name, ESCAPE_EXPLORER) > 0) {
            return (int)strlen(name);
        }
        if (agreement(spelling, name, ESCAPE_ANALYST) > 0) {
            return spelling->count - (int)strlen(name);
        }
    }
    return NOTHING;
}

/* "She's Marie and he's James", or "type James": each name goes with whoever was last spoken of. */
static bool read_owned(const Phrase *phrase, const Spelling *spelling, int role, char *name) {
    bool has_both = phrase_has(phrase, OWNERS[0]) && phrase_has(phrase, OWNERS[1]);
    bool is_own = false;
    for (int index = 0; index < phrase->count; index++) {
        is_own = phrase_word_is(phrase, index, OWNERS[role]) ||
                 (is_own && !phrase_word_is(phrase, index, OWNERS[1 - role]));
        bool is_given =
            is_own && has_both && phrase_follows(phrase, index, "is was hes shes called") &&
            (phrase->words[index].ends_clause || phrase_word_is(phrase, index + 1, "and so"));
        bool is_ordered = phrase_follows(phrase, index, "type enter write") &&
                          phrase->words[index].is_capitalised && phrase->words[index].ends_clause;
        if ((is_given || is_ordered) && name_at(phrase, index, spelling, name)) {
            return true;
        }
    }
    return false;
}

Certainty name_words_read(const Phrase *phrase, const Spelling *spelling, int role,
                          char name[WORD_SIZE]) {
    Phrase stated = stance_only(phrase, STATED);
    Certainty certainty = read_pair(&stated, spelling, role, name);
    if (certainty != NO_ANSWER) {
        return certainty;
    }
    if (spelling_is_whole(spelling)) {
        int split = split_by_name(&stated, spelling, role);
        if (split == NOTHING && (role == ESCAPE_EXPLORER || stated.count > 1)) {
            split = read_split(&stated, spelling);
        }
        if (split != NOTHING) {
            memset(name, 0, WORD_SIZE);
            memcpy(name, spelling->letters + (role == ESCAPE_EXPLORER ? 0 : split),
                   (size_t)(role == ESCAPE_EXPLORER ? split : spelling->count - split));
            return SURELY_AN_ANSWER;
        }
    }
    if (read_owned(&stated, spelling, role, name)) {
        return SURELY_AN_ANSWER;
    }
    certainty =
        answer_word(phrase, (size_t)spelling->shortest_name, (size_t)longest_name(spelling), name);
    if (certainty == NO_ANSWER || phrase_has(phrase, OWNERS[1 - role])) {
        return NO_ANSWER;
    }
    if (phrase_has(phrase, OWNERS[role]) || phrase_has(phrase, "enter type write") ||
        agreement(spelling, name, role) > 0) {
        return certainty;
    }
    return agreement(spelling, name, 1 - role) > 0 ? NO_ANSWER : PERHAPS_AN_ANSWER;
}
